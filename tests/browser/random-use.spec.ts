import { readFileSync } from 'node:fs';
import { randomLcg } from 'd3';
import { parseLink } from '../../src/page/core/link.ts';
import { keyOf } from '../../src/player/identity.ts';
import { openSteps } from '../../src/player/kinds.ts';
import { frameAt } from '../../src/search/timeline.ts';
import { toLine } from '../../src/sudoku/board.ts';
import { RUN_CATALOGUE } from '../unit/run-catalogue.ts';
import { CLIPBOARD, paste, SIX } from './classroom.ts';
import { expect, PAGE, PUZZLES, test } from './page.ts';
import { withoutPython, yourCode } from './your-code.ts';

test.use(CLIPBOARD);

const ACTIONS = 60;
/** The turn at which a program is pasted and run. */
const PROGRAM_TURN = 1;
/** The page's time passes by this much at each turn. It is longer than the address may lag. */
const TURN_MS = 700;
const KEYS =
  'ArrowRight ArrowLeft PageDown Space Home End r d D o u ] [ m g t c Enter Escape Tab + 1 3'.split(
    ' ',
  );
const TEXTS = [
  PUZZLES.small,
  PUZZLES.classic,
  PUZZLES.clashing,
  SIX,
  'no puzzle',
  `${PAGE}#v=1&puzzle=${SIX}&step=40&mark=step:7;caption:x`,
];
const SOLVER = readFileSync('static/starters/solver.js', 'utf8');
// Each of these has a mend that is soon found.
const NO_UNDO = SOLVER.replace("board[r][c] = '.';", '');
const CLASHING = SOLVER.replace('if (fits(', 'if (!fits(');
const CRASHING = SOLVER.replace('at === 81', 'at === 82');
/** These leave the page, or open a run that takes seconds to count. */
const AVOIDED = /Save|Print|Choose a file|Anti-brute|Norvig|16×16|Inkala|Clear/;

const placeOf = (address) => parseLink(new URL(address).hash, RUN_CATALOGUE).link.place;

/** The middle of every control that a pointer can reach. */
function targetsOf(page) {
  return page.evaluate((avoided) => {
    const controls = document.querySelectorAll(
      'button, [role=button], [role=slider], [role=gridcell]:nth-child(3n)',
    );
    return [...controls].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      const isReachable = control.contains(document.elementFromPoint(...point));
      return isReachable && !new RegExp(avoided).test(control.textContent) ? [point] : [];
    });
  }, AVOIDED.source);
}

/** Runs in the page. A new puzzle has a random seed, and a reply of a worker may change the screen. */
function takeChanceAndWorkers() {
  let drawn = 0;
  Math.random = () => (++drawn * 0.618) % 1;
  window.replies = 0;
  window.held = null;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => window.replies++);
    }

    postMessage(...args) {
      if (window.held) window.held.push(() => super.postMessage(...args));
      else super.postMessage(...args);
    }
  };
}

/** Runs in a worker, which reads its clock for as long as it counts. */
async function readingsOfClock() {
  if (self.readings === undefined) {
    const now = performance.now.bind(performance);
    self.readings = 0;
    performance.now = () => {
      self.readings++;
      return now();
    };
  }
  await new Promise((resolve) => setTimeout(resolve));
  return self.readings;
}

/** Runs in the page. It ends the animations, and gives `null` while a worker makes or solves a puzzle. */
function repliesSoFar() {
  for (const animation of document.getAnimations()) animation.cancel();
  return /Making it…|Searching…|Running…|Loading/.test(document.body.textContent)
    ? null
    : window.replies;
}

/** Waits until the workers rest, so that what is on the screen does not depend on their speed. */
async function settle(page) {
  let before;
  for (;;) {
    // A worker may be ended while it is asked.
    const asked = page.workers().map((worker) => worker.evaluate(readingsOfClock).catch(String));
    const readings = await Promise.all(asked);
    const replies = await page.evaluate(repliesSoFar);
    const now = `${readings} ${replies}`;
    if (replies !== null && now === before) return;
    before = now;
  }
}

/** What the timers ask of the workers is held until all have fired, or a reply might come between two. */
async function passTime(page) {
  await page.evaluate(() => (window.held = []));
  await page.clock.fastForward(TURN_MS);
  await page.evaluate(() => {
    for (const send of window.held) send();
    window.held = null;
  });
}

