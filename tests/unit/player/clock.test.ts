import { expect, test } from 'vitest';
import { Clock, topSpeed } from '../../../src/player/clock.ts';

function stepsIn(clock, from, to, speed) {
  let steps = 0;
  for (let now = from; now <= to; now += 20) {
    clock.tick(now, speed);
    steps += clock.takeSteps();
  }
  return steps;
}

test.each([
  [0.5, 6],
  [2, 21],
  [1e8, 1e9 + 1],
])('ten seconds at %d a second are %i steps, the first at once', (speed, steps) => {
  expect(stepsIn(new Clock(), 0, 10_010, speed)).toBeGreaterThanOrEqual(steps - 1);
  expect(stepsIn(new Clock(), 0, 10_010, speed)).toBeLessThanOrEqual(steps);
  expect(stepsIn(new Clock(), 0, 0, speed)).toBe(1);
});

test('an hour in a hidden tab is not made up for', () => {
  const clock = new Clock();
  stepsIn(clock, 0, 0, 100);
  expect(stepsIn(clock, 3_600_000, 3_600_000, 100)).toBe(10);
});

test('the top speed plays a run in five seconds', () => {
  expect(topSpeed(71_519) * 5).toBeCloseTo(71_519);
});
