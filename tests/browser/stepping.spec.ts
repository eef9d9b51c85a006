import { expect, PUZZLES, test } from './page.ts';

const SOLUTION =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const attribute = (locator, name) =>
  locator.evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), name);
const overlays = (app) => attribute(app.grid.locator('[data-overlay]'), 'data-result');

async function openAt(app, step, keys = {}) {
  await app.open({ step, ...keys });
  await app.expectStep(step);
}

/** Presses each key or button in turn, and waits for the step that goes with it. */
async function walk(app, press, moves) {
  for (const [name, step] of moves) {
    await press(name);
    await app.expectStep(step);
  }
}

test('the buttons step and go to either end, with live totals', async ({ app, page }) => {
  await openAt(app, 4);
  expect(await app.line()).toBe(PUZZLES.classic);
  await app.button('Step forward').click();
  await expect(app.cell('r1c3')).toHaveAttribute('data-digit', '1');
  await app.button('Step back').click();
  await expect(app.cell('r1c3')).toHaveAttribute('data-digit', '');
  await app.button('Go to the end').click();
  await expect.poll(app.line).toBe(SOLUTION);
  await expect(page.getByTitle('Go to a step')).toHaveText(
    'Step 71,519 of 71,519 4,208 guesses · 4,157 undos',
  );
  await app.button('Go to the start').click();
  await expect.poll(app.line).toBe(PUZZLES.classic);
});

test('the keys step, lose no quick press, and are listed under ?', async ({ app, page }) => {
  await openAt(app, 0);
  const keys = { ArrowRight: 1, PageDown: 2, ArrowLeft: 1, PageUp: 0, End: 71_519, Home: 0 };
  await walk(app, (key) => page.keyboard.press(key), Object.entries(keys));
  for (let press = 0; press < 20; press++) await page.keyboard.press('ArrowRight');
  await app.expectStep(20);
  await page.keyboard.press('?');
  const listed = ['Space', 'R', '→', 'PageDown', '←', 'PageUp', 'End', 'Home', 'G', '?'];
  await expect(page.getByRole('dialog').locator('kbd')).toContainText(listed);
  await page.keyboard.press('End');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('ArrowLeft');
  await app.expectStep(19);
});

test('goes to a step by its number, and refuses what is not one', async ({ app, page }) => {
  await openAt(app, 0);
  await page.keyboard.press('g');
  const field = page.getByLabel('Go to step');
  await expect(field).toBeFocused();
  await field.fill('-3');
  await field.press('Enter');
  await expect(app.alert).toContainText('“-3” can’t be used');
  await field.fill('12,345');
  await field.press('Enter');
  await app.expectStep(12_345);
  await page.keyboard.press('ArrowRight');
  await app.expectStep(12_346);
});

test('the scrubber follows a drag, even off its ends, until let go', async ({ app, page }) => {
  await openAt(app, 1);
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
  const { x, y, width, height } = await app.slider.boundingBox();
  const moveTo = (share) => page.mouse.move(x + share * width, y + height / 2, { steps: 4 });
  const share = async () => (await app.step()) / 71_519;
  await moveTo(0.25);
  await page.mouse.down();
  await expect.poll(share).toBeCloseTo(0.25);
  await moveTo(0.75);
  await expect.poll(share).toBeCloseTo(0.75);
  await moveTo(1.05);
  await app.expectStep(71_519);
  await page.mouse.move(1, 300);
  await page.mouse.up();
  await app.expectStep(0);
  await moveTo(0.5);
  await page.keyboard.press('ArrowUp');
  await app.expectStep(1);
});

test('after an undo the table tells refused from led nowhere', async ({ app, page }) => {
  await openAt(app, 62);
  const rows = page.getByRole('table', { name: 'Digits and checks for r1c7' }).getByRole('row');
  const inRow = ['r1c3', 'r1c4', 'r1c2', 'r1c6', 'r1c1', '', 'r1c5', 'led nowhere', ''];
  await expect(rows.nth(1).getByRole('cell')).toHaveText(inRow);
  await expect(rows.nth(3).getByRole('cell').nth(5)).toHaveText('r3c8');
});

