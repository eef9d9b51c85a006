import { expect, PUZZLES, spendAllowance, test } from './page.ts';

const BILLIONTH_BOARD =
  '85796431242617398593182564721358749668423915..9.......5......73..2.1........4...9';
const OUT_OF_REACH = 10 ** 15;
const FAR = 100_000;
const COUNT_MS = 150_000;

/** The clock runs until it is paused, and cannot pause in the past. */
const stopTime = (page) => page.clock.pauseAt(Date.now() + 3_600_000);
const counted = async (app) => Number(await app.slider.getAttribute('aria-valuemax'));

// Counting a billion steps takes seconds, but far longer on a busy machine, so it is done once.
test('a link to step 1,000,000,000 opens, and every tab works there', async ({ app, page }) => {
  test.setTimeout(2 * COUNT_MS);
  const tab = (name) => page.getByRole('tab', { name }).click();
  const open = (step) => app.open({ puzzle: PUZZLES.antiBruteForce, step });
  await open(1e9);
  await app.expectStep(1e9, COUNT_MS);
  expect(await app.line()).toBe(BILLIONTH_BOARD);

  await test.step('Code', async () => {
    await expect(page.locator('[aria-current=step]')).toContainText('if in_row');
    await expect(page.getByRole('tabpanel')).toContainText('row=4, col=8 (r5c9)');
    await app.button('Step back').click();
    await app.expectStep(1e9 - 1);
    await app.button('Step forward').click();
    await app.expectStep(1e9);
  });

  await test.step('Call stack, and stepping over a call', async () => {
    await tab('Call stack');
    const calls = page.getByRole('button', { name: /^Call \d+,/ });
    await expect(calls).toHaveCount(36);
    await calls.nth(34).click();
    await app.expectStep(864_326_654);
    await open(196_512_765);
    await app.expectStep(196_512_765);
    await page.keyboard.press('o');
    await app.expectStep(492_697_382);
    await page.keyboard.press('O');
    await app.expectStep(196_512_765);
  });

  await test.step('Search tree', async () => {
    await open(1e9);
    await app.expectStep(1e9);
    await tab('Search tree');
    const tree = page.getByRole('group', { name: 'Search tree' });
    await expect(tree.getByRole('button', { name: /^7 in r5c9,/ })).toBeInViewport();
  });

  await test.step('the end, and Strategies', async () => {
    await open(OUT_OF_REACH);
    await app.expectStep(1_223_252_978, COUNT_MS);
    await expect(app.sentence).toContainText('Solved.');
    await open(1e9);
    await app.expectStep(1e9);
    await tab('Strategies');
    await expect(page.getByText('Solved at 868,120')).toBeVisible({ timeout: COUNT_MS });
  });
});

test('a hard puzzle does not freeze the tab: it plays while it is counted', async ({
  app,
  page,
}) => {
  await stopTime(page);
  await app.open({ puzzle: PUZZLES.endless, step: 10 });
  await app.expectStep(10);
  await app.button('Play').click();
  await page.clock.runFor(16);
  await app.expectStep(11);
  await page.clock.runFor(512);
  await app.expectStep(12);
  await app.more('Rewind');
  await page.clock.runFor(16);
  await app.expectStep(11);
  await app.button('Stop counting').click();
  await expect(app.button('Keep counting')).toBeVisible();
});

test('a step not yet counted shows progress, and can be cancelled', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.endless, step: OUT_OF_REACH });
  const progress = page.getByRole('progressbar', { name: 'Counting to step' });
  const done = async () => Number(await progress.getAttribute('value'));
  await expect.poll(done).toBeGreaterThan(await done());
  await app.button('Cancel').click();
  await expect(progress).toBeHidden();
  await expect(page).toHaveURL(/step=0$/);
  await app.button('Step forward').click();
  await app.expectStep(1);
});

/** Runs in the page. The count does not begin until `startCounting` is called. */
function holdCounting() {
  const started = new Promise((resolve) => (window.startCounting = resolve));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    started.then(() => postMessage.apply(this, args));
  };
}

for (const [key, isRight] of [
  ['r', (step) => step > FAR - 100 && step < FAR],
  ['Space', (step) => step > FAR],
  ['ArrowLeft', (step) => step === FAR - 1],
]) {
  test(`${key} waits for a step that is being counted to, and acts from there @long`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(holdCounting);
    await app.open({ puzzle: PUZZLES.endless, step: FAR });
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`step=${FAR}`));
    await page.evaluate(() => window.startCounting());
    await expect.poll(async () => isRight(await app.step())).toBe(true);
  });
}

test('Share waits for the step too, and Stop counting gives it up', async ({ app, page }) => {
  await app.open({ puzzle: PUZZLES.endless, step: OUT_OF_REACH });
  await app.button('Share').click();
  await expect(page.getByLabel('Link to this step')).toHaveValue(
    new RegExp(`step=${OUT_OF_REACH}`),
  );
  await expect(page.getByRole('dialog')).toContainText('Its picture comes when that is reached');
  await expect(app.button('Save PNG')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await app.button('Stop counting').click();
  await expect(app.button('Keep counting')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('an endless run rests, keeps counting if asked, and is never called unsolvable', async ({
  app,
  page,
}) => {
  await app.open({ puzzle: PUZZLES.endless, step: 1 });
  await app.expectStep(1);
  await spendAllowance(page);
  await expect(app.button('Keep counting')).toBeVisible();
  await expect(page.getByTitle('Go to a step')).toContainText(/of at least [\d,]+ steps/);

  const first = await counted(app);
  await app.button('Go to the end').click();
  await app.expectStep(first);
  await expect(page.getByRole('note')).toContainText('the last step counted so far');
  await expect(page.locator('body')).not.toContainText(/no solution|unsolvable/i);
  await app.button('Step forward').click();
  await app.expectStep(first + 1);

  await app.button('Keep counting').click();
  await expect.poll(() => counted(app)).toBeGreaterThan(first + 10_000);
  await expect(app.button('Keep counting')).toBeVisible();
});
