import { expect, test } from './page.ts';

test.use({ reducedMotion: 'no-preference' });

// The page's time stands still in these tests, and passes only when they say so.
test.beforeEach(({ page }) => page.clock.pauseAt(Date.now() + 3_600_000));

const ONE_FRAME = 16;
/** A step at the opening speed of two a second, in whole frames. */
const ONE_STEP = 32 * ONE_FRAME;

async function openAt(app, step, keys = {}) {
  await app.open({ step, ...keys });
  await app.expectStep(step);
}

/** Play takes its first step at once, and then one every half second. */
async function expectPlay(app, page, steps) {
  for (const [order, step] of steps.entries()) {
    await page.clock.runFor(order === 0 ? ONE_FRAME : ONE_STEP);
    await app.expectStep(step);
  }
}

async function expectPausedAt(app, page, step) {
  await expect(app.button('Play')).toBeVisible();
  await page.clock.runFor(3 * ONE_STEP);
  // A step by hand waits behind any that play has asked for.
  await app.button('Step forward').click();
  await app.expectStep(step + 1);
}

test('plays and pauses, by button and by Space', async ({ app, page }) => {
  await openAt(app, 1);
  await app.button('Play').click();
  await expectPlay(app, page, [2, 3]);
  await app.button('Pause').click();
  await expectPausedAt(app, page, 3);
  await page.keyboard.press('Space');
  await expectPlay(app, page, [5, 6]);
  await page.keyboard.press('Space');
  await expectPausedAt(app, page, 6);
});

test('plays backwards, and stops at the start', async ({ app, page }) => {
  await openAt(app, 3);
  await app.more('Rewind');
  await expectPlay(app, page, [2, 1, 0]);
  await expectPausedAt(app, page, 0);
});

test('stepping back over a placement shows time rewinding, and no undo', async ({ app, page }) => {
  const badge = page.getByText('Rewinding time');
  const focus = app.grid.locator('[data-focus]');
  await openAt(app, 47);
  await app.button('Step back').click();
  await expect(app.cell('r1c8')).toHaveAttribute('data-digit', '');
  await expect(badge).toBeVisible();
  await expect(focus).toHaveAttribute('data-focus', 'trying');
  await expect(focus).toHaveCSS('animation-duration', '0s');
  await page.clock.runFor(2000);
  await expect(badge).toBeHidden();

  await openAt(app, 59);
  await app.button('Step forward').click();
  await expect(focus).toHaveAttribute('data-focus', 'undone');
  await expect(badge).toBeHidden();
});

test('the speed slider works during play', async ({ app, page }) => {
  await openAt(app, 1);
  await app.button('Play').click();
  await expectPlay(app, page, [2, 3]);
  await page.getByLabel('Speed').fill('100');
  await page.clock.runFor(ONE_FRAME);
  // The top speed takes five seconds over the whole run.
  await app.expectStep(3 + Math.floor((71_519 / 5000) * ONE_FRAME));
  await expect(app.button('Pause')).toBeVisible();
});

test('speed is logarithmic, from one step in two seconds, and has keys', async ({ app, page }) => {
  const speed = page.getByLabel('Speed');
  const expectSpeed = (text) => expect(speed).toHaveAttribute('aria-valuetext', text);
  await openAt(app, 1);
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
  await speed.fill('50');
  await expectSpeed(/^8[45][ .]/);
  await speed.fill('0');
  await expectSpeed('0.5 steps a second');
  for (const key of ['-', '+', '+', '+', '-']) await page.keyboard.press(key);
  await expectSpeed('2 steps a second');
});
