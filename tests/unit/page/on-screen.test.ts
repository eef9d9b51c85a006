// What the page says, and where it goes, in cases that need no browser.
import { expect, test } from 'vitest';
import { Address } from '../../../src/page/core/address.ts';
import { runBookmarks } from '../../../src/page/core/run-bookmarks.ts';
import {
  comparisonBefore,
  leaveOpening,
  runWithGuess,
  watchItFail,
} from '../../../src/page/features/compare/comparing.ts';
import { comparisonOf } from '../../../src/page/features/compare/view.ts';
import { Hand } from '../../../src/page/features/hand/hand.svelte.ts';
import { visit, visitNeighbour } from '../../../src/page/features/lessons/bookmarks.ts';
import { Lesson } from '../../../src/page/features/lessons/lesson.svelte.ts';
import { Quiz } from '../../../src/page/features/predict/quiz.svelte.ts';
import { correctRun, plainRun } from '../../../src/player/run.ts';
import { ofSize } from '../../../src/problems/problems.ts';
import { parseLine, toLine } from '../../../src/sudoku/board.ts';
import { exampleNamed } from '../../../src/sudoku/examples.ts';
import { fakeBrowser, openApp, SMALL } from './fakes.ts';

function openLink(fragment) {
  const page = openApp(fragment);
  new Address(page.app, fakeBrowser(`#${fragment}`));
  return page;
}

test.each([
  ['v=2', 'v “2”'],
  ['puzzle=53..7', 'puzzle “53..7”'],
  ['puzzle=9...............', 'puzzle “9.'],
  ['puzzle=%E0%A4%A', 'puzzle “'],
  ['algorithm=magic', 'algorithm “magic”'],
  ['step=-1', 'step “-1”'],
  ['step=1.5', 'step “1.5”'],
  ['step=5&step=6', 'given twice'],
  ['view=sideways', 'view “sideways”'],
  ['view=compare&cell=r10c1', 'cell “r10c1”'],
  ['view=compare&digits=4,4', 'digits “4,4”'],
  ['guess=r1c3', 'guess “r1c3”'],
  ['tab=<b>x</b>', 'tab “<b>x</b>”'],
  ['language=cobol', 'language “cobol”'],
  ['stride=leap', 'stride “leap”'],
  ['all=on&moves=r1c3.1', 'moves can’t be used'],
  ['algorithm=seen-set&moves=r1c3.1', 'moves can’t be used'],
  ['problem=queens&guess=r1c3', 'guess can’t be used'],
])('the link %s names its bad part, over a page that works', async (fragment, named) => {
  const { app, settled } = openLink(fragment);
  expect(app.notice.lines.join()).toContain(named);
  app.player.step(1);
  expect(await settled()).toBe(1);
});

test('unknown keys are ignored, and a step past the end shows the end', async () => {
  const { app, settled } = openLink(`puzzle=${SMALL}&step=${'9'.repeat(30)}&colour=red`);
  expect([await settled(), app.link.place.step, app.notice]).toEqual([91, 91, null]);
});

test('a damaged bookmark is named, and the others are kept', async () => {
  const { app, settled } = openLink('mark=step:soon;caption:Lost&mark=step:12;caption:Kept');
  expect(app.notice.lines.join()).toContain('Bookmark 1 (“Lost”)');
  visitNeighbour(app, 1);
  expect(await settled()).toBe(12);
});

test.each([
  ['First refusal by a row', 'Its row already has'],
  ['First refusal by a column', /column \d already has/],
  ['First refusal by a box', /box already has/],
  ['First dead end', 'Dead end at r1c9'],
  ['First undo', 'Undo the 9 in r1c8'],
  ['Deepest retreat', 'in r1c3'],
])('the classic example comes with the bookmark “%s”', async (name, says) => {
  const { app, counted, settled, sentence } = openApp('step=0');
  await counted();
  const mark = runBookmarks(app).find(({ caption }) => caption === name);
  visit(app, mark);
  await settled();
  expect(sentence()).toMatch(says);
});

test('a lesson skips no stop after a question is answered', async () => {
  const { app, settled } = openApp('lesson=guide&stop=2');
  visitNeighbour(app, 1);
  await settled();
  app.stateOf(Quiz).pick({ cell: 2 });
  expect(await settled()).toBe(20);
  visitNeighbour(app, 1);
  expect(app.stateOf(Lesson).current.caption).toContain('A dead end sends the solver back');
});

