import type { Algorithm } from './algorithms.ts';
import { parseLine, toLine, type Board } from './board.ts';

export interface Example {
  name: string;
  /** What it teaches. */
  lesson: string;
  puzzle: Board;
  /** The algorithm that its lesson speaks of, if that is not `in-order`. */
  algorithm?: Algorithm;
  credit?: string;
}

export const EXAMPLES: readonly Example[] = [
  {
    name: 'Classic example',
    lesson: 'The textbook puzzle: 71,519 steps.',
    puzzle: parseLine(
      '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    ),
    credit: 'Wikipedia; LeetCode 37',
  },
  {
    name: 'A first 4×4',
    lesson: 'A whole run, with three undos, in under a minute.',
    puzzle: parseLine('.2..4..2.3.4..13'),
  },
  {
    name: 'The undo matters',
    lesson: 'A 4×4 that goes wrong if the undo line is left out.',
    puzzle: parseLine('4.2..24.34122.34'),
  },
  {
    name: 'A 6×6',
    lesson: 'Boxes need not be square.',
    puzzle: parseLine('.23..6..5....5..1..6..2....5..5..16.'),
  },
  {
    name: 'Valid but unsolvable',
    lesson: 'No rule is broken, yet every guess fails.',
    puzzle: parseLine(
      '531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    ),
  },
  {
    name: 'Inkala’s puzzle',
    lesson: 'Very hard for people, but not for the solver.',
    puzzle: parseLine(
      '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
    ),
    credit: 'Arto Inkala, 2012',
  },
  {
    name: 'Anti-brute-force',
    lesson: 'Made to be slow when digits are tried from 1 up: 1.2 billion steps.',
    puzzle: parseLine(
      '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9',
    ),
    credit: 'Wikipedia',
  },
  {
    name: 'Norvig’s impossible puzzle',
    lesson: 'No solution, and too many guesses to find that out.',
    puzzle: parseLine(
      '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
    ),
    credit: 'Peter Norvig',
  },
  {
    name: 'A 16×16',
    lesson: 'On a large board, the choice of cell matters more.',
    puzzle: parseLine(
      '...E4....9C...B3.G65.A..3D...8..3...89EG4.AB..6DB8..2.DF56..C.9.5....C7..E69..816.4.......2.....71.C5F..G....6.B.B8G6..9C53..7.E..9....1.AG..43...23.E5....6.C78A...36G.74.2D....716..2DB.F.E..A1.5A.......47.2F4...B..56......C..F..8A.2.....E4E.....F.A..5....',
    ),
  },
  {
    name: 'Two solutions',
    lesson: 'The classic example with one given fewer.',
    puzzle: parseLine(
      '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8...9',
    ),
  },
  {
    name: 'Two clashes',
    lesson: 'The two validators each find a different clash first.',
    algorithm: 'three-pass',
    puzzle: parseLine(
      '83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    ),
    credit: 'LeetCode 36',
  },
  {
    name: 'A clash in a box alone',
    lesson: 'A validator that forgets the boxes calls this valid.',
    algorithm: 'three-pass',
    puzzle: parseLine(
      '....5..1..4.3..........3..18......2...2.7.....15...........2....2.9.......4......',
    ),
    credit: 'LeetCode 36',
  },
];

export const CLASSIC = EXAMPLES[0].puzzle;

export function exampleOf(puzzle: Board): Example | undefined {
  return EXAMPLES.find((example) => toLine(example.puzzle) === toLine(puzzle));
}

export function exampleNamed(name: string): Example {
  return EXAMPLES.find((example) => example.name === name)!;
}
