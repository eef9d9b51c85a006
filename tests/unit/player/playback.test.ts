import { describe, expect, test } from 'vitest';
import { Quiz } from '../../../src/page/features/predict/quiz.svelte.ts';
import { byHand, plainRun } from '../../../src/player/run.ts';
import { Timelines } from '../../../src/player/worker/timelines.ts';
import { parseLine } from '../../../src/sudoku/board.ts';
import { exampleNamed } from '../../../src/sudoku/examples.ts';
import { ENDLESS, openApp, SMALL, until } from '../page/fakes.ts';

describe('the cursor', () => {
  test('queues steps, and keeps only the latest seek', async () => {
    const { app, settled } = openApp();
    for (const step of [500, 9000, 20]) app.player.seek(step);
    for (let press = 0; press < 5; press++) app.player.step(1);
    expect(app.place.step).toBe(20);
    expect(await settled()).toBe(25);
  });

  test('steps and plays from a step that is still being counted to', async () => {
    const { app, settled, play } = openApp(`puzzle=${ENDLESS}&step=200000000`);
    app.player.step(-1);
    app.togglePlay(-1);
    expect(app.place.step).toBe(200_000_000);
    expect(await settled()).toBe(199_999_999);
    expect(await play(100)).toBe(199_999_998);
  });

  test('gives up a far step when the count is stopped', async () => {
    const { app, settled } = openApp(`puzzle=${ENDLESS}&step=${10 ** 15}`);
    app.cursor.stopCounting();
    await until(() => app.cursor.remote.isResting);
    expect(await settled()).toBe(0);
  });

  test('settles for the last step counted, where no end is found', async () => {
    const { app, settled } = openApp(`puzzle=${ENDLESS}`);
    app.player.seekEnd();
    app.cursor.stopCounting();
    await settled();
    await until(() => app.cursor.remote.isResting);
    expect(app.frame.step).toBe(app.cursor.remote.progress.steps);
    expect(app.cursor.isAtEnd).toBe(false);
  });
});

describe('the player', () => {
  test('plays at its speed, stops at the end, and then starts again', async () => {
    const { app, settled, play } = openApp(`puzzle=${SMALL}&step=87`);
    await settled();
    app.togglePlay(1);
    expect(await play(700)).toBe(89);
    expect(await play(5000)).toBe(91);
    expect(app.player.direction).toBe(0);
    app.togglePlay(1);
    expect(await settled()).toBe(0);
  });

  test('keeps a tempo through a pause, whatever the stride, and then the user’s speed', async () => {
    const { app, settled, play } = openApp(`puzzle=${SMALL}&stride=placement`);
    await settled();
    app.player.playAt(() => ({ speed: 30 }));
    expect(await play(1100)).toBe(31);
    app.togglePlay(1);
    app.togglePlay(1);
    expect(app.player.speed).toBe(30);
    expect(await play(9000)).toBe(91);
    expect(app.player.speed).toBe(2);
  });

  test('plays to the last step of a count that rests, and counts on from there if asked', async () => {
    const { app, settled, play } = openApp(`puzzle=${ENDLESS}`);
    const { cursor, player } = app;
    await settled();
    app.watchWholeRun();
    cursor.stopCounting();
    await until(() => cursor.remote.isResting);
    const { steps } = cursor.remote.progress;
    expect([await play(45_000), player.direction, cursor.isAtRest]).toEqual([steps, 0, true]);
    app.togglePlay(1);
    expect(await play(300)).toBeGreaterThan(steps);
  });

  test('halts at a question', async () => {
    const { app, settled, play } = openApp(`puzzle=${SMALL}&step=4&predict=on`);
    await settled();
    app.togglePlay(1);
    expect(await play(9000)).toBe(6);
    expect(app.stateOf(Quiz).question.kind).toBe('digit');
  });
});

describe('the worker', () => {
  /** Each look at the clock takes 100 ms, and `idle` is the time that passes between slices. */
  function count(idle) {
    let now = 0;
    let task = null;
    const timelines = new Timelines({ now: () => (now += 100), defer: (next) => (task = next) });
    timelines.open(0, plainRun({ puzzle: parseLine(ENDLESS) }, 'in-order'), false);
    function drain() {
      let slices = 0;
      for (let next; (next = task); slices++, now += idle) {
        task = null;
        next();
      }
      return slices;
    }
    return { timelines, drain };
  }

  test('counts unasked, and is charged only for the time that it counts', async () => {
    const slices = [0, 60_000].map((idle) => count(idle).drain());
    expect(slices).toEqual([80, 80]);
  });

  test('counts for a minute more if asked, but not while a run is shelved', async () => {
    const { timelines, drain } = count(0);
    drain();
    timelines.runs[0].keepCounting();
    timelines.runs[0].shelve(true);
    expect(drain()).toBe(1);
    timelines.runs[0].shelve(false);
    expect(drain()).toBe(601);
    expect(await timelines.runs[0].nextProgress()).toMatchObject({
      isCounting: false,
      isFinished: false,
    });
  });
});

test('a run hears that a search which it shares has been finished by another', async () => {
  const run = plainRun(exampleNamed('Anti-brute-force'), 'in-order');
  const { runs } = openApp().app.workers;
  const both = [run, byHand(run, 'in-order', [{ kind: 'go', solver: 'in-order' }])].map((run) =>
    runs.use(run),
  );
  await until(() => both.every(({ progress }) => progress.isFinished));
  expect(both.map(({ progress }) => progress.steps)).toEqual([1_223_252_978, 1_223_252_978]);
});

test('a run that was left is not counted again, until too many others have been', () => {
  const { runs } = openApp().app.workers;
  const visit = (digit) => {
    const remote = runs.use({
      kind: 'validator',
      problem: 'sudoku',
      puzzle: parseLine('.'.repeat(256)).with(0, digit),
      algorithm: 'seen-set',
    });
    runs.release(remote);
    return remote;
  };
  const first = visit(1);
  expect(visit(1)).toBe(first);
  for (let digit = 2; digit <= 9; digit++) visit(digit);
  expect(visit(1)).not.toBe(first);
});
