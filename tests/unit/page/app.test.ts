import { describe, expect, test } from 'vitest';
import { Address } from '../../../src/page/core/address.ts';
import {
  compare,
  compareCell,
  leaveOpening,
  runWithGuess,
  watchItFail,
} from '../../../src/page/features/compare/comparing.ts';
import { comparisonOf } from '../../../src/page/features/compare/view.ts';
import { Hand } from '../../../src/page/features/hand/hand.svelte.ts';
import {
  closeLesson,
  neighbour,
  startLesson,
  visitNeighbour,
} from '../../../src/page/features/lessons/bookmarks.ts';
import { Lesson } from '../../../src/page/features/lessons/lesson.svelte.ts';
import { captionAt } from '../../../src/page/features/lessons/lessons.ts';
import { Quiz } from '../../../src/page/features/predict/quiz.svelte.ts';
import { Draft } from '../../../src/page/features/puzzles/draft.svelte.ts';
import { plainRun } from '../../../src/player/run.ts';
import { emptyBoard, parseLine, toLine } from '../../../src/sudoku/board.ts';
import { CLASSIC, exampleNamed } from '../../../src/sudoku/examples.ts';
import { blameOf } from '../../../src/problems/outlook.ts';
import { print } from '../links.ts';
import { fakeBrowser, memory, openApp, SMALL, until } from './fakes.ts';

describe('the place', () => {
  test('each view is found as it was left', async () => {
    const { app, settled } = openApp('algorithm=fewest-options&step=500&tab=tree');
    app.show('validate');
    app.setAlgorithm('seen-set');
    app.player.seek(9);
    app.show('solve');
    expect([app.run.algorithm, await settled(), app.tab]).toEqual(['fewest-options', 500, 'tree']);
    compare(app, { cell: 2, digits: [3, 4] });
    app.show('solve');
    app.show('compare');
    expect(comparisonOf(app.place)).toEqual({ cell: 2, digits: [3, 4] });
    app.show('validate');
    expect([app.run.algorithm, await settled(), app.tab]).toEqual(['seen-set', 9, 'structure']);
  });

  test('a strategy, and a comparison that was left for Validate, are found as they were', async () => {
    const { app, settled } = openApp('step=513');
    app.setAlgorithm('look-ahead');
    app.setAlgorithm('in-order');
    expect(await settled()).toBe(513);
    compare(app, { cell: 40, digits: null });
    app.show('validate');
    app.show('compare');
    expect(app.place).toMatchObject({ step: 513, cover: { choice: { cell: 40 } } });
  });

  test.each([['compare'], ['validate', 'compare']])(
    'an opening that is over leaves Solve as it was (by way of %s)',
    async (...views) => {
      const { app, settled } = openApp('algorithm=fewest-options&step=1&predict=on');
      for (const view of views) app.show(view);
      await settled();
      watchItFail(app, runWithGuess(app, { cell: 2, pair: [1, 4] }, 1));
      leaveOpening(app, app.run.opening);
      app.show('solve');
      expect(app.place).toEqual({
        mode: 'predict',
        run: { kind: 'search', problem: 'sudoku', puzzle: CLASSIC, algorithm: 'fewest-options' },
        step: 1,
      });
    },
  );

  test('a view that was left with another puzzle starts afresh', async () => {
    const { app } = openApp('step=500');
    app.show('validate');
    app.load(parseLine(SMALL));
    app.show('solve');
    expect([toLine(app.run.puzzle), app.place.step]).toEqual([SMALL, 0]);
  });

  test('choosing the strategy or the puzzle that is open changes nothing', async () => {
    const { app, settled } = openApp('step=500');
    const { entry } = app;
    app.setAlgorithm('in-order');
    app.load([...CLASSIC]);
    expect([await settled(), app.entry]).toEqual([500, entry]);
  });

  test('a comparison gives way to the Predict that it covered', () => {
    const { app } = openApp('step=1&predict=on');
    app.show('compare');
    expect(app.stateOf(Quiz).isOn).toBe(false);
    app.show('solve');
    expect(app.stateOf(Quiz).isOn).toBe(true);
  });

  test('a guess is never a given, however many are tried', async () => {
    const { app, settled } = openApp('algorithm=look-ahead&view=compare');
    for (const [cell, digit] of [
      [2, 1],
      [3, 2],
    ]) {
      await settled();
      watchItFail(app, runWithGuess(app, { cell, pair: [digit, 4] }, digit));
      app.show('compare');
    }
    await settled();
    expect(app.run).toMatchObject({ puzzle: CLASSIC, algorithm: 'look-ahead' });
    expect(blameOf(app.run, app.frame)).toBe(2);
    leaveOpening(app, app.run.opening);
    expect(app.place).toMatchObject({
      cover: { view: 'compare' },
      run: { opening: { guesses: [{ cell: 2 }] } },
    });
    leaveOpening(app, app.run.opening);
    expect(app.place).toMatchObject({ step: 0, cover: { choice: { cell: 2, digits: [1, 4] } } });
    expect(app.run.opening).toBeUndefined();
  });

  test('a solver’s guess from before an opening is compared in the run that made it', async () => {
    const { app, settled } = openApp('step=28&view=compare');
    await settled();
    watchItFail(app, runWithGuess(app, { cell: 6, pair: [8, 9] }, 8));
    compareCell(app, 3);
    expect(await settled()).toBe(10);
    expect(comparisonOf(app.place).cell).toBe(3);
  });

  test('Watch it fail speeds up as its run is counted, and ends by itself', async () => {
    const puzzle = toLine(exampleNamed('Anti-brute-force').puzzle);
    const { app, settled, play } = openApp(`puzzle=${puzzle}&view=compare`);
    await settled();
    watchItFail(app, runWithGuess(app, { cell: 0, pair: [8, 9] }, 8));
    await until(() => app.cursor.remote.progress.isFinished);
    await play(13_000);
    expect(app.definition.sentence(app.frame, {}).lead).toBe('Your 8 in r1c1 must go.');
    expect([app.player.direction, app.player.speed]).toEqual([0, 2]);
  });

  test('the score outlasts a reload, and a damaged one is let go', async () => {
    const storage = memory();
    const { app, settled } = openApp(`puzzle=${SMALL}&step=6&predict=on`, storage);
    await settled();
    app.stateOf(Quiz).answer('3');
    expect(openApp('', storage).app.stateOf(Quiz).score).toMatchObject({ right: 1, asked: 1 });
    expect(openApp('', memory('{')).app.stateOf(Quiz).score.asked).toBe(0);
  });
});

