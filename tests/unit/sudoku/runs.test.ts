import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { MeteredMasks } from '../../../src/sudoku/metered-masks.ts';
import { isSolver } from '../../../src/sudoku/algorithms.ts';
import { parseLine, toLine } from '../../../src/sudoku/board.ts';
import { finish } from '../../../src/sudoku/counted/finish.ts';
import { totalChecks } from '../../../src/search/frame.ts';
import { frameAt } from '../../../src/search/timeline.ts';
import mistakes from '../../fixtures/mistakes.json';
import { runs } from '../../fixtures/runs.json';
import { replay } from '../boards.ts';
import { openTimeline } from '../runs.ts';

const FIELDS = ['step', 'type', 'cell', 'digit', 'unit', 'index', 'conflict', 'board'];
const record = ({ step, event, board }) => ({ step, ...event, board: toLine(board) });
function digestOf(frames) {
  const text = frames
    .map(record)
    .map((line) => FIELDS.map((field) => line[field]).join())
    .join('\n');
  return createHash('sha256').update(text).digest('hex');
}
const summary = ({ step, event, board, totals }) => ({
  outcome: event.type,
  solution: event.type === 'solved' ? toLine(board) : null,
  steps: step,
  ...totals,
});

describe.each(runs)('$name, $algorithm', ({ puzzle, algorithm, totals, samples, sha256 }) => {
  const board = parseLine(puzzle);

  test('has the reference totals and sample steps', () => {
    const timeline = openTimeline({ puzzle: board, algorithm });
    expect(summary(frameAt(timeline, Infinity))).toEqual(totals);
    expect(samples.map(({ step }) => record(frameAt(timeline, step)))).toEqual(samples);
    if (isSolver(algorithm)) expect(summary(finish(board, algorithm, Infinity))).toEqual(totals);
  });

  if (sha256) {
    test('has the reference events', () => {
      expect(digestOf(replay(board, algorithm).slice(1))).toBe(sha256);
    });
  }
});

test.each([
  ['in-order', 54_788],
  ['look-ahead', 96_125],
  ['fewest-options', 22_833],
])('with the work of choosing, %s makes %i checks on the classic example', (solver, checks) => {
  const puzzle = parseLine(runs[0].puzzle);
  const masks = new MeteredMasks(puzzle);
  const end = frameAt(openTimeline({ puzzle, algorithm: solver }, { masks }), Infinity);
  expect(totalChecks(end.totals) + masks.checks).toBe(checks);
});

describe.each(mistakes)('$name, $mistake', ({ puzzle, mistake, totals, samples, sha256 }) => {
  test('has the reference totals, sample steps and events', () => {
    const timeline = openTimeline({ puzzle: parseLine(puzzle), algorithm: 'in-order', mistake });
    expect(samples.map(({ step }) => record(frameAt(timeline, step)))).toEqual(samples);
    const { step: steps, totals: counts } = frameAt(timeline, Infinity);
    expect(totals).toMatchObject({ steps, ...counts });
    if (sha256) expect(digestOf([...timeline.framesFrom(1)])).toBe(sha256);
  });
});
