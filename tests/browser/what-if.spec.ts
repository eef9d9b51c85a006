import { readFileSync } from 'node:fs';
import { CLIPBOARD, copied, PHONE, save, show, SIX } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

test.use(CLIPBOARD);

const named = (page) => page.locator('[data-algorithm]');

test('a mistake is chosen on the code, shown in it, and copied with it', async ({
  page,
  app,
}, testInfo) => {
  await show(app, { puzzle: SIX, step: 9 });
  await page.getByRole('button', { name: 'What if' }).click();
  await app.button('Forget the undo').click();
  await expect(page).toHaveURL(/mistake=no-undo&step=0/);
  await expect(page.locator('li.dropped')).toContainText('unchoose');
  await page.getByRole('button', { name: /^Copy/ }).click();
  await expect.poll(() => copied(page)).toContain('# explore');
  expect(await copied(page)).not.toContain('unchoose');

  await page.keyboard.press('End');
  await expect(app.sentence).toContainText('It says there is no solution, but there is one.');
  await expect(app.grid.locator('[data-left-behind]').first()).toBeVisible();
  await app.button('Share').click();
  expect(readFileSync(await save(app.button('Save SVG'), testInfo), 'utf8')).toContain(
    'forgets the undo',
  );
  await page.keyboard.press('Escape');
  await app.button('Mend the solver').click();
  await app.expectStep(9);
});

test('a saved picture of a broken solver has the lines through and under its code', async ({
  page,
  app,
}, testInfo) => {
  await show(app, { mistake: 'no-retry', step: 20 });
  const dropped = await page.locator('li.dropped code').boundingBox();
  await app.button('Share').click();
  await page.getByLabel('With the panel').check();
  const svg = readFileSync(await save(app.button('Save SVG'), testInfo), 'utf8');
  const levels = [...svg.matchAll(/d="M[\d.]+ ([\d.]+)h[\d.]+"[^>]*stroke="rgb\(160, 41, 7\)"/g)];
  expect(Math.abs(levels[0][1] - dropped.y - dropped.height / 2)).toBeLessThan(3);
  expect(svg, 'the wavy line').toContain('l3 -2l3 2l3 -2');
  expect(svg, 'the bar of the caller’s line').toContain('stroke-dasharray="4px, 4px"');
});

test('a solver with no box check has no box in its table, and its clashes are marked', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: SIX, mistake: 'no-box-check' });
  await app.button('First wrong guess').click();
  await expect(app.sentence).toContainText('the solver has not looked there');
  await expect(app.grid.locator('[data-clash]')).toHaveCount(2);
  await expect(page.getByRole('table').getByRole('row').last().getByRole('img')).toHaveCount(0);
  const board = await app.line();
  await app.button('Show the correct solver').click();
  await expect(app.sentence).toContainText(/can’t go in .* box already has/);
  await expect(named(page)).toHaveText('in-order');
  await page.goBack();
  await expect.poll(app.line).toBe(board);
});

test('a lucky solver is called lucky, and offered a puzzle where it fails', async ({
  page,
  app,
}) => {
  await show(app, { puzzle: PUZZLES.small, mistake: 'no-undo', step: 79 });
  await expect(app.sentence).toContainText('by luck');
  await app.button('See it fail on a 6×6').click();
  await expect.poll(app.line).toBe(SIX);
  await expect(named(page)).toContainText('broken');
});

test('every panel and Compare work on a broken run, and name it @long', async ({ page, app }) => {
  await show(app, { mistake: 'no-stop', step: 71_519 });
  await expect(app.sentence).toContainText('The board was solved!');
  for (const tab of await page.getByRole('tab').all()) await tab.click();
  await expect(app.button('in-order')).toHaveAttribute('aria-pressed', 'false');
  await app.button('Compare').click();
  await expect(named(page)).toContainText('carries on after a solution');
});

test('a run past the cap says that it was stopped @long', async ({ page, app }) => {
  test.slow();
  await app.open({ puzzle: '.'.repeat(36), mistake: 'no-stop', step: 20_000_000 });
  await app.expectStep(10_000_000, 150_000);
  await expect(page.getByRole('note')).toContainText('This run was stopped');
});

for (const [where, device, layout] of [
  ['in Present', {}, 'present'],
  ['on a phone', PHONE, 'full'],
]) {
  test.describe(where, () => {
    test.use(device);
    test('the solver is broken, and its parting is found', async ({ page, app }) => {
      await show(app, { puzzle: PUZZLES.small, layout });
      await page.getByRole('button', { name: 'What if' }).click();
      await app.button('Never try a second digit').click();
      await app.button('First difference').click();
      await app.expectStep(20);
      await expect(app.sentence).toContainText('it tries no other');
      for (const part of [app.grid, app.sentence, page.getByText('Broken:')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await app.button('Show the correct solver').click();
      await expect(app.sentence).toContainText('Undo the 3 in r1c3');
    });
  });
}
