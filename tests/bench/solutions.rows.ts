import assert from 'node:assert/strict';
import { parseLine } from '../../src/sudoku/board.ts';
import { findSolutions } from '../../src/sudoku/solutions.ts';
import { solutions as references } from '../fixtures/runs.json';
import { median, milliseconds, repeat, type Row } from './measure.ts';

export default function* (): Generator<Row> {
  for (const { name, puzzle, solutions } of references) {
    if (puzzle.length !== 81) continue;
    const times = repeat(9, () =>
      milliseconds(() => assert.equal(findSolutions(parseLine(puzzle)).count, solutions)),
    );
    const notes = `first time ${times[0].toFixed(1)} ms`;
    yield { measure: `Solutions of ${name}`, value: median(times), unit: 'ms', goal: 50, notes };
  }
}
