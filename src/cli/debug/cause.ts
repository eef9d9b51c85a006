// A cause, for people and for `--json`.
import type { Cause, Moment } from '../../debugger/explain/cause.ts';
import { changedLines } from '../../debugger/mend/changed-lines.ts';
import { splitLine, textOfLine } from '../../debugger/program.ts';
import { boardAfter } from '../../debugger/record/recording.ts';
import { shortened } from '../../debugger/record/texts.ts';
import type { Report } from '../../debugger/report.ts';
import { placeOfMend, whyNoMend } from '../../debugger/words/causes.ts';
import { lineName } from '../../debugger/words/faults.ts';
import { printGrid } from '../../sudoku/print.ts';

const SIGNS = { removed: '-', added: '+', kept: ' ' };

export function causeRecordOf(report: Report, hints: number): object | null {
  const { cause, recording } = report;
  if (!cause) return null;
  const { file } = splitLine(cause.lines[0]);
  return {
    file: recording.files[file],
    lines: cause.lines.map((line) => splitLine(line).line),
    text: [causeText(cause, report), ...(hints >= 2 ? valueText(cause) : [])].join(' '),
    mended: cause.mend?.change?.text ?? null,
  };
}

export function causeText(cause: Cause, report: Report): string {
  const outcome = cause.mend ? placeOfMend(cause, report.recording) : whyNoMend(report);
  const sentences = [cause.lead, cause.rest, outcome].filter(Boolean);
  return sentences.map((sentence) => sentence.replace(/(?<![.?!])$/, '.')).join(' ');
}

function valueText({ mend }: Cause): string[] {
  return mend?.parting ? [`${mend.parting.lead} ${mend.parting.rest}`] : [];
}

/** With so many of its three hints. */
export function describeCause(report: Report, hints: number): string[] {
  const { cause, program, recording } = report;
  if (!cause) return whyNoMend(report) ? ['', whyNoMend(report)] : [];
  const { mend } = cause;
  const places = cause.lines.map((line) => {
    const label = mend ? 'Look at' : 'That was seen at';
    return `${label} ${lineName(recording, line)}:  ${shortened(textOfLine(program!, line).trim())}`;
  });
  const lines = ['', `Why: ${causeText(cause, report)}`, ...places, ...boardOf(cause, report)];
  if (!mend) return lines;

  const { parting, change } = mend;
  if (hints >= 2 && parting) lines.push('', `The value: ${valueText(cause)}`);
  const offersValue = hints < 2 && parting;
  if (!change && !offersValue) return lines;
  const changes = changedLines(change?.difference ?? []).map(
    ({ change, text }) => `${SIGNS[change]} ${shortened(text.trimEnd())}`,
  );
  if (hints >= 3) return [...lines, '', 'The change:', ...changes];
  const next = offersValue ? 'the value that it needed: --hints 2' : 'the change: --hints 3';
  return [...lines, '', `To see ${next}`];
}

function boardOf({ move, read, lineStep }: Moment, { recording }: Report): string[] {
  if (recording.tree || lineStep === 0) return [];
  const legend = read.length > 0 ? ['The cells in brackets are those that it read.'] : [];
  return ['', ...printGrid(boardAfter(recording, move), read).split('\n'), ...legend];
}
