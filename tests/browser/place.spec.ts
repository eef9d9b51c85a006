import { CLIPBOARD, drop, keysOf, menuOf, paste, puzzleButton, show, SIX } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

test.use(CLIPBOARD);

const THREE_MARKS = ['step:60;caption:A', 'step:28;caption:B', 'step:300;caption:C'].map((mark) => [
  'mark',
  mark,
]);
const lessonBar = (page) => page.getByRole('navigation', { name: 'Lesson' });
const captions = (page) =>
  keysOf(page.url())
    .getAll('mark')
    .map((mark) => mark.split('caption:')[1]);

test('a view is found as it was left, by its button or by Back, even after a reload', async ({
  page,
  app,
}) => {
  await show(app, { algorithm: 'fewest-options', step: 500 });
  await app.button('Validate').click();
  await app.expectStep(0);
  await page.reload();
  await app.button('Solve').click();
  await app.expectStep(500);
  await expect(page).toHaveURL(/fewest-options&step=500/);
  await page.goBack();
  await expect(app.button('Validate')).toHaveAttribute('aria-current', 'true');
  await page.goBack();
  await app.expectStep(500);
});

test('a puzzle keeps its title through Back and a reload', async ({ page, app }) => {
  await show(app, {});
  await drop(app.grid, {
    name: 'two.csv',
    content: `Grid 30,${PUZZLES.unsolvable}\nGrid 31,${PUZZLES.endless}`,
  });
  await app.button('Puzzle 1. Grid 30').click();
  await puzzleButton(page).click();
  await app.button('Your 2 puzzles…').click();
  await app.button('Puzzle 2. Grid 31').click();
  await expect(puzzleButton(page)).toHaveText('Grid 31');
  await page.goBack();
  await expect(puzzleButton(page)).toHaveText('Grid 30');
  await page.reload();
  await expect(puzzleButton(page)).toHaveText('Grid 30');
});

test('Enter takes a seed, and the new puzzle is named by it', async ({ page, app }) => {
  await show(app, { algorithm: 'look-ahead' });
  await puzzleButton(page).click();
  await app.button('New puzzle…').click();
  await page.getByLabel('Seed').fill('77');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/title=Seed.*algorithm=in-order/);
  await page.reload();
  await expect(puzzleButton(page)).toHaveText('Seed 77 (9×9, some)');
});

test('a pasted link opens with its step and its lesson, and Back has the old one', async ({
  page,
  app,
}) => {
  await show(app, { step: 28, mark: 'step:28;caption:Mine' });
  await paste(page, `https://course.test/#v=1&puzzle=${SIX}&step=9&mark=step:9;caption:Theirs`);
  await app.expectStep(9);
  await expect(lessonBar(page)).toContainText('Theirs');
  await page.goBack();
  await app.expectStep(28);
  await expect(lessonBar(page)).toContainText('Mine');
});

test('an embed is still an embed after presenting', async ({ page, app }) => {
  await show(app, { layout: 'embed' });
  await page.keyboard.press('p');
  await expect(app.button('More')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/layout=embed/);
  await expect(page.getByRole('banner')).toHaveCount(0);
});

test.describe('a lesson', () => {
  test('keeps its stop through a step, a reload and a trial @long', async ({ page, app }) => {
    await show(app, [...THREE_MARKS.toSpliced(1, 0, ['mark', 'step:0;view:compare;caption:X'])]);
    await page.keyboard.press(']');
    await page.keyboard.press('ArrowRight');
    await app.expectStep(61);
    await page.keyboard.press(']');
    await expect(lessonBar(page)).toContainText('2 of 4');
    await page.reload();
    await app.button('Watch it fail').click();
    await expect(page).toHaveURL(/guess=.*stop=2/);
    await page.reload();
    await app.button('Next bookmark').click();
    await app.expectStep(28);
  });

  test('takes a new bookmark last, and lets one be renamed and moved down', async ({
    page,
    app,
  }) => {
    await show(app, THREE_MARKS);
    await page.keyboard.press('m');
    await page.getByLabel('Caption', { exact: true }).fill('D');
    await page.keyboard.press('Enter');
    await app.button('Move down: A').click();
    await app.button('Caption and note: C').click();
    await page.keyboard.type('Third');
    await page.keyboard.press('Enter');
    await expect.poll(() => captions(page)).toEqual(['B', 'A', 'Third', 'D']);
    await expect(menuOf(page)).toBeVisible();
  });

  test('by bookmark, the arrows change the stop, and with Shift they take one step', async ({
    page,
    app,
  }) => {
    await show(app, [...THREE_MARKS, ['layout', 'present'], ['clicker', 'mark']]);
    for (const [key, step] of [
      ['ArrowRight', 60],
      ['Shift+ArrowLeft', 59],
      ['ArrowRight', 28],
    ]) {
      await page.keyboard.press(key);
      await app.expectStep(step);
    }
  });

  test('M pauses play, so that the step that was seen is the one saved', async ({ page, app }) => {
    await show(app, {});
    await page.keyboard.press('Space');
    await expect.poll(app.step).toBeGreaterThan(0);
    await page.keyboard.press('m');
    await expect(app.button('Play')).toBeVisible();
    const step = await app.step();
    await app.button('Add bookmark').click();
    await expect(page).toHaveURL(new RegExp(`;step:${step};`));
  });
});
