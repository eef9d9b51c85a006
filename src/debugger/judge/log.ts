import { CLASSIC } from '../../sudoku/examples.ts';
import { readLoggedBoards } from '../../sudoku/read/read.ts';
import type { Size } from '../../sudoku/board.ts';
import { digitIn } from '../record/follower.ts';
import { Tape } from '../record/tape.ts';
import { refused, withRemarks, type Report, type Result } from '../report.ts';
import { firstFault } from './faults.ts';
import { judge } from './judge.ts';
import { changesBetween, linesOfLog } from './log-signs.ts';
import { hasNoSolution } from './trial-puzzles.ts';

/** Judges the boards that a program printed: once before solving, and after each write. */
export function reportOfLog(text: string): Report {
  const lines = linesOfLog(text);
  const boards = lines.length > 0 ? lines : readLoggedBoards(text);
  const result = resultOf(tapeOf(boards));
  return {
    ...(boards.length < 2 ? refused(result, 'no-log') : result),
    program: null,
    cause: null,
    traces: [],
  };
}

function tapeOf([first, ...boards]: string[]): Tape {
  const size = Math.sqrt(first?.length) as Size;
  const tape = new Tape(first ? [...first].map((value) => digitIn(value, size)) : CLASSIC);
  let before = first;
  if (first) tape.take(['grid', [...first]]);
  for (const board of boards) {
    if (board.length !== first.length || tape.ending) continue;
    const changed = changesBetween(before, board);
    if (changed.length === 1) tape.take(['write', changed[0], board[changed[0]], 0, {}]);
    else tape.follower.catchUpWith([...board].map((value) => digitIn(value, size)));
    before = board;
  }
  tape.end('log');
  return tape;
}

/** A log may be cut off, so only a wrong move is held against one that has no solution at its end. */
function resultOf(tape: Tape): Result {
  const recording = tape.recording(CLASSIC);
  const { puzzle } = recording;
  const { verdict, hasSolved, flaw } = judge(recording, { place: 'in-place' });
  const fault = firstFault(recording);
  const result: Result = { verdict, recording, fault: null, remarks: [] };
  if (hasSolved)
    return fault?.kind === 'clash'
      ? withRemarks(result, { kind: 'illegal-digit', move: fault.move! })
      : result;
  // Guesses that stood when the log began look like givens, which it then takes back.
  const changesGiven = recording.moves.cell.some((cell) => puzzle[cell]);
  if (changesGiven && hasNoSolution(puzzle)) return refused(result, 'late-log');
  const isWrong = flaw !== undefined || (fault !== null && fault.kind !== 'no-backtracking');
  return { ...result, verdict: isWrong ? 'wrong' : 'unfinished', fault };
}
