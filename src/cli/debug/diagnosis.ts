import { outcomeOf } from '../../problems/outcome.ts';
import { SOLVERS } from '../../sudoku/algorithms.ts';
import { splitLine, textOfLine } from '../../debugger/program.ts';
import type { Cause } from '../../debugger/explain/cause.ts';
import type { Marks } from '../../debugger/exercises/marks.ts';
import { slipSentence } from '../../debugger/words/recursion.ts';
import { boardAfter, moveCount, type Recording } from '../../debugger/record/recording.ts';
import { shortened } from '../../debugger/record/texts.ts';
import type { Report } from '../../debugger/report.ts';
import { printGrid, printPuzzle } from '../../sudoku/print.ts';
import { toLine } from '../../sudoku/board.ts';
import { faultSentence, lineName } from '../../debugger/words/faults.ts';
import {
  asksForCall,
  invitesComparison,
  verdictSentence,
  whyNoCause,
} from '../../debugger/words/verdicts.ts';
import { number, totalSoFar } from '../../search/words.ts';
import { finish } from '../../sudoku/counted/finish.ts';

/** Our strategies are counted for a second or so at most. */
const MOST_COMPARED_STEPS = 2e7;

/** For `--json`. */
export function recordOf(report: Report): object {
  const { verdict, recording, fault, cause, marks } = report;
  if (marks) return recordOfExercise(report, marks);
  const { file, line } = splitLine(fault?.line ?? 0);
  const place = { file: line ? recording.files[file] : null, line: line || null };
  return {
    verdict,
    puzzle: toLine(recording.puzzle),
    moves: moveCount(recording),
    fault: fault && { kind: fault.kind, move: fault.move, cell: fault.cell, ...place },
    cause: cause && causeRecordOf(cause, recording),
  };
}

function recordOfExercise({ verdict, recording }: Report, marks: Marks): object {
  const { mismatch, ending } = marks;
  const { file, line } = splitLine((!mismatch && ending?.line) || 0);
  const place = { file: line ? recording.files[file] : null, line: line || null };
  const kind = mismatch ? 'wrong-answer' : 'crash';
  const fault = verdict === 'wrong' ? { kind, move: null, cell: null, ...place } : null;
  const hasFailed = verdict === 'wrong' || verdict === 'unfinished';
  return {
    verdict,
    puzzle: null,
    call: hasFailed ? marks.call : null,
    moves: 0,
    fault,
    cause: null,
  };
}

function describeExercise(report: Report, { name, passed, slip }: Marks): string[] {
  const { lead, rest } = verdictSentence(report);
  if (report.verdict === 'right')
    return [`Right. It passes all ${number(passed)} calls of ${name} that we tried.`];
  if (!slip) return [`${lead} ${rest}`];
  const sentence = slipSentence(slip, report);
  return [`${lead} ${rest}`, '', `Step ${number(slip.step)}: ${sentence.lead} ${sentence.rest}`];
}

/** It names one file, so only the lines of the likeliest one's file are given. */
function causeRecordOf({ lines, lead, rest }: Cause, { files }: Recording): object {
  const places = lines.map(splitLine);
  const { file } = places[0];
  const inFile = places.filter((place) => place.file === file).map(({ line }) => line);
  return { file: files[file], lines: inFile, text: `${lead} ${rest}` };
}

/** For people. */
export function describe(report: Report): string[] {
  const { verdict, fault, cause, recording, program, likelyCall } = report;
  if (report.marks) return describeExercise(report, report.marks);
  const { lead, rest } = verdictSentence(report);
  const lines = [`${lead} ${rest}`.trim()];
  if (fault && verdict !== 'not-run') {
    const sentence = faultSentence(fault, recording);
    lines.push(
      '',
      `${fault.move ? `Move ${number(fault.move)}: ` : ''}${sentence.lead} ${sentence.rest}`,
    );
  }
  // The line where a fault shows must not pass for its cause.
  const lastLine = verdict === 'right' || report.obstacle ? null : recording.ending.line;
  const line = cause ? null : (fault?.line ?? lastLine);
  const code = program && shortened(textOfLine(program, line).trim());
  if (code) lines.push(`  ${splitLine(line!).line} | ${code}`);
  if (asksForCall(report) && report.call === undefined)
    lines.push(`Say how to call it, with board as the puzzle. For example: --call "${likelyCall}"`);
  if (asksForCall(report)) lines.push('To see its calls with no verdict, use: sudoku-rewind tree');
  if (verdict === 'not-run') return lines;

  if (cause) lines.push('', ...describeCause(cause, report));
  else if (fault)
    lines.push('', ...printPuzzle(boardAfter(recording, fault.move ?? 0), 'grid').split('\n'));
  if (whyNoCause(report)) lines.push('', whyNoCause(report)!);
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

function describeCause(cause: Cause, { recording, program }: Report): string[] {
  const { lead, rest, move, read } = cause;
  const suspects = cause.lines.map(
    (line, rank) =>
      `${rank === 0 ? 'Look first at' : 'Or at'} ${lineName(recording, line)}:  ${shortened(textOfLine(program!, line).trim())}`,
  );
  const board = printGrid(boardAfter(recording, move), read).split('\n');
  const legend = read.length > 0 ? ['The cells in brackets are those that it read.'] : [];
  return [`Why: ${lead} ${rest}`, ...suspects, '', ...board, ...legend];
}
