import { outcomeOf } from '../../problems/outcome.ts';
import { SOLVERS } from '../../sudoku/algorithms.ts';
import { splitLine, textOfLine } from '../../debugger/program.ts';
import type { Marks } from '../../debugger/exercises/marks.ts';
import { languageIn, slipSentence } from '../../debugger/words/recursion.ts';
import { boardAfter, moveCount } from '../../debugger/record/recording.ts';
import { shortened } from '../../debugger/record/texts.ts';
import type { Report } from '../../debugger/report.ts';
import { printPuzzle } from '../../sudoku/print.ts';
import { toLine } from '../../sudoku/board.ts';
import { faultSentence } from '../../debugger/words/faults.ts';
import { asksForCall, invitesComparison, verdictSentence } from '../../debugger/words/verdicts.ts';
import { number, totalSoFar } from '../../search/words.ts';
import { finish } from '../../sudoku/counted/finish.ts';
import { causeRecordOf } from './cause.ts';

/** Our strategies are counted for a second or so at most. */
const MOST_COMPARED_STEPS = 2e7;

/** For `--json`. */
export function recordOf(report: Report, hints: number): object {
  const { verdict, recording, fault, marks } = report;
  if (marks) return recordOfExercise(report, marks, hints);
  const { file, line } = splitLine(fault?.line ?? 0);
  const place = { file: line ? recording.files[file] : null, line: line || null };
  return {
    verdict,
    puzzle: toLine(recording.puzzle),
    moves: moveCount(recording),
    fault: fault && { kind: fault.kind, move: fault.move, cell: fault.cell, ...place },
    cause: causeRecordOf(report, hints),
  };
}

function recordOfExercise(report: Report, marks: Marks, hints: number): object {
  const { verdict, recording } = report;
  const { mismatch, ending } = marks;
  const { file, line } = splitLine((!mismatch && ending?.line) || 0);
  const place = { file: line ? recording.files[file] : null, line: line || null };
  const kind = mismatch ? 'wrong-answer' : 'crash';
  const fault = verdict === 'wrong' && ending ? { kind, move: null, cell: null, ...place } : null;
  const hasFailed = ending !== undefined && verdict !== 'not-run';
  return {
    verdict,
    puzzle: null,
    call: hasFailed ? marks.call : null,
    moves: 0,
    fault,
    cause: causeRecordOf(report, hints),
  };
}

function describeExercise(
  report: Report,
  { name, passed, slip }: Marks,
  hasMore: boolean,
): string[] {
  const { lead, rest } = verdictSentence(report);
  if (report.verdict === 'right')
    return [`Right. It passes all ${number(passed)} calls of ${name} that we tried.`];
  if (!slip || hasMore) return [`${lead} ${rest}`];
  const sentence = slipSentence(slip, report.recording, languageIn(report));
  return [`${lead} ${rest}`, '', `Step ${number(slip.step)}: ${sentence.lead} ${sentence.rest}`];
}

/** For people: the verdict and its fault. With `hasMore`, the cause follows, and has the board. */
export function describe(report: Report, hasMore: boolean): string[] {
  const { verdict, fault, recording, program, likelyCall } = report;
  if (report.marks) return describeExercise(report, report.marks, hasMore);
  const { lead, rest } = verdictSentence(report);
  const lines = [`${lead} ${rest}`.trim()];
  if (fault && verdict !== 'not-run') {
    const sentence = faultSentence(fault, recording);
    lines.push(
      '',
      `${fault.move ? `Move ${number(fault.move)}: ` : ''}${sentence.lead} ${sentence.rest}`,
    );
  }
  const lastLine = verdict === 'right' || report.obstacle ? null : recording.ending.line;
  const line = fault?.line ?? lastLine;
  const code = program && shortened(textOfLine(program, line).trim());
  if (code) lines.push(`  ${splitLine(line!).line} | ${code}`);
  if (asksForCall(report) && !report.sheet && report.call === undefined)
    lines.push(`Say how to call it, with board as the puzzle. For example: --call "${likelyCall}"`);
  if (asksForCall(report) && !report.sheet)
    lines.push('To see its calls with no verdict, use: sudoku-rewind tree');
  if (verdict === 'not-run') return lines;

  if (fault && !hasMore)
    lines.push('', ...printPuzzle(boardAfter(recording, fault.move ?? 0), 'grid').split('\n'));
  for (const remark of report.remarks)
    if ('puzzle' in remark) lines.push(`To see that, add: --puzzle ${toLine(remark.puzzle)}`);
  if (invitesComparison(report))
    lines.push(
      '',
      'Our three solvers make:',
      ...SOLVERS.map((solver) => {
        const { totals, event } = finish(recording.puzzle, solver, MOST_COMPARED_STEPS);
        return `- ${solver}: ${totalSoFar(totals.placements + totals.undos, outcomeOf(event) !== null)} moves`;
      }),
    );
  return lines;
}
