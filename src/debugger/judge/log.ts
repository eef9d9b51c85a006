import { CLASSIC } from '../../puzzles/examples.ts';
import { readPuzzles } from '../../puzzles/read/read.ts';
import { EMPTY, type Board, type Size } from '../../sudoku/board.ts';
import { isSolutionOf } from '../../sudoku/rules.ts';
import { judge } from './judge.ts';
import { changesBetween } from './log-signs.ts';
import type { Report } from '../report.ts';
import { digitIn, Tape } from '../record/tape.ts';

/** Sixteen cells could also be one row of a grid, which the puzzle reader tells apart. */
const LINE_LENGTHS = [36, 81, 256];

/** Judges the boards that a program printed: once before solving, and after each write. */
export function reportOfLog(text: string): Report {
  const [first, ...boards] = boardsIn(text);
  const size = Math.sqrt(first?.length) as Size;
  const tape = new Tape(first ? [...first].map((value) => digitIn(value, size)) : CLASSIC);
  const puzzle = tape.puzzle!;
  let solution: Board | undefined;
  let before = first;
  if (first) tape.take(['grid', [...first]]);
  for (const board of boards) {
    if (board.length !== first.length || tape.ending) continue;
    const changed = changesBetween(before, board);
    if (changed.length === 1) tape.take(['write', changed[0], board[changed[0]], 0, '']);
    else tape.catchUpWith([...board].map((value) => digitIn(value, size)));
    if (!tape.board.includes(EMPTY) && isSolutionOf(puzzle, tape.board))
      solution ??= [...tape.board];
    before = board;
  }
  tape.end('log');

  const recording = tape.recording(puzzle);
  const about = { program: null, recording, entry: null, entries: [], remarks: [] };
  if (boards.length === 0) return { ...about, verdict: 'not-run', fault: null, obstacle: 'no-log' };
  return {
    ...about,
    ...judge(recording, { left: solution ?? tape.board, returned: '', mustSolveInPlace: true }),
  };
}

/** A board is a line of cells, which may hold what a faulty program wrote. Grids are read as any puzzle is. */
function boardsIn(text: string): string[] {
  const lines = text.split(/\r?\n/);
  const first = lines.find(
    (line) => /^[\d.A-G]+$/.test(line) && LINE_LENGTHS.includes(line.length),
  );
  if (!first) return readPuzzles(text).puzzles.map(({ line }) => line);
  const isLike = (line: string): boolean =>
    line.length === first.length && line.replace(/[\d.A-G]/g, '').length < line.length / 2;
  return lines.filter(isLike);
}
