import { drop, keysOf, MARKUP, menuOf, show } from './classroom.ts';
import { expect, landmarks, PUZZLES, test } from './page.ts';

const captionOf = (page) => page.getByRole('navigation', { name: 'Lesson' }).locator('b');
const marksIn = (page) => keysOf(page.url()).getAll('mark');

async function mark(page, caption) {
  await page.keyboard.press('m');
  await expect(page.getByLabel('Caption', { exact: true })).toBeFocused();
  await page.getByLabel('Caption', { exact: true }).fill(caption);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(captionOf(page)).toHaveText(caption);
}

test('a lesson across puzzles and views is one address', async ({ page, app, context }) => {
  const captions = ['A guess; 100% & more: #1, “é”', MARKUP, 'Two digits', 'A validator'];
  await show(app, { step: 28 });
  await mark(page, captions[0]);
  await drop(app.grid, PUZZLES.small);
  await expect.poll(app.line).toBe(PUZZLES.small);
  await page.keyboard.press('d');
  await app.expectStep(19);
  await mark(page, captions[1]);
  await app.compare('r2c2');
  await mark(page, captions[2]);
  await app.button('Validate').click();
  await mark(page, captions[3]);
  await expect.poll(() => marksIn(page)).toHaveLength(4);

  const other = await context.newPage();
  const student = landmarks(other);
  await other.goto(page.url());
  await expect(captionOf(other)).toHaveText(captions[3]);
  for (const [index, view, step, cells] of [
    [2, 'Compare', 19, 16],
    [1, 'Solve', 19, 16],
    [0, 'Solve', 28, 81],
  ]) {
    await other.keyboard.press('[');
    await student.expectStep(step);
    await expect(captionOf(other)).toHaveText(captions[index]);
    await expect(student.button(view)).toHaveAttribute('aria-current', 'true');
    expect(await student.line()).toHaveLength(cells);
  }
  await student.teach('Bookmarks');
  await expect(menuOf(other)).toContainText(MARKUP);
  await expect(other.locator('img')).toHaveCount(0);
  await student.button('Next mark').click();
  await student.expectStep(19);
});

test('marks show on the scrubber, and can be reordered and removed', async ({ page, app }) => {
  await show(app, [
    ['puzzle', PUZZLES.small],
    ['mark', 'step:10;caption:Early'],
    ['mark', 'step:80;caption:Late'],
  ]);
  await expect(app.slider).toHaveAttribute('aria-valuemax', '91');
  const track = await app.slider.boundingBox();
  const { x, width } = await app.slider.getByTitle('Late').boundingBox();
  expect((x + width / 2 - track.x) / track.width).toBeCloseTo(80 / 91, 2);

  await app.teach('Bookmarks');
  await app.button('Move up: Late').click();
  await expect.poll(() => marksIn(page)[0]).toContain('caption:Late');
  await app.button('Remove: Late').click();
  await expect.poll(() => marksIn(page)).toHaveLength(1);
  await expect(app.slider.getByTitle('Late')).toHaveCount(0);
  await menuOf(page)
    .getByRole('button', { name: /^Early/ })
    .click();
  await app.expectStep(10);
});

test('Back keeps the newest bookmarks, but another link has its own', async ({ app, page }) => {
  const lesson = page.getByRole('navigation', { name: 'Lesson' });
  await app.open({ step: 28 });
  await app.expectStep(28);
  await app.compare('r5c5');
  await page.keyboard.press('m');
  await page.getByLabel('Caption', { exact: true }).fill('Kept');
  await app.button('Add bookmark').click();
  await expect(page).toHaveURL(/Kept/);
  await page.goBack();
  await expect(page.getByRole('grid')).toHaveCount(1);
  await expect(page).toHaveURL(/step=28&mark=.*Kept/);

  await app.open({ step: 7 });
  await app.expectStep(7);
  await expect(lesson).toBeHidden();
  await page.goBack();
  await expect(lesson).toBeVisible();
});

test('a bookmark keeps its tab, and a removed one can be put back', async ({ app, page }) => {
  await app.open({ mark: 'step:60;tab:tree;caption:The tree' });
  await app.button('Next bookmark').click();
  await app.expectStep(60);
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Search tree');
  await app.teach('Bookmarks');
  await app.button('Remove: The tree').press('Enter');
  await expect(page).not.toHaveURL(/mark=/);
  await expect(page.locator(':popover-open :focus')).toHaveCount(1);
  await app.button('Put back “The tree”').click();
  await expect(page).toHaveURL(/tab:tree;caption:The\+tree/);
});
