import { dialogOf, menuOf, PHONE, show } from './classroom.ts';
import { expect, PAGE, PUZZLES, test } from './page.ts';

test.use({ reducedMotion: 'no-preference' });

const lessonBar = (page) => page.getByRole('navigation', { name: 'Lesson' });

/** A frame every tenth of a second is the fewest that play keeps its pace with. */
async function playUntil(page, isDone) {
  while (!(await isDone()))
    for (let frame = 0; frame < 10; frame++) await page.clock.fastForward(100);
}

test('with no link, the page says what backtracking is, with no code and few controls', async ({
  page,
  app,
}) => {
  await page.goto(PAGE);
  await expect(app.sentence).toHaveText(
    /Backtracking: .* undo .* no digit twice in a row, column or box/s,
  );
  await expect(page.getByRole('tabpanel')).toHaveCount(0);
  const controls = page.locator('button, input, select').filter({ visible: true });
  expect(await controls.count()).toBeLessThan(24);
  await expect(page.locator('button.primary')).toHaveText('Play');
  await expect(app.slider.locator('svg')).toHaveCount(0);

  await page.keyboard.press('Space');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Search tree');
  await expect(app.slider).toContainText('Depth of the search');
});

test('the tour has the learner act, and ends with the classic example solved @long', async ({
  page,
  app,
}) => {
  test.slow();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.goto(PAGE);
  await app.button('Show me how it works').click();
  await expect.poll(app.line).toBe(PUZZLES.small);
  for (let press = 0; press < 5; press++) await app.button('Step forward').click();
  await page.clock.runFor(1000);
  await expect(app.sentence).toContainText('Guess 1 in r1c1');
  await expect(lessonBar(page).locator('b')).toContainText('Its first guess is 1 in r1c1');
  for (const [next, answer, score] of [
    ['Next bookmark', app.button('3'), '1 of 1'],
    ['Go on', app.cell('r1c3'), '2 of 2'],
  ]) {
    await app.button(next).click();
    await expect(app.sentence).toContainText('?');
    await answer.click();
    await expect(page.getByText('Score:')).toContainText(score);
  }
  await page.reload();
  for (const stop of [4, 5, 6]) {
    await app.button('Next bookmark').click();
    await expect(lessonBar(page)).toContainText(`${stop} of 6`);
  }
  await playUntil(page, async () => (await app.step()) === 71_519);
  await expect(app.sentence).toContainText('Solved');
  await expect(lessonBar(page)).toContainText('the end of the tour');
  await app.button('Finish').click();
  await expect(lessonBar(page)).toHaveCount(0);
});

test('a lesson of the page’s own leaves the user’s bookmarks as they were', async ({
  page,
  app,
}) => {
  await show(app, { step: 28, mark: 'step:28;caption:Mine' });
  await app.teach('The 20-minute lesson');
  await expect(lessonBar(page)).toContainText('A digit must pass three checks');
  await page.reload();
  await app.button('Close the lesson').click();
  await app.button('Next bookmark').click();
  await expect(lessonBar(page)).toContainText('Mine');
});

test('any control takes over from Watch the whole run @long', async ({ page, app }) => {
  const speed = page.getByLabel('Speed');
  for (const takeOver of [
    () => app.button('Step forward').click(),
    () => app.slider.click(),
    () => page.keyboard.press('Home'),
  ]) {
    await show(app, { step: 500, tab: 'none' });
    await app.more('Watch the whole run');
    await expect(page.getByRole('tab', { selected: true })).toHaveText('Whole search');
    await expect(speed).toHaveAttribute('aria-valuetext', '1.3 steps a second');
    await takeOver();
    await expect(app.button('Play')).toBeVisible();
    await expect(speed).toHaveAttribute('aria-valuetext', '2 steps a second');
    await page.goBack();
    await app.expectStep(500);
  }
});

test('a click marks a cell and offers what can be done there, but gives nothing away', async ({
  page,
  app,
}) => {
  await show(app, { step: 28 });
  await app.cell('r5c5').click();
  await expect(menuOf(page)).toContainText('r5c5 is empty');
  await expect(app.grid.locator('[data-pointed]')).toHaveAttribute('data-pointed', '40');
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  await app.cell('r1c4').click();
  await app.button('Go to this guess').click();
  await app.expectStep(11);
  await expect(app.grid.locator('[data-pointed]')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('board, sentence and controls are in sight together', async ({ page, app }) => {
    for (const keys of [{}, { step: 28 }]) {
      await show(app, keys);
      for (const part of [
        app.grid,
        app.sentence,
        app.button('Play'),
        app.slider,
        page.getByLabel('Speed'),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
      const [sentence, controls] = await Promise.all(
        [app.sentence, page.getByLabel('Controls')].map((part) => part.boundingBox()),
      );
      expect(sentence.y + sentence.height).toBeLessThanOrEqual(controls.y);
    }
  });

  test('the table names its cells, and help speaks of taps', async ({ page, app }) => {
    await show(app, { step: 28 });
    expect((await page.getByRole('table').getByText('r3c8').boundingBox()).width).toBeGreaterThan(
      15,
    );
    await page.getByRole('button', { name: 'Help' }).tap();
    await expect(dialogOf(page).getByText('Tap a cell')).toBeInViewport();
  });

  test('Compare says at once that a board is doomed', async ({ page, app }) => {
    await show(app, { step: 28, view: 'compare' });
    await expect(page.getByText('already doomed')).toBeInViewport({ ratio: 1 });
  });
});

test('projectors, small laptops and embeds keep what matters in sight @long', async ({
  page,
  app,
}) => {
  async function at(width, height, keys) {
    await page.setViewportSize({ width, height });
    await show(app, keys);
  }
  await at(1024, 768, { tab: 'strategies' });
  await expect(app.button('Start the race')).toBeInViewport({ ratio: 1 });
  await at(390, 800, { tab: 'strategies', step: 1 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(app.button('Start the race')).toBeInViewport({ ratio: 1 });

  await at(1024, 768, { layout: 'present', step: 28 });
  expect((await app.grid.boundingBox()).width).toBeGreaterThan(470);
  await at(700, 560, { layout: 'embed', step: 28 });
  await expect(page.getByRole('tabpanel')).toBeInViewport({ ratio: 0.99 });
  await at(1366, 650, { language: 'java', step: 28 });
  for (const value of ['row=0, col=6 (r1c7)', 'digit=6', 'at r3c8'])
    await expect(page.getByText(value, { exact: true }).filter({ visible: true })).toBeInViewport({
      ratio: 1,
    });

  await page.keyboard.press('ArrowLeft');
  const badge = await page.getByText('Rewinding time').boundingBox();
  const board = await app.grid.boundingBox();
  expect(badge.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
});