/** The address, the step and the board, read at one moment. */
function screenOf(page) {
  return page.evaluate(() => ({
    address: location.href,
    step: Number(document.querySelector('[role=slider][aria-label=Step]').ariaValueNow),
    line:
      document.querySelector('main [role=grid]')?.dataset.line ??
      [...(document.querySelector('main [role=grid]')?.querySelectorAll('[role=gridcell]') ?? [])]
        .map((cell) => cell.dataset.digit || '.')
        .join(''),
    isPlaying: document.querySelector('[aria-valuetext=Playing]') !== null,
  }));
}

/** In play the address lags. */
async function expectAgreement(page, where) {
  const { address, step, line, isPlaying } = await screenOf(page);
  const place = placeOf(address);
  if (!isPlaying) expect(step, where).toBe(place.step);
  // A program's steps are in its recording, which no link holds.
  if (['program', 'recursion'].includes(place.run.kind)) return;
  expect(line, where).toBe(toLine(frameAt(openSteps(place.run).timeline, step).board));
}

// The clock is stopped and the workers are waited for, so that a seed takes the same path each time.
for (const [seed, keys, faulty] of [
  [36, {}, NO_UNDO],
  [37, { problem: 'permutations', all: 'on' }, CLASHING],
  [38, { problem: 'queens', size: 5, all: 'on' }, CRASHING],
]) {
  test(`${ACTIONS} random clicks, keys, pastes and Backs keep the page whole (seed ${seed}) @long`, async ({
    page,
    app,
  }) => {
    test.slow();
    const random = randomLcg(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const entry = () => page.evaluate(() => window.navigation.currentEntry.index);
    const click = (clickCount) => async () => {
      const target = pick(await targetsOf(page));
      // A popup may have nothing to click but what is avoided.
      if (target) await page.mouse.click(...target, { clickCount });
      else await page.keyboard.press('Escape');
    };
    const press = () => page.keyboard.press(pick(KEYS));
    const back = async () => (await entry()) > first && page.goBack();
    async function runFaulty() {
      if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
      await yourCode(page).run(faulty, 'wrong');
      await page
        .getByRole('button', { name: /^Go to the (move|error|end)$/ })
        .first()
        .dispatchEvent('click');
    }
    const actions = [
      click(1),
      click(1),
      click(1),
      click(1),
      click(2),
      press,
      press,
      press,
      () => paste(page, pick(TEXTS)),
      back,
    ];
    page.on('filechooser', () => {});

    await withoutPython(page);
    await page.addInitScript(takeChanceAndWorkers);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await app.open({ ...keys, step: 28 });
    await app.expectStep(28);
    const first = await entry();
    // An entry of the history keeps its run for good, though moves may be added, so Back undoes every change of run.
    const runs = new Map();
    for (let turn = 0; turn < ACTIONS; turn++) {
      await settle(page);
      await passTime(page);
      await settle(page);
      await expectAgreement(page, `turn ${turn}`);
      const [id, address] = await page.evaluate(() => [
        window.navigation.currentEntry.key,
        location.href,
      ]);
      const { run } = placeOf(address);
      const before = runs.get(id) ?? run;
      expect(keyOf(run).startsWith(keyOf(before)), `turn ${turn}: ${address}`).toBe(true);
      runs.set(id, run);
      await (turn === PROGRAM_TURN ? runFaulty : pick(actions))();
    }
    expect(new Set([...runs.values()].map(keyOf)).size).toBeGreaterThan(2);
  });
}

test('quick changes of view leave no listeners behind @long', async ({ page, app }) => {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  async function listenersAfter(changes) {
    await page.evaluate(async (changes) => {
      const views = document.querySelectorAll('nav[aria-label=Views] button');
      for (let change = 0; change < changes; change++) {
        views[change % 2 ? 0 : 2].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, changes);
    await tools.send('HeapProfiler.collectGarbage');
    const { metrics } = await tools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'JSEventListeners').value;
  }
  await app.open({ step: 28 });
  await app.expectStep(28);
  const before = await listenersAfter(2);
  await listenersAfter(40);
  await expect.poll(() => listenersAfter(0)).toBeLessThan(before + 10);
});