describe('a lesson', () => {
  const LESSON = 'mark=step:60;caption:A&mark=step:28;caption:B&mark=step:300;caption:C';
  const captions = (app) =>
    app
      .stateOf(Lesson)
      .bookmarks.map(({ caption }) => caption)
      .join('');

  test('goes on from its stop, wherever the user has wandered', async () => {
    const { app, settled } = openApp(LESSON);
    visitNeighbour(app, 1);
    app.player.step(1);
    expect(await settled()).toBe(61);
    expect([-1, 1].map((direction) => neighbour(app, direction).caption)).toEqual(['A', 'B']);
    app.load(parseLine(SMALL));
    expect(neighbour(app, 1).caption).toBe('B');
  });

  test('keeps its stop through edits, and can put back all that was removed', () => {
    const { app } = openApp(`${LESSON}&stop=2`);
    const lesson = app.stateOf(Lesson);
    lesson.edit(1, 'X', '');
    lesson.move(1, 1);
    expect([captions(app), lesson.stop]).toEqual(['ACX', 3]);
    lesson.remove(0);
    lesson.remove(1);
    expect([captions(app), lesson.stop]).toEqual(['C', 1]);
    lesson.putBack();
    lesson.putBack();
    lesson.add({ place: app.place, caption: 'D' });
    expect([captions(app), lesson.stop]).toEqual(['ACXD', 2]);
  });

  test('can be brought back without its link', () => {
    const storage = memory();
    const edited = openApp(LESSON, storage).app.stateOf(Lesson);
    edited.move(0, 1);
    const { app } = openApp('', storage);
    app.stateOf(Lesson).bringBackLast();
    expect(captions(app)).toBe('BAC');
  });
});

describe('the tour', () => {
  const captionOn = (app) => captionAt(app.stateOf(Lesson).current, app.place);

  test('says what is true at each step, whatever the size of a step', async () => {
    const { app, settled } = openApp('stride=placement');
    startLesson(app, 'tour');
    expect(captionOn(app)).toContain('Step forward until');
    app.player.step(1);
    await settled();
    expect(captionOn(app)).toContain('Its first guess is 1 in r1c1');
    visitNeighbour(app, 1);
    app.stateOf(Quiz).toggle();
    expect(captionOn(app)).toBeNull();
  });

  test('goes from its last stop to the one before, though that stop has played on', async () => {
    const { app, counted, play } = openApp('lesson=tour&stop=5');
    visitNeighbour(app, 1);
    await counted();
    expect(await play(2000)).toBeGreaterThan(0);
    visitNeighbour(app, -1);
    expect(app.stateOf(Lesson).stop).toBe(5);
  });

  test('takes Predict with it when it is closed at a question', () => {
    const { app } = openApp(`puzzle=${SMALL}&step=6&predict=on&lesson=tour&stop=2`);
    closeLesson(app);
    expect([app.stateOf(Quiz).isOn, app.place.step]).toEqual([false, 6]);
  });
});

test('a bookmark keeps the enlarged panel, and a released one leaves it as it is', () => {
  const { app } = openApp('mark=step:1;stage:panel&mark=step:2&mark=step:3;stage:board');
  const stages = [1, 2, 3].map(() => (visitNeighbour(app, 1), app.settings.stage));
  expect(stages).toEqual(['panel', 'panel', 'board']);
  expect(print(app.link)).toContain('step:1;stage:panel');
});

