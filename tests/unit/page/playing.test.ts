import { expect, test } from 'vitest';
import { parseLine, toLine } from '../../../src/sudoku/board.ts';
import { openApp, SMALL } from './fakes.ts';

async function openAt(step, keys = '') {
  const page = openApp(`step=${step}&${keys}`);
  await page.counted();
  return page;
}

/** Play takes its first step at once, and then one every half second. */
async function stepsPlayed(play, count) {
  const steps = [await play(100)];
  while (steps.length < count) steps.push(await play(500));
  return steps;
}

test('plays by the chosen size of step', async () => {
  const { app, play } = await openAt(1, 'stride=placement');
  app.togglePlay(1);
  expect(await stepsPlayed(play, 4)).toEqual([5, 11, 19, 33]);
});

test('pressing Play again and again starts one run, not several', async () => {
  const { app, play } = await openAt(1);
  for (const direction of [1, 1, 1, -1, 1, 1]) app.togglePlay(direction);
  expect(await stepsPlayed(play, 4)).toEqual([2, 3, 4, 5]);
  app.togglePlay(1);
  expect(await play(2000)).toBe(5);
});

test('changing the puzzle during play leaves no run behind', async () => {
  const { app, play } = await openAt(10);
  app.togglePlay(1);
  await play(1000);
  app.load(parseLine(SMALL));
  expect(await play(2000)).toBe(0);
  app.togglePlay(1);
  expect(await stepsPlayed(play, 5)).toEqual([1, 2, 3, 4, 5]);
  expect(toLine(app.frame.board)).toBe(`1${SMALL.slice(1)}`);
});

test.each([
  [70_000, 1, 71_519],
  [1000, -1, 0],
])('play and jumps from step %i stop at the end of the run', async (from, direction, end) => {
  const { app, play, settled } = await openAt(from);
  app.player.setSpeed(Infinity);
  app.togglePlay(direction);
  expect([await play(1000), app.player.direction]).toEqual([end, 0]);
  for (const jump of ['check', 'dead-end', 'over', 'out']) app.player.jump(jump, direction);
  app.player.step(-direction);
  expect(await settled()).toBe(end - direction);
});

test('Play at the end starts again', async () => {
  const { app, settled } = await openAt(71_519);
  app.togglePlay(1);
  expect([await settled(), app.player.direction]).toEqual([0, 1]);
});

test('a tab that was hidden does not leap ahead on its return', async () => {
  const { app, play } = await openAt(1);
  app.togglePlay(1);
  await stepsPlayed(play, 2);
  // A hidden tab gets no animation frames, and then one.
  await play(600_000, 600_000);
  expect(await play(500)).toBe(4);
});
