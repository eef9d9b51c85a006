import { dialogOf, host, keysOf, PHONE, show } from './classroom.ts';
import { expect, landmarks, PUZZLES, test } from './page.ts';

const edited = (page) =>
  dialogOf(page)
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((cell) => cell.dataset.digit || '.').join(''));
const marksIn = (page) => keysOf(page.url()).getAll('mark');

test('in the editor, keys type in the board whatever was clicked last', async ({ page, app }) => {
  await show(app, { puzzle: PUZZLES.small });
  await app.puzzles('Edit puzzle');
  await page.keyboard.type('3');
  await page.keyboard.press('Backspace');
  expect(await edited(page)).toBe(PUZZLES.small);
  await app.button('Skip').click();
  await app.button('Skip').click();
  await app.button('4').click();
  expect(await edited(page)).toBe(`.24${PUZZLES.small.slice(3)}`);

  await app.button('6×6').click();
  await page.keyboard.type('1  4');
  expect(await edited(page)).toBe('1..4'.padEnd(36, '.'));
  await dialogOf(page).getByRole('gridcell').last().click();
  await app.button('Clear').click();
  await page.keyboard.type(' 2 3');
  expect(await edited(page)).toBe('.2.3'.padEnd(36, '.'));
  await app.button('4×4').press('Enter');
  await page.keyboard.type(' 2');
  expect(await edited(page)).toBe('.2'.padEnd(16, '.'));
});

test('Space plays after Go to step, and after Help', async ({ page, app }) => {
  await show(app, {});
  await page.getByTitle('Go to a step').click();
  await expect(page.getByLabel('Go to step')).toBeFocused();
  await page.keyboard.type('28');
  await page.keyboard.press('Enter');
  await app.expectStep(28);
  await page.keyboard.press('Space');
  await app.button('Pause').click();
  await page.getByRole('button', { name: 'Help' }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
});

test('a control that was clicked does not take the keys, even after another window', async ({
  page,
  app,
}) => {
  await show(app, { step: 5 });
  const tab = page.getByRole('tab', { name: 'Call stack' });
  await tab.click();
  await page.keyboard.press('Alt');
  // What a window sends when it gets the focus back.
  await tab.dispatchEvent('focusin');
  await page.keyboard.press('ArrowRight');
  await app.expectStep(6);
  await expect(tab).toHaveAttribute('aria-selected', 'true');

  await app.button('Step size and jumps').click();
  await page.getByLabel('Size of a step').focus();
  await page.getByLabel('Size of a step').selectOption('By digit');
  await page.keyboard.press('d');
  await app.expectStep(59);
});

test('Go to step and Add bookmark work in a sandboxed frame', async ({ page }) => {
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="1200" height="680" src="${await host(page)}"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const embedded = landmarks(frame);
  await frame.getByTitle('Go to a step').click();
  await frame.getByLabel('Go to step').fill('28');
  await page.keyboard.press('Enter');
  await embedded.expectStep(28);
  await page.keyboard.press('m');
  await embedded.button('Add bookmark').click();
  await expect(frame.getByRole('navigation', { name: 'Lesson' })).toContainText('Step 28');
});

test('a double click adds or removes one bookmark, but takes two steps', async ({ page, app }) => {
  await show(
    app,
    ['A', 'B', 'C'].map((caption) => ['mark', `step:9;caption:${caption}`]),
  );
  await app.button('Step forward').dblclick();
  await app.expectStep(2);
  await page.keyboard.press('m');
  await page.getByLabel('Caption', { exact: true }).fill('D');
  await app.button('Add bookmark').dblclick();
  await expect.poll(() => marksIn(page)).toHaveLength(4);
  await app.button('Remove: B').dblclick();
  await expect.poll(() => marksIn(page).map((mark) => mark.at(-1))).toEqual(['A', 'C', 'D']);
});

test('Compare has a way out in the layouts with no header', async ({ page, app }) => {
  for (const layout of ['embed', 'present']) {
    await show(app, { layout, step: 28, view: 'compare' });
    await expect(app.button('Back to the run')).toBeInViewport({ ratio: 1 });
    await app.button('Back to the run').click();
    await expect(page.getByRole('grid')).toHaveCount(1);
    await app.expectStep(28);
  }
});

test.describe('on a touch screen', () => {
  test.use(PHONE);

  test('G and M focus their box for a keyboard', async ({ page, app }) => {
    await show(app, {});
    await page.keyboard.press('g');
    await expect(page.getByLabel('Go to step')).toBeFocused();
    await page.keyboard.press('Escape');
    await page.keyboard.press('m');
    await page.keyboard.type('drop');
    await expect(page.getByLabel('Caption', { exact: true })).toHaveValue('drop');
    expect(await app.step()).toBe(0);
  });

  test('a double tap on Next question only shows the next question', async ({ page, app }) => {
    await show(app, { puzzle: PUZZLES.small, step: 1, predict: 'on' });
    await app.button('It fits').tap();
    await app.expectStep(4);
    await app.button('Next question').dblclick({ delay: 60 });
    await expect(app.sentence).toContainText('Which digit will it guess in r1c3');
    await expect(page.getByText('Score:')).toHaveText('Score: 1 of 1');
  });
});
