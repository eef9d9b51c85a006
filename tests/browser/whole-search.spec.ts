import { readFileSync } from 'node:fs';
import { dialogOf, save, show } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';

test.use({ reducedMotion: 'no-preference' });

const chartOf = (page) => page.getByRole('application', { name: 'Chart of the whole search' });
const readout = (page) => page.getByRole('tabpanel').locator('p');
const costliest = (page) =>
  page.getByRole('list', { name: 'The wrong guesses that have cost most' }).getByRole('listitem');

async function showChart(page, app, keys) {
  await show(app, { tab: 'whole', ...keys });
  await expect(chartOf(page)).toHaveAttribute('data-bars', /[1-9]/);
}

/** The colour on screen at the middle of an element's left edge, as red, green and blue. */
async function colourOf(page, locator) {
  const { x, y, height } = await locator.boundingBox();
  const png = await page.screenshot({ clip: { x: x + 4, y: y + height / 2, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    },
    [...png],
  );
}

test('pointing at a bar names its guess and cost, and a click goes there', async ({
  page,
  app,
}) => {
  await showChart(page, app, { step: 31_706 });
  await chartOf(page).hover({ position: { x: 90, y: 8 } });
  await expect(readout(page)).toHaveText('1 in r1c3 led nowhere, 5,644 steps. Guessed at step 5.');
  await expect(app.grid.locator('[data-pointed]')).toHaveAttribute('data-pointed', '2');
  await chartOf(page).hover({ position: { x: 300, y: 8 } });
  await expect(readout(page)).toContainText('2 in r1c3 stands, 26,052 steps so far');
  await chartOf(page).click({ position: { x: 300, y: 8 } });
  await app.expectStep(5654);
  await expect(readout(page)).toContainText('2 in r1c3 stands, 26,052');
  await page.goBack();
  await app.expectStep(31_706);
});

test('the chart has no future unless asked, and a text to go with it', async ({ page, app }) => {
  await showChart(page, app, { step: 31_706 });
  await expect(costliest(page).first()).toContainText('1 in r1c7 led nowhere');
  await page.getByLabel('Show the future').check();
  await expect(costliest(page).first()).toContainText('2 in r1c3');
});

test('the keys walk the chart, and zoom down to single guesses', async ({ page, app }) => {
  await showChart(page, app, { step: 71_519 });
  await chartOf(page).focus();
  for (const [key, text] of [
    ['ArrowDown', '4 in r1c3 is right'],
    ['ArrowLeft', '2 in r1c3 led nowhere, 32,018'],
    ['ArrowLeft', '1 in r1c3'],
    ['ArrowDown', '6 in r1c4'],
  ]) {
    await page.keyboard.press(key);
    await expect(readout(page)).toContainText(text);
  }
  await page.keyboard.press('ArrowUp');
  for (let press = 0; press < 8; press++) await page.keyboard.press('+');
  await expect(chartOf(page)).toHaveAccessibleName(/from step \d to 6\d\./);
  // Until the narrow guesses arrive, the arrows would walk the wide ones out of sight.
  await expect(chartOf(page)).toHaveAttribute('data-bars', /^\d$/);
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await expect(readout(page)).toContainText('9 in r1c8 led nowhere, 12 steps', { timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Enter');
  await app.expectStep(47);
  await app.button('Show all steps').click();
  await expect(chartOf(page)).toHaveAccessibleName(/from step 0 to/);
});

test('any panel can take the main stage, and the link keeps that', async ({ page, app }) => {
  await show(app, { step: 300, tab: 'tree' });
  const { width } = await app.grid.boundingBox();
  await app.button('Enlarge the panel').click();
  await page.reload();
  expect((await app.grid.boundingBox()).width).toBeLessThan(0.6 * width);
  expect((await page.getByRole('tabpanel').boundingBox()).width).toBeGreaterThan(880);
});

test('the tree’s triangles widen with their steps', async ({ page, app }) => {
  await show(app, { step: 71_519, tab: 'tree', stage: 'panel' });
  const triangles = page
    .getByRole('group', { name: 'Search tree' })
    .getByRole('button', { name: /steps below it/ });
  await expect(triangles.first()).toBeVisible();
  const sizes = await triangles.evaluateAll((all) =>
    all.map((node) => ({
      steps: Number(/([\d,]+) steps below/.exec(node.textContent)[1].replaceAll(',', '')),
      width: node.querySelector('path').getBBox().width,
    })),
  );
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.toSorted((a, b) => a.width - b.width)).toEqual(
    sizes.toSorted((a, b) => a.steps - b.steps),
  );
});

test('at speed the page tells of the search, once a second at most, and the details rest @long', async ({
  page,
  app,
}) => {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await show(app, { step: 6000 });
  await page.getByLabel('Speed').fill('95');
  await app.button('Play').click();
  const changes = [];
  for (let time = 0; (await app.step()) < 50_000; time += 50) {
    await page.clock.runFor(50);
    const text = (await app.sentence.textContent()).trim();
    if (text !== changes.at(-1)?.text) changes.push({ time, text });
    if (time !== 2000) continue;
    await expect(page.getByRole('table')).toHaveCount(0);
    await expect(page.locator('[aria-current=step]')).toContainText('explore');
    await expect(app.cell('r1c3')).toHaveAttribute('data-digit', '2');
    await expect.poll(async () => (await colourOf(page, app.cell('r1c3')))[0]).toBeLessThan(215);
    expect(await colourOf(page, app.cell('r9c1'))).toEqual([255, 255, 255]);
  }
  expect(changes.length).toBeGreaterThan(1);
  expect(changes.slice(1).every(({ time }, order) => time - changes[order].time >= 1000)).toBe(
    true,
  );
  expect(changes.map(({ text }) => text).join()).toContain(
    '2 in r1c3 led nowhere, after 32,018 steps',
  );
});

test('at reading speed a mark travels to a call, and back to its caller', async ({ app }) => {
  for (const [step, from] of [
    [48, 7],
    [60, 8],
  ]) {
    await show(app, { step });
    await expect(app.grid.locator(`[data-from="${from}"]`)).toHaveCSS('animation-duration', '0.3s');
  }
});

test('a clip is an animated GIF of its span, and can be cancelled @long', async ({
  page,
  app,
}, testInfo) => {
  await show(app, { puzzle: PUZZLES.small, step: 12 });
  await app.button('Share').click();
  await app.button('Save a clip').click();
  await expect(dialogOf(page)).toContainText('at most 150 pictures');
  await page.getByLabel('to step').fill('92');
  await page.keyboard.press('Enter');
  await expect(app.alert).toContainText('the run ends at step 91');

  await page.getByLabel('to step').fill('91');
  await app.button('Save the GIF').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await page.getByLabel('to step').fill('20');
  const path = await save(app.button('Save the GIF'), testInfo);
  expect(path).toContain('steps-12-20.gif');
  const gif = readFileSync(path, 'latin1');
  expect(gif).toMatch(/^GIF89a/);
  expect(gif.split('!\xf9\x04').length - 1).toBe(9);
});

test('a picture can hold the open panel, in the light theme', async ({ page, app }, testInfo) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await show(app, { step: 28 });
  await app.button('Share').click();
  await page.getByLabel('With the panel').check();
  const svg = readFileSync(await save(app.button('Save SVG'), testInfo), 'utf8');
  expect(svg).toMatch(/>is_valid\(board,</);
  expect(svg).not.toMatch(/foreignObject|rgb\(238, 241, 247\)/);
});

test('a worksheet reaches the first undo, by check and by placement', async ({ page, app }) => {
  for (const [stride, rows] of [
    ['check', 21],
    ['placement', 16],
  ]) {
    await show(app, { puzzle: PUZZLES.small, stride });
    await app.button('Share').click();
    await expect(dialogOf(page)).toContainText(`${rows - 1} rows`);
    const answers = page.locator('.worksheet section').last().locator('tbody tr');
    await expect(answers).toHaveCount(rows);
    await expect(answers.filter({ hasText: 'undo' }).first()).toContainText('20');
    await page.keyboard.press('Escape');
  }
});
