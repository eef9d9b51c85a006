// Each view is opened once, and is checked on a desktop, by axe and on a phone.
import { chunks } from '../../src/sudoku/lists.ts';
import { expectNoViolation } from './axe.ts';
import { PHONE, showView, SIXTEEN, VIEWS } from './classroom.ts';
import { expect, test } from './page.ts';

const DESKTOP = { width: 1280, height: 720 };
const MAIN_VIEWS = [
  'the first visit',
  'the code',
  'the search tree',
  'the tally',
  'the comparison',
  'a question',
  'presenting',
  'four queens',
];

const pageSize = (page) =>
  page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    height: document.documentElement.scrollHeight,
  }));

async function expectToFitDesktop(page, app) {
  expect.soft(await pageSize(page)).toEqual(DESKTOP);
  for (const part of [app.grid, app.sentence, app.slider, app.button('Play')])
    await expect.soft(part).toBeInViewport({ ratio: 1 });
  const spill = await page
    .getByRole('main')
    .evaluate((main) => main.scrollHeight - main.clientHeight);
  expect.soft(spill).toBe(0);
}

async function expectToFitPhone(page, app) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.setViewportSize(PHONE.viewport);
  await page.waitForFunction(() => matchMedia('(hover: none)').matches);
  // Charts learn their new width a frame later.
  await expect.poll(async () => (await pageSize(page)).width).toBe(360);
  expect.soft((await app.grid.boundingBox()).width).toBeGreaterThan(320);
  await expect.soft(app.button('Play')).toBeInViewport({ ratio: 1 });
  await tools.send('Emulation.setTouchEmulationEnabled', { enabled: false });
  await page.setViewportSize(DESKTOP);
}

async function expectInOrder(page, app, name) {
  const keys = VIEWS[name];
  await showView(page, app, keys);
  await expectToFitDesktop(page, app);
  // A 16×16 has the same markup, and three times as much of it, so for axe one stands for all.
  if (keys.puzzle !== SIXTEEN || name === 'a 16×16') await expectNoViolation(page, name);
  await expectToFitPhone(page, app);
}

const OTHER_VIEWS = Object.keys(VIEWS).filter((name) => !MAIN_VIEWS.includes(name));

// To load the page and axe takes longer than to check a view, so several share them.
for (const [title, names] of [
  ['the main views are in order', MAIN_VIEWS],
  ...chunks(OTHER_VIEWS, 8).map((names) => [`${names.join(', ')} are in order @long`, names]),
]) {
  test(title, async ({ page, app }) => {
    test.slow();
    for (const name of names) await test.step(name, () => expectInOrder(page, app, name));
  });
}
