import { expect, test } from 'vitest';
import { raceSpeed } from '../../../src/page/features/solve/race.ts';
import { isDeadEnd } from '../../../src/search/frame.ts';
import { toLine } from '../../../src/sudoku/board.ts';
import { exampleNamed } from '../../../src/sudoku/examples.ts';
import { openApp } from './fakes.ts';

async function pressPlay(fragment, before = () => {}) {
  const page = openApp(fragment);
  await page.counted();
  before(page.app);
  page.app.togglePlay(1);
  return page;
}

test.each(['Classic example', 'A first 4×4', 'A 6×6', 'A 16×16', 'Anti-brute-force'])(
  'the first Play of %s holds a dead end and its undo within 15 seconds, and ends within 45',
  async (name) => {
    const { app, play } = await pressPlay(`puzzle=${toLine(exampleNamed(name).puzzle)}&tab=none`);
    expect(app.tab).toBe('tree');
    const seen = [];
    for (let tenth = 0; tenth < 150; tenth++) {
      await play(100);
      const kind = isDeadEnd(app.frame) ? 'dead end' : app.frame.event?.type;
      if (!app.player.isFast) seen.push(kind);
    }
    const held = seen.slice(seen.indexOf('dead end')).slice(0, 25);
    expect(held.slice(0, 15)).toEqual(Array(15).fill('dead end'));
    expect(held.at(-1)).toBe('undo');
    await play(30_000);
    expect(app.cursor.isAtEnd).toBe(true);
  },
);

test('a speed that the user has set is kept', async () => {
  const { app, play } = await pressPlay('', (app) => app.player.setSpeed(1));
  expect([await play(9500), app.player.speed, app.tab]).toEqual([10, 1, 'tree']);
});

test.each([
  ['step=0', 'code'],
  ['step=3&tab=none', 'none'],
  ['tab=none&layout=embed', 'none'],
])('Play at the link %s leaves its tab and its speed', async (fragment, tab) => {
  const { app, play } = await pressPlay(fragment);
  await play(8000);
  expect([app.tab, app.player.speed]).toEqual([tab, 2]);
});

test('a race ends soon after it is decided', () => {
  const lengths = [71_519, 8857, 513];
  const secondsTo = (end) => {
    let seconds = 0;
    for (let step = 0; step < end; seconds += 0.01) step += raceSpeed(step, lengths) / 100;
    return Math.round(seconds);
  };
  expect([secondsTo(8857), secondsTo(71_519)]).toEqual([8, 12]);
});