test('an example for a validator opens with its tally', () => {
  const { app } = openApp('');
  app.start(plainRun(exampleNamed('A clash in a box alone'), 'three-pass'));
  expect(app.tab).toBe('structure');
});

describe('the address', () => {
  function open(hash, browser = fakeBrowser(hash)) {
    const { app, settled } = openApp(hash);
    const address = new Address(app, browser);
    const act = async (action) => {
      action();
      address.write();
      await settled();
      address.write();
    };
    const back = () => act(() => address.read(browser.entries[--browser.index].hash));
    return { app, browser, act, back };
  }

  test('steps replace an entry, and leaving a run adds one', async () => {
    const { app, browser, act, back } = open('#algorithm=fewest-options&step=499');
    await act(() => app.player.step(1));
    await act(() => app.show('validate'));
    await act(() => app.setAlgorithm('seen-set'));
    expect(browser.entries).toHaveLength(3);
    await back();
    await back();
    expect([app.run.algorithm, app.frame.step]).toEqual(['fewest-options', 500]);
  });

  test('Back goes through the stops of the tour, one by one', async () => {
    const { app, act, back } = open('');
    await act(() => startLesson(app, 'tour'));
    for (let stop = 2; stop <= 6; stop++) await act(() => visitNeighbour(app, 1));
    for (const stop of [5, 4, 3, 2, 1, 0]) {
      await back();
      expect(app.stateOf(Lesson).stop).toBe(stop);
    }
  });

  test('a reload keeps the title, and the views that were left', async () => {
    const { app, browser, act } = open('');
    await act(() => app.load(parseLine(SMALL), 'Grid 30'));
    await act(() => app.player.seek(19));
    await act(() => app.show('validate'));
    const reloaded = open(browser.location.hash, browser).app;
    reloaded.show('solve');
    expect([reloaded.run.title, reloaded.place.step]).toEqual(['Grid 30', 19]);
  });

  test('writes that the browser refuses are made later, each in its own entry', async () => {
    const { app, browser, act } = open('#step=5');
    browser.refuses = true;
    await act(() => app.player.seek(6));
    await act(() => app.show('validate'));
    await act(() => app.player.seek(7));
    browser.pass();
    expect(browser.entries).toHaveLength(1);
    browser.refuses = false;
    browser.pass();
    expect(browser.entries.map(({ hash }) => hash.split('algorithm=')[1])).toEqual([
      'in-order&step=6',
      'three-pass&step=7',
    ]);
  });
});

test('Backspace in the editor takes back a slip, and not the next cell', () => {
  const draft = new Draft(parseLine(SMALL));
  draft.type(3);
  draft.backspace();
  expect([toLine(draft.board), draft.cell]).toEqual([SMALL, 0]);
  draft.moveTo(15);
  draft.clear(6);
  draft.type(1);
  expect(draft.board).toEqual(emptyBoard(6).with(0, 1));
});

describe('moves by hand', () => {
  const movesIn = (app) => /moves=([^&]*)/.exec(print(app.link))[1];

  test('that are made while a step is being sought all go on from that step', async () => {
    const { app, settled } = openApp(`puzzle=${SMALL}&moves=r1c1.1,in-order&step=5`);
    const hand = app.stateOf(Hand);
    await settled();
    app.player.seekEnd();
    hand.make({ kind: 'undo' });
    hand.tryDigit(3);
    hand.tryDigit(4);
    await settled();
    expect(movesIn(app)).toBe('r1c1.1,in-order,undo,r1c1.3,r1c3.4');
  });

  test('take in Watch it fail, and are not lost to Predict', async () => {
    const { app, settled } = openApp(`puzzle=${SMALL}&moves=r1c1.1,r1c3.3&step=10`);
    await settled();
    compareCell(app, 2);
    app.stateOf(Hand).tryOut(2, 4);
    await settled();
    app.stateOf(Quiz).toggle();
    expect([movesIn(app), app.stateOf(Quiz).isOn]).toEqual(['r1c1.1,r1c3.4,in-order', false]);
  });

  test('all stand after Is it right?, Validate and Solve', async () => {
    const { app, settled } = openApp(`puzzle=${SMALL}&moves=r1c1.3,r1c3.4&step=10`);
    await settled();
    compareCell(app, 2);
    app.show('validate');
    app.show('solve');
    expect(await settled()).toBe(10);
    app.stateOf(Hand).tryDigit(1);
    expect(movesIn(app)).toBe('r1c1.3,r1c3.4,r1c4.1');
  });

  test('draw no dead end where the user gave up early', async () => {
    const { app, settled } = openApp(`puzzle=${SMALL}&moves=r1c1.3,r1c3.2,undo&step=99`);
    await settled();
    expect(app.figure.scenes[0]).toMatchObject({
      focus: { state: 'undone' },
      failed: undefined,
    });
  });
});