test('a check’s highlights do not stay behind after a jump', async ({ app, page }) => {
  await openAt(app, 28);
  await expect.poll(() => overlays(app)).toEqual(['pass', 'pass', 'fail']);
  expect(await attribute(app.grid.locator('[data-clash]'), 'data-clash')).toEqual(['25']);
  await page.keyboard.press('End');
  await app.expectStep(71_519);
  await expect(app.grid.locator('[data-overlay], [data-clash], [data-focus]')).toHaveCount(0);
});

test('a step looks the same when reached backwards @long', async ({ app, page }) => {
  const look = async () => [await app.grid.innerHTML(), await page.locator('main').ariaSnapshot()];
  for (const step of [28, 33, 59, 60]) {
    const reach = async (from, key) => {
      await openAt(app, from);
      await page.keyboard.press(key);
      await app.expectStep(step);
      await expect(app.grid.locator('[data-focus]')).toBeVisible();
      return look();
    };
    expect(await reach(step + 1, 'ArrowLeft')).toEqual(await reach(step - 1, 'ArrowRight'));
  }
});

test('placing, a dead end and an undo each animate, unless motion is reduced', async ({
  app,
  page,
}) => {
  const names = new Set();
  for (const [step, state] of Object.entries({ 47: 'placed', 59: 'dead-end', 60: 'undone' })) {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openAt(app, step);
    const mark = app.grid.locator(`[data-focus=${state}]`);
    await expect(mark).toHaveCSS('animation-duration', '0.3s');
    names.add(await mark.evaluate((element) => getComputedStyle(element).animationName));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(mark).toHaveCSS('animation-name', 'none');
  }
  expect([...names].filter((name) => name !== 'none')).toHaveLength(3);
});

test('larger steps stop at each digit, or at each placement and undo @long', async ({ app }) => {
  const click = (name) => app.button(`Step ${name}`).click();
  const forward = (...steps) => steps.map((step) => ['forward', step]);
  await openAt(app, 19);
  await app.stepBy('By digit');
  await walk(app, click, [...forward(21, 22, 23, 24, 25, 28, 29, 33), ['back', 29]]);
  await app.stepBy('By guess');
  await walk(app, click, [...forward(33, 47, 60, 62), ['back', 60], ['back', 47]]);
});

test('jumps go to dead ends, over a call and out of one, both ways', async ({ app, page }) => {
  const keys = ['o', 'O', 'd', 'd', 'D', 'U', 'u'];
  const buttons = ['Step over', 'Step over, backwards', 'Next dead end', 'Next dead end'];
  buttons.push('Previous dead end', 'Step out, backwards', 'Step out');
  const moves = (names) => [62, 33, 59, 61, 59, 47, 62].map((step, at) => [names[at], step]);
  await openAt(app, 33);
  await walk(app, (key) => page.keyboard.press(key), moves(keys));
  await openAt(app, 33);
  await app.button('Step size and jumps').click();
  await walk(app, (name) => app.button(name).click(), moves(buttons));
});

const TELLING_STEPS = {
  'in-order': [1, 2, 5, 28, 59, 60, 61, 6, 40_000, 71_518, 71_519],
  'fewest-options': [1, 2, 100, 512, 513],
  'three-pass': [1, 2, 50, 117, 118],
  'seen-set': [1, 2, 4, 120, 121],
};

test('nothing moves about between the steps of an algorithm @long', async ({ app, page }) => {
  const panel = page.getByRole('region', { name: 'Panel' });
  const card = page.locator('main .card').first();
  const parts = [app.grid, app.sentence, card, panel, app.slider, app.button('Step forward')];
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  for (const [algorithm, steps] of Object.entries(TELLING_STEPS)) {
    await openAt(app, 0, { algorithm });
    await expect(app.slider).toHaveAttribute('aria-valuemax', String(steps.at(-1)));
    const first = await boxes();
    for (const step of steps) {
      await openAt(app, step, { algorithm });
      expect(await boxes(), `${algorithm}, step ${step}`).toEqual(first);
    }
  }
});
