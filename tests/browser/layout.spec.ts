import { dialogOf, furnish, PHONE, popupOf, POPUPS, show, SIXTEEN } from './classroom.ts';
import { expect, longUnless, PUZZLES, test } from './page.ts';

async function expectPopupsToFit(page, app, puzzle, how) {
  await furnish(page, app, puzzle);
  for (const [name, path] of Object.entries(POPUPS)) {
    for (const button of path) await button(page)[how]();
    await expect.soft(popupOf(page), name).toBeInViewport({ ratio: 1 });
    const sideways = await popupOf(page).evaluate((popup) => popup.scrollWidth - popup.clientWidth);
    expect.soft(sideways, name).toBe(0);
    await page.keyboard.press('Escape');
  }
}

test('every menu and dialog fits 1280×720 @long', ({ page, app }) =>
  expectPopupsToFit(page, app, SIXTEEN, 'click'));

test('a dialog that grows leaves its buttons where they were', async ({ page, app }) => {
  await show(app, {});
  await app.puzzles('Paste or open…');
  const close = dialogOf(page).getByRole('button', { name: 'Close' });
  const before = await close.boundingBox();
  await dialogOf(page).getByRole('textbox').fill('12345');
  await dialogOf(page).getByRole('button', { name: 'Open this text' }).click();
  await expect(dialogOf(page).getByRole('alert')).toBeVisible();
  expect(await close.boundingBox()).toEqual(before);
});

test.describe('at 360 px', () => {
  test.use(PHONE);

  test('every menu and dialog fits @long', ({ page, app }) =>
    expectPopupsToFit(page, app, SIXTEEN, 'tap'));

  for (const [name, puzzle, cell] of [
    ['9×9', PUZZLES.classic, 'r1c3'],
    ['16×16', SIXTEEN, 'r16c16'],
  ]) {
    test(`a ${name} is stepped, scrubbed and compared by touch${longUnless(name === '9×9')}`, async ({
      page,
      app,
    }) => {
      await show(app, { puzzle });
      for (const part of [app.grid, app.sentence]) await expect(part).toBeInViewport({ ratio: 1 });
      await app.button('Step forward').tap();
      await app.expectStep(1);
      await app.slider.tap();
      await expect.poll(app.step).toBeGreaterThan(1);
      await app.button('Go to the start').tap();
      await app.expectStep(0);
      await app.cell(cell).tap();
      await app.button('Compare its digits').tap();
      await expect(app.sentence).toContainText(cell);
      await expect(page.getByRole('grid')).toHaveCount(2);
    });
  }
});

const LIGHT = 'rgb(246, 245, 241)';
const DARK = 'rgb(17, 21, 29)';
const expectPaper = (page, colour) =>
  expect(page.locator('body')).toHaveCSS('background-color', colour);

test('the theme follows the system until one is chosen, which is saved', async ({ page, app }) => {
  await show(app, {});
  await expectPaper(page, LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectPaper(page, DARK);
  await page.keyboard.press('?');
  await app.button('Light').click();
  await page.getByLabel('Single-letter keys').uncheck();
  await page.reload();
  await expectPaper(page, LIGHT);
  for (const key of ['d', 'ArrowRight']) await page.keyboard.press(key);
  await app.expectStep(1);
});

test('the page works where storage is blocked', async ({ page, app }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await show(app, { step: 28 });
  await page.keyboard.press('?');
  await app.button('Dark').click();
  await expectPaper(page, DARK);
});
