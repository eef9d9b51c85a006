import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { encode } from 'uqr';
import { CLIPBOARD, copied, dialogOf, keysOf, MARKUP, save, show } from './classroom.ts';
import { expect, landmarks, PAGE, PUZZLES, test } from './page.ts';

test.use(CLIPBOARD);

const HOSTED = 'https://course.test/algorithms/week-3/';
const qrCode = (page) => page.getByRole('img', { name: 'QR code of the link' });
const linkBox = (page) => page.getByLabel('Link to this step');

/** Answers every request itself, from `site`. Gives the list of addresses asked for. */
async function serve(page, site) {
  const asked = [];
  await page.context().route(/^http/, (route) => {
    const address = route.request().url();
    asked.push(address);
    const status = address in site ? 200 : 404;
    return route.fulfill({ status, contentType: 'text/html', body: site[address] ?? '' });
  });
  return asked;
}

async function shareFrom(page, app, address, more = '') {
  const site = { [address]: readFileSync(fileURLToPath(PAGE)) };
  const asked = await serve(page, site);
  await page.goto(`${address}#puzzle=${PUZZLES.small}&step=19${more}`);
  await app.expectStep(19);
  await app.button('Share').click();
  return { site, asked };
}

async function copy(page, name) {
  const button = page.getByRole('button', { name });
  await button.click();
  await expect.poll(() => copied(page)).toContain(name === 'Copy link' ? '#v=1' : '<iframe');
  return copied(page);
}

async function expectCodeOf(page, text) {
  const { data } = encode(text, { ecc: 'L', border: 4 });
  const drawn = await qrCode(page).evaluate((svg: SVGSVGElement) => {
    const path = svg.querySelector('path');
    const places = Array.from({ length: svg.viewBox.baseVal.width }, (_, index) => index + 0.5);
    return places.map((y) => places.map((x) => path.isPointInFill(new DOMPoint(x, y))));
  });
  expect(drawn).toEqual(data);
}

test('a hosted page gives a link and a QR code of this step', async ({ page, app }) => {
  const { asked } = await shareFrom(page, app, HOSTED, '&mark=step:4;caption:Fits');
  const link = await copy(page, 'Copy link');
  expect(link).toBe(await linkBox(page).inputValue());
  await expectCodeOf(page, link);
  await expect(dialogOf(page)).not.toContainText('will not open');
  expect(asked).toEqual([HOSTED]);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.sentence).toContainText('Dead end at r1c4');
  await expect(app.slider.getByTitle('Fits')).toBeVisible();
});

test('a lesson too long for a QR code leaves the step alone in it', async ({ page, app }) => {
  const marks = Array.from(
    { length: 40 },
    (_, step) => `&mark=step:${step};caption:${'a'.repeat(80)}`,
  );
  await shareFrom(page, app, HOSTED, marks.join(''));
  await expect(dialogOf(page)).toContainText('too long for a QR code');
  const link = await copy(page, 'Copy link');
  expect(keysOf(link).getAll('mark')).toHaveLength(40);
  await expectCodeOf(page, link.split('&mark=')[0]);
});

test('the iframe code embeds the step in a compact layout @long', async ({ page, app }) => {
  const { site } = await shareFrom(page, app, HOSTED);
  const course = 'https://school.test/notes';
  site[course] = `<!doctype html><body style="margin: 0">${await copy(page, 'Copy <iframe>')}`;
  await page.goto(course);
  const frame = page.frameLocator('iframe[title="Sudoku Rewind"]');
  const embedded = landmarks(frame);
  await embedded.expectStep(19);
  await expect(frame.getByRole('banner')).toHaveCount(0);
  await embedded.button('Step forward').click();
  await expect(embedded.sentence).toContainText('Undo the 3');
  for (const width of [1280, 800, 640]) {
    await page.setViewportSize({ width, height: 720 });
    for (const part of [embedded.grid, embedded.sentence, embedded.button('Play')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('a classroom’s server without HTTPS can still copy its link', async ({ page, app }) => {
  await shareFrom(page, app, 'http://teacher.test:8000/sudoku.html');
  const link = await linkBox(page).inputValue();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeFocused();
  await app.open();
  await expect.poll(() => copied(page)).toBe(link);
});

test('localhost says that its link will not travel', async ({ page, app }) => {
  await shareFrom(page, app, 'http://localhost:4173/');
  await expect(dialogOf(page)).toContainText('from localhost, so its link will not open');
  await expect(qrCode(page)).toHaveCount(0);
  await expect(app.button('Save the offline file')).toBeVisible();
});

test('a disk offers the offline file, which opens at the lesson', async ({
  page,
  app,
  context,
}, testInfo) => {
  const caption = `</script>${MARKUP}`;
  await show(app, { puzzle: PUZZLES.small, step: 19, mark: `step:20;caption:${caption}` });
  await context.setOffline(true);
  let file;
  // The second time, from the saved file itself.
  for (const step of [19, 20]) {
    await app.button('Share').click();
    await expect(dialogOf(page)).toContainText('from a disk, so its link will not open');
    await expect(qrCode(page)).toHaveCount(0);
    file = pathToFileURL(await save(app.button('Save the offline file'), testInfo)).href;
    await page.goto('about:blank');
    await page.goto(file);
    await app.expectStep(step, 10_000);
    await expect(page.getByRole('grid')).toHaveCount(1);
    await page.keyboard.press(']');
    await app.expectStep(20);
    await expect(page.getByText(caption)).toBeVisible();
  }
  await page.goto('about:blank');
  await page.goto(`${file}#step=28`);
  await app.expectStep(28);
  expect(await app.line()).toHaveLength(81);
});