test('Predict does not name the option that it is about to ask for', async () => {
  const { settled, sentence } = openApp('algorithm=fewest-options&step=117&predict=on');
  await settled();
  expect(sentence()).toMatch(/^Next cell: \w+\. No empty cell has fewer options\.$/);
});

test('the reason for one answer does not tell the next', async () => {
  const { app, settled, sentence } = openApp(`puzzle=${SMALL}&step=31&predict=on`);
  const quiz = app.stateOf(Quiz);
  await settled();
  quiz.pick({ cell: 2 });
  await settled();
  expect(sentence()).toMatch(/^Undo the 4 .* erases it\.$/);
  quiz.next();
  await settled();
  quiz.answer('None');
  await settled();
  expect(sentence()).toMatch(/^Dead end at r1c3\. .* no digit is left\.$/);
});

test('a question that is answered again is not scored again, and is known to be a repeat', async () => {
  const { app, settled } = openApp(`puzzle=${SMALL}&step=6&predict=on`);
  const quiz = app.stateOf(Quiz);
  for (const isRepeated of [false, true]) {
    app.player.seek(6);
    await settled();
    quiz.answer('3');
    await settled();
    expect([quiz.reply.isRepeated, quiz.score.asked]).toEqual([isRepeated, 1]);
  }
});

test('a solver that carries on after a solution is not said to have found none', async () => {
  const { settled, sentence } = openApp(`puzzle=${SMALL}&mistake=no-stop&step=9999`);
  await settled();
  expect(sentence()).toMatch(/but there is one\. It had solved the board/);
});

test('“Find all solutions” stays on for another puzzle or problem', () => {
  const { app } = openApp('all=on');
  for (const choose of [
    () => app.start(plainRun(exampleNamed('A 6×6'), 'in-order')),
    () => app.start(correctRun(ofSize('queens', 4))),
    () => app.load(parseLine(SMALL)),
  ]) {
    choose();
    expect(app.run.findsAll).toBe(true);
  }
});

test('a queen’s Watch it fail leads back to its comparison, even from a link', () => {
  const { app } = openApp('problem=queens&size=4&start=13..');
  const origin = comparisonBefore(app);
  expect(origin.run.puzzle).toEqual([1, 0, 0, 0]);
  expect(comparisonOf(origin)).toEqual({ cell: 1, digits: [3, 4] });
});

test('a 16×16’s box is not given two numbers', async () => {
  const { settled, sentence } = openApp(`puzzle=1${'.'.repeat(255)}&algorithm=seen-set&step=4`);
  await settled();
  expect(sentence()).toContain('its box 0 is the one from r1c1');
});

test('a stretch of the solver’s in a line of play goes past the limit of a recording', async () => {
  const puzzle = toLine(exampleNamed('Anti-brute-force').puzzle);
  const { app, settled, sentence, play } = openApp(
    `puzzle=${puzzle}&moves=in-order.20000000&step=20000000`,
  );
  expect(await settled()).toBe(2e7);
  app.stateOf(Hand).make({ kind: 'undo' });
  expect(await play(2000)).toBeGreaterThan(2e7);
  expect(sentence()).toContain('You undo');
});

test('the way back from Watch it fail has the step, the digits and the speed', async () => {
  const { app, settled, play } = openApp('view=compare&cell=r1c7&digits=8,6&step=28');
  await settled();
  watchItFail(app, runWithGuess(app, { cell: 6, pair: [8, 6] }, 8));
  expect(await play(1000)).toBeGreaterThan(0);
  leaveOpening(app, app.run.opening);
  expect([await settled(), app.player.speed]).toEqual([28, 2]);
  expect(comparisonOf(app.place)).toEqual({ cell: 6, digits: [8, 6] });
});

test('a released link into the lesson still opens its own step', async () => {
  const { app, settled, sentence } = openLink('v=1&step=513&tab=strategies&lesson=guide&stop=12');
  expect([await settled(), app.notice]).toEqual([513, null]);
  expect(sentence()).toContain('4 in r1c8 passes the box check.');
});

test('the jump to a dead end passes over a call that has found a solution', async () => {
  const { app, settled } = openApp('problem=permutations&all=on');
  await settled();
  app.player.jump('dead-end', 1);
  expect(await settled()).toBe(87);
});
