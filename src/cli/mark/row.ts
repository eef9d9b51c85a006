import { splitLine } from '../../debugger/program.ts';
import { shortened } from '../../debugger/record/texts.ts';
import type { Report, Verdict } from '../../debugger/report.ts';
import { faultSentence } from '../../debugger/words/faults.ts';
import { verdictSentence } from '../../debugger/words/verdicts.ts';
import { counted } from '../../search/words.ts';
import { count } from '../../sudoku/lists.ts';
import type { Marked } from './mark-one.ts';

export const COLUMNS = ['name', 'verdict', 'passed', 'total', 'line', 'feedback'] as const;

/** One student's line of the table. */
export interface Row {
  name: string;
  verdict: Verdict;
  passed: number;
  total: number;
  line: number | null;
  feedback: string;
}

export function rowOf(name: string, { report, main, unused }: Marked): Row {
  const { verdict, sheet = [], cause } = report;
  const passed = count(sheet, (outcome) => outcome === 'passed');
  const line = cause ? splitLine(cause.lines[0]).line : null;
  const choice = unused.length > 0 ? `We ran ${main}, and not ${unused.join(' or ')}. ` : '';
  return {
    name,
    verdict,
    passed,
    total: sheet.length,
    line,
    feedback: shortened(choice + feedbackOn(report)),
  };
}

export function rowOfNoProgram(name: string, why: string, total: number): Row {
  return {
    name,
    verdict: 'not-run',
    passed: 0,
    total,
    line: null,
    feedback: shortened(`Not run. ${why}`),
  };
}

function feedbackOn(report: Report): string {
  const { verdict, sheet = [], cause, fault, marks, recording } = report;
  const { lead, rest } = verdictSentence(report);
  if (verdict === 'right')
    return `Right. It passes ${sheet.length > 1 ? `all ${counted(sheet.length, 'trial')}` : 'our trials'}.`;
  if (verdict !== 'wrong' || marks || !fault || fault.kind === 'crash')
    return `${lead} ${rest}`.trim();
  const detail = cause?.lead ? cause : faultSentence(fault, recording);
  return `${lead} ${detail.lead} ${detail.rest}`.trim();
}
