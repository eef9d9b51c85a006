import { keysOf, show, SIXTEEN } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);
const fontSize = (text) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

async function fromMore(app, name) {
  await app.button('More').click();
  await app.button(name).click();
}

test('Present has one slim bar, and ten controls at most with a lesson’s', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await show(app, { step: 80, layout: 'present', tab: 'code', lesson: 'guide' });
  const controls = page.locator('button, select, input, [role=slider]').filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(10);
  expect((await page.getByRole('region', { name: 'Controls' }).boundingBox()).height).toBeLessThan(
    50,
  );
});

test('Present fills the screen, keeps the chosen panel and puts the rest away', async ({
  page,
  app,
}) => {
  await show(app, { step: 28, tab: 'stack' });
  await app.teach('Present');
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(app.button('Teach')).toBeHidden();
  await expect(page.getByRole('tabpanel', { name: 'Call stack' })).toBeVisible();
  expect((await app.grid.boundingBox()).height).toBeGreaterThan(540);

  await app.button('More').click();
  await page.getByRole('combobox', { name: 'Panel' }).selectOption('None');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  expect(await fontSize(app.sentence)).toBeGreaterThanOrEqual(28);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('banner')).toBeVisible();
  await expect.poll(() => isFullScreen(page)).toBe(false);
  await app.expectStep(28);
});

test('a clicker’s keys work wherever the focus is @long', async ({ page, app }) => {
  await show(app, { puzzle: PUZZLES.small, step: 28, layout: 'present', tab: 'code' });
  await expect(app.slider).toHaveAttribute('aria-valuemax', '91');
  const stops = page.locator('button, select, input, [tabindex="0"]').filter({ visible: true });
  expect(await stops.count()).toBeGreaterThan(6);
  for (const stop of await stops.all()) {
    await stop.focus();
    for (const key of ['PageDown', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await app.expectStep(31);
    for (const key of ['PageUp', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
    await app.expectStep(28);
  }
  await expect(page.getByRole('tabpanel', { name: 'Code' })).toBeVisible();
});

test('the blank-screen key covers everything, and the next key only uncovers it', async ({
  page,
  app,
}) => {
  await show(app, { step: 28, layout: 'present' });
  const cover = app.button('Show the screen again');
  for (const [blank, back] of [
    ['b', 'b'],
    ['.', 'PageDown'],
    ['B', 'Escape'],
  ]) {
    await page.keyboard.press(blank);
    await expect(cover).toHaveCSS('background-color', 'rgb(0, 0, 0)');
    expect(await cover.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    await page.keyboard.press(back);
    await expect(cover).toBeHidden();
  }
  await page.keyboard.press('PageDown');
  await app.expectStep(29);

  await app.button('Play').click();
  await page.keyboard.press('b');
  await cover.click();
  await expect(app.button('Play')).toBeVisible();
});

test('the blank-screen key covers an open menu too', async ({ page, app }) => {
  await show(app, { layout: 'present' });
  await page.keyboard.press('g');
  await page.keyboard.press('Tab');
  await page.keyboard.press('b');
  await expect(app.button('Show the screen again')).toBeVisible();
  await expect(page.getByLabel('Go to step')).toBeHidden();
});

test('B answers a question on a 16×16, and the full stop still blanks the screen', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: SIXTEEN, step: 8, layout: 'present', predict: 'on' });
  await expect(app.button('B')).toBeVisible();
  await page.keyboard.press('b');
  await expect(page.getByText('Score:')).toHaveText('Score: 0 of 1');
  await expect(app.button('Show the screen again')).toBeHidden();
  await page.keyboard.press('.');
  await expect(app.button('Show the screen again')).toBeVisible();
});

test('the clicker can move by bookmark', async ({ page, app }) => {
  await show(app, { layout: 'present' });
  await fromMore(app, 'By bookmark');
  await expect(page.getByTitle('First undo')).toBeAttached();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('First refusal by a row')).toBeVisible();
  await app.expectStep(7);
  await fromMore(app, 'By step');
  await page.keyboard.press('PageDown');
  await app.expectStep(8);
});

test('on a 1024×768 projector the code is large, and a tab shows one part at a time @long', async ({
  page,
  app,
}) => {
  const present = (keys) => show(app, { layout: 'present', ...keys });
  const sizeOf = (name) =>
    page
      .getByLabel(name)
      .first()
      .evaluate((list) => parseFloat(getComputedStyle(list).fontSize));
  await page.setViewportSize({ width: 1024, height: 768 });
  await present({ step: 28 });
  expect(await sizeOf('Listing')).toBeGreaterThan(17);
  await present({ step: 29, stage: 'panel' });
  expect(await sizeOf('Listing')).toBeGreaterThan(25);
  await present({ problem: 'queens', tab: 'template' });
  await expect(page.getByLabel('The listing of')).toHaveCount(2);
  expect(await sizeOf('The listing of')).toBeGreaterThan(17);

  await present({ puzzle: PUZZLES.small, tab: 'cost' });
  await app.button('By empty cells').click();
  await expect(page.getByRole('figure').getByRole('group')).toHaveCount(1);
  await page.keyboard.press('t');
  await expect(app.button('Start the race')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Steps' })).toHaveCount(0);

  await app.open({ layout: 'present', lesson: 'guide', stop: 5 });
  await app.button('Next bookmark').click();
  await expect(page.getByRole('button', { name: 'What if' })).toBeInViewport({ ratio: 1 });
});

test('a reload comes back to the same step and mode', async ({ page, app }) => {
  await show(app, { step: 28, tab: 'tree' });
  await page.keyboard.press('p');
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.keyboard.press('PageDown');
  await fromMore(app, 'By bookmark');
  await expect
    .poll(() => Object.fromEntries(keysOf(page.url())))
    .toMatchObject({ step: '29', clicker: 'mark' });
  await page.reload();
  await app.expectStep(29);
  await app.button('More').click();
  await expect(app.button('By bookmark')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('tabpanel', { name: 'Search tree' })).toBeVisible();
  await app.button('Full screen').click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
});
