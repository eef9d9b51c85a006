import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import jsQR from 'jsqr';
import { expect, landmarks, PAGE, PUZZLES, test as base } from './page.ts';
import { yourCode } from './your-code.ts';

const AT_STEP_19 = `#puzzle=${PUZZLES.small}&step=19`;
const [RECOMMENDED] = /sandbox="[^"]+"/.exec(readFileSync('docs/teaching.md', 'utf8'));

/** A real server, with the page on course.test and a teacher's notes on school.test. */
const test = base.extend({
  site: async ({ app, page }, use) => {
    const server = createServer(({ headers, url }, response) => {
      const body = site.files[`http://${headers.host}${url.split('?')[0]}`];
      const type = url.endsWith('.js') ? 'text/javascript; charset=utf-8' : 'text/html';
      response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const course = `http://course.test:${port}/week-3/`;
    const files = {
      [course]: readFileSync(fileURLToPath(PAGE)),
      [`${course}editor.js`]: readFileSync(new URL('editor.js', PAGE)),
    };
    async function share() {
      await page.goto(course + AT_STEP_19);
      await app.expectStep(19);
      await app.button('Share').click();
    }
    const site = { course, notes: `http://school.test:${port}/notes`, files, share };
    await use(site);
    server.close().closeAllConnections();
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
  ['a sandboxed iframe', RECOMMENDED],
])
  test(`${name} from Share steps on another site @long`, async ({ app, page, site }) => {
    await site.share();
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

async function scanQrCode(page) {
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
  return jsQR(pixels, width, height)?.data;
}

test('the QR code reads as the link, and nothing that Share gives has a token or a password', async ({
  app,
  page,
  site,
}) => {
  await site.share();
  const hint = page.getByText('The link leaves out');
  const plain = await page.getByLabel('Link to this step').inputValue();
  expect(plain).toContain(`${site.course}#`);
  await expect(hint).toHaveCount(0);

  await page.goto(plain.replace('//', '//ada:secret@').replace('#', '?token=secret#'));
  await app.button('Share').click();
  await expect(page.getByLabel('Link to this step')).toHaveValue(plain);
  await expect(hint).toBeVisible();
  expect(await scanQrCode(page)).toBe(plain);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save the offline file').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).not.toMatch(/token=secret|ada:secret/);
  await app.button('Copy <iframe>').click();
  const code = await copied(page);
  expect(code).toContain(`<iframe src="${site.course}#`);
  expect(code).not.toContain('secret');
});

/** Opens the notes, with the page in a frame. `rest` follows the page's address. */
async function openFramed(page, site, attribute, rest) {
  site.files[site.notes] =
    `<!doctype html><iframe ${attribute} width="1240" height="690" src="${site.course}${rest}"></iframe>`;
  await page.goto(site.notes);
  return page.frameLocator('iframe').first();
}

for (const attribute of ['', RECOMMENDED])
  test(`a frame with ${attribute || 'no sandbox'} saves and prints @long`, async ({
    page,
    site,
  }) => {
    const frame = await openFramed(page, site, attribute, AT_STEP_19);
    const framed = landmarks(frame);
    await framed.button('Share').click();
    for (const [button, name] of [
      ['Save SVG', 'sudoku-rewind-step-19.svg'],
      ['Save PNG', 'sudoku-rewind-step-19.png'],
      ['Save the offline file', 'sudoku-rewind.html'],
    ]) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        framed.button(button).click(),
      ]);
      expect(download.suggestedFilename()).toBe(name);
    }
    await expect(framed.alert).toHaveCount(attribute ? 1 : 0);

    const body = frame.locator('body');
    await body.evaluate((body) => addEventListener('beforeprint', () => (body.id = 'printed')));
    await framed.button('Print a worksheet').click();
    await expect(body).toHaveId('printed');
    // Longer than the page waits before it calls a print blocked.
    await page.waitForTimeout(800);
    await expect(framed.alert).toHaveCount(0);
  });

for (const permissions of ['allow-scripts', 'allow-scripts allow-same-origin'])
  test(`a frame with only ${permissions} says what it lacks @long`, async ({ page, site }) => {
    const frame = await openFramed(
      page,
      site,
      `sandbox="${permissions}"`,
      `?token=secret${AT_STEP_19}`,
    );
    const framed = landmarks(frame);
    await framed.button('Share').click();
    await framed.button('Save SVG').click();
    await expect(framed.alert).toContainText(/If no file arrived.*allow-downloads/);
    await expect(framed.alert).toBeInViewport();
    await framed.button('Print a worksheet').click();
    await expect(framed.alert).toContainText('lacks “allow-modals”');
    await framed.button('Copy its link').click();
    await expect(frame.getByText('Copied')).toBeVisible();
    await framed.button('Close').click();
    await expect(framed.alert).toHaveCount(0);
    expect(await copied(page)).toContain(`${site.course}#`);
  });

for (const [attribute, warning] of [
  ['', 'The browser may not keep this draft'],
  [RECOMMENDED, 'This browser will not store your draft'],
])
  test(`a frame with ${attribute || 'no sandbox'} warns of its draft, and downloads it @long`, async ({
    page,
    site,
  }) => {
    const frame = await openFramed(page, site, attribute, '#view=program&layout=embed&tab=code');
    await yourCode(frame).editor.fill('mine = 1');
    await expect(frame.getByText(warning)).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      landmarks(frame).button('Download the draft').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe('mine = 1');
    await expect(frame.getByText('Copy your code from the editor')).toHaveCount(attribute ? 1 : 0);
  });
