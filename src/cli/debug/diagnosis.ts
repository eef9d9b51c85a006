import { outcomeOf } from '../../search/events.ts';
import { SOLVERS } from '../../sudoku/algorithms.ts';
import { splitLine, textOfLine } from '../../debugger/program.ts';
import { boardAfter, moveCount } from '../../debugger/record/recording.ts';
import type { Report } from '../../debugger/report.ts';
import { printPuzzle } from '../../sudoku/print.ts';
import { toLine } from '../../sudoku/board.ts';
import { faultSentence } from '../../debugger/words/faults.ts';
import {
  causesOf,
  invitesComparison,
  offersEntries,
  verdictSentence,
} from '../../debugger/words/verdicts.ts';
import { number, totalSoFar } from '../../search/words.ts';
import { finish } from '../../sudoku/counted/finish.ts';

/** Our strategies are counted for a second or so at most. */
const MOST_COMPARED_STEPS = 2e7;

/** For `--json`. */
export function recordOf({ verdict, recording, fault }: Report): object {
  const { file, line } = splitLine(fault?.line ?? 0);
  const place = { file: line ? recording.files[file] : null, line: line || null };
  return {
    verdict,
    puzzle: toLine(recording.puzzle),
    moves: moveCount(recording),
    fault: fault && { kind: fault.kind, move: fault.move, cell: fault.cell, ...place },
  };
}

/** For people. */
export function describe(report: Report): string[] {
  const { verdict, fault, recording, program, entries } = report;
  const { lead, rest } = verdictSentence(report);
  const lines = [`${lead} ${rest}`.trim()];
  if (fault && verdict !== 'not-run') {
    const sentence = faultSentence(fault, recording);
    lines.push(
      '',
      `${fault.move ? `Move ${number(fault.move)}: ` : ''}${sentence.lead} ${sentence.rest}`,
    );
  }
  const line = fault?.line ?? (verdict === 'right' ? null : recording.ending.line);
  const code = program && textOfLine(program, line).trim();
  if (code) lines.push(`  ${splitLine(line!).line} | ${code}`);
  if (offersEntries(report))
    lines.push(`To call one function, give --entry one of: ${entries.join(', ')}.`);
  if (verdict === 'not-run') return lines;

  if (fault)
    lines.push('', ...printPuzzle(boardAfter(recording, fault.move ?? 0), 'grid').split('\n'));
  if (causesOf(report).length > 0)
    lines.push('', 'Usual causes, to check:', ...causesOf(report).map((cause) => `- ${cause}`));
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
