import { readFileSync } from 'node:fs';
import { menuOf, PHONE, save, show } from './classroom.ts';
import { expect, longUnless, PUZZLES, spendAllowance, test } from './page.ts';
import { yourCode } from './your-code.ts';

/** Each part is on the screen, and nothing lies over its top or its bottom. */
async function expectInSight(...parts) {
  const isClear = (element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(x + width / 2, y)),
    );
  };
  for (const part of parts) await expect.poll(() => part.evaluate(isClear), `${part}`).toBe(true);
}

for (const [name, viewport, leastCell] of [
  ['upright', { width: 360, height: 640 }, 30],
  ['on its side', { width: 640, height: 360 }, 26],
] as const)
  test.describe(`a phone ${name}${longUnless(name === 'upright')}`, () => {
    test.use({ ...PHONE, viewport });

    test('keeps the next thing to press clear of the playback bar', async ({ page, app }) => {
      await show(app, { step: 5, moves: 'r1c3.1' });
      await expectInSight(app.grid, app.button('Undo'));

      await show(app, { step: 1, predict: 'on' });
      await expectInSight(app.grid, app.button('Skip'));
      expect((await app.cell('r1c3').boundingBox()).width).toBeGreaterThan(leastCell);
      await app.cell('r1c3').tap();
      await expect(page.getByText('Score:')).toHaveText('Score: 0 of 0');
      await app.button('Answer r1c3').tap();
      await expect(page.getByText('Score:')).toHaveText('Score: 1 of 1');
      await expectInSight(app.button('Next question'));

      await show(app, {});
      await yourCode(page).run(readFileSync('tests/fixtures/programs/no-undo.js', 'utf8'), 'wrong');
      await expectInSight(app.grid, app.button('Go to the move'));
    });

    test('shows a tapped tab, whole numbers and whole captions @long', async ({ page, app }) => {
      const caption = 'The first refusal that matters';
      await show(app, {
        puzzle: PUZZLES.antiBruteForce,
        step: 1e6,
        mark: `step:28;caption:${caption}`,
      });
      await page.getByRole('tab', { name: 'Strategies' }).tap();
      const panel = page.getByRole('tabpanel');
      await expectInSight(panel);
      await expect(panel).toContainText('Solved at 868,120');
      const cut = await panel
        .locator('.scrolls, p')
        .evaluateAll((all) =>
          all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
        );
      expect(cut).toEqual([]);

      await app.teach('Bookmarks');
      expect((await menuOf(page).getByText(caption).boundingBox()).height).toBeLessThan(45);
    });

    test('shows each chart of the tour with its caption @long', async ({ page, app }) => {
      await show(app, {});
      await expectInSight(app.grid, app.sentence, app.button('Show me how it works'));
      await app.button('Show me how it works').tap();
      const lesson = page.getByRole('navigation', { name: 'Lesson' });
      for (let stop = 2; stop <= 6; stop++) {
        await lesson.getByText('Next', { exact: true }).tap();
        await expect(lesson).toContainText(`${stop} of 6`);
        await expectInSight(lesson, app.grid, app.sentence);
        if (stop >= 4) await expectInSight(page.getByRole('tabpanel'));
      }
    });

    test('puts a notice between the sentence and the controls @long', async ({ page, app }) => {
      await show(app, { puzzle: PUZZLES.endless });
      await spendAllowance(page);
      await expect(app.button('Keep counting')).toBeVisible();
      await page.keyboard.press('End');
      const totals = await page.getByTitle('Go to a step').boundingBox();
      expect(totals.x + totals.width).toBeLessThanOrEqual(viewport.width);
      await expectInSight(page.getByText('last step counted'), app.sentence, app.button('Play'));
      await page.evaluate(() => scrollTo(0, 0));
      await expectInSight(page.getByRole('banner'));
    });
  });

test.describe('a phone keeps in sight', () => {
  test.use(PHONE);

  test('the board, the sentence and the tree of the first Play', async ({ page, app }) => {
    await app.open();
    await app.button('Play').tap();
    await expectInSight(
      app.grid,
      app.sentence,
      page.getByRole('tabpanel', { name: 'Search tree' }),
    );
    await page.getByLabel('Speed').press('End');
    await expect(page.getByText('The deeper the blue')).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('the subject of each stop of the lesson @long', async ({ page, app }) => {
    for (const [stop, ...subjects] of [
      [4, page.getByRole('tabpanel')],
      [7, page.locator('li.dropped')],
      [9, page.getByRole('grid').last(), page.getByRole('heading', { name: '4: Leads to' })],
      [12, page.getByRole('group', { name: 'Steps against empty cells' })],
    ]) {
      await app.open({ lesson: 'guide', stop: stop - 1 });
      await app.button('Next bookmark').tap();
      await expectInSight(...subjects, app.grid, app.sentence);
    }
  });

  test('each name in the table of eight queens, apart from the next', async ({ page, app }) => {
    await show(app, { problem: 'queens', size: 8, step: 298 });
    const spills = await page
      .locator('td .named .words')
      .evaluateAll((names) =>
        names.map((name) => name.offsetWidth - name.closest('td').clientWidth),
      );
    expect(Math.max(...spills)).toBeLessThan(-4);
  });
});

test('the page brings its fonts, and keeps its look in a picture and in print @long', async ({
  page,
  app,
}, testInfo) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await show(app, { step: 28, tab: 'strategies', language: 'none' });
  await expectInSight(page.getByText('can’t be used'), app.button('Start the race'));
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
    .toEqual(Array(4).fill('loaded'));

  await page.emulateMedia({ media: 'print' });
  await expect(app.sentence).toHaveCSS('color', 'rgb(24, 32, 48)');
  await page.emulateMedia({ media: 'screen' });

  await app.button('Share').click();
  await page.getByLabel('With the panel').check();
  const svg = readFileSync(await save(app.button('Save SVG'), testInfo), 'utf8');
  expect(svg).toContain("@font-face { font-family: 'Inter'; font-style: italic");
  expect(svg, 'the hatching').toContain('skewX(-45)');
});
