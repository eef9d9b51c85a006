// Each view is opened once, and is checked on a desktop, by axe and on a phone.
import { expectNoViolation } from './axe.ts';
import { PHONE, showView, SIXTEEN, VIEWS } from './classroom.ts';
import { expect, longUnless, test } from './page.ts';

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
  expect.soft(await pageSize(page)).toEqual({ width: 1280, height: 720 });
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
}

for (const [name, keys] of Object.entries(VIEWS)) {
  // A 16×16 has the same markup, and three times as much of it, so for axe one stands for all.
  const needsAxe = keys.puzzle !== SIXTEEN || name === 'a 16×16';
  test(`${name} is in order${longUnless(MAIN_VIEWS.includes(name))}`, async ({ page, app }) => {
    await showView(page, app, keys);
    await expectToFitDesktop(page, app);
    if (needsAxe) await expectNoViolation(page, name);
    await expectToFitPhone(page, app);
  });
}
