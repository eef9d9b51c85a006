import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import jsQR from 'jsqr';
import { findBrowser } from './find-browser.ts';
import { expect, landmarks, PAGE, PUZZLES, test as base } from './page.ts';

/** A real server, with the page on course.test and a teacher's notes on school.test. */
const test = base.extend({
  site: async ({ app, page }, use) => {
    const server = createServer(({ headers, url }, response) => {
      const body = site.files[`http://${headers.host}${url}`];
      response.writeHead(body ? 200 : 404, { 'Content-Type': 'text/html' }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const course = `http://course.test:${port}/week-3/`;
    const files = { [course]: readFileSync(fileURLToPath(PAGE)) };
    const site = { course, notes: `http://school.test:${port}/notes`, files };

    await page.goto(`${course}#puzzle=${PUZZLES.small}&step=19`);
    await app.expectStep(19);
    await app.button('Share').click();
    await use(site);
    server.close().closeAllConnections();
  },
});

test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
  },
});

/** A site without HTTPS may not read the clipboard, so its text is pasted into a box. */
async function copied(page) {
  await page.goto('data:text/html,<textarea autofocus></textarea>');
  await page.getByRole('textbox').press('ControlOrMeta+v');
  return page.getByRole('textbox').inputValue();
}

for (const [name, attribute] of [
  ['an iframe', ''],
  ['a sandboxed iframe', 'sandbox="allow-scripts"'],
])
  test(`${name} from Share steps on another site`, async ({ app, page, site }) => {
    await app.button('Copy <iframe>').click();
    await expect(page.getByText('Copied')).toBeVisible();
    const code = await copied(page);
    expect(code).toContain(`<iframe src="${site.course}#`);
    site.files[site.notes] = `<!doctype html>${code.replace('<iframe', `<iframe ${attribute}`)}`;

    await page.goto(site.notes);
    const frame = page.frameLocator('iframe');
    const embedded = landmarks(frame);
    await embedded.expectStep(19);
    expect(await frame.locator('body').evaluate(() => origin)).toBe(
      attribute ? 'null' : new URL(site.course).origin,
    );
    await embedded.button('Step forward').click();
    await expect(embedded.sentence).toContainText('Undo the 3');
    await page.keyboard.press('End');
    await embedded.expectStep(91);
    await page.keyboard.press('ArrowLeft');
    await embedded.expectStep(90);
  });

test('the QR code on screen reads as the link', async ({ app, page, site }) => {
  const link = await page.getByLabel('Link to this step').inputValue();
  expect(link).toContain(`${site.course}#`);
  const png = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  // Node cannot read a PNG by itself.
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(image, 0, 0);
    return { pixels: pen.getImageData(0, 0, width, height).data, width, height };
  }, png.toString('base64'));
  const scanned = jsQR(pixels, width, height)?.data;
  expect(scanned).toBe(link);

  await page.goto('about:blank');
  await page.goto(scanned);
  await app.expectStep(19);
  await expect(app.sentence).toContainText('Dead end at r1c4');
});
