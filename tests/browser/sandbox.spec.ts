// What holds a JavaScript program in. python.spec.ts has the same for Python.
import { openServer } from '../open-server.ts';
import { expect, test } from './page.ts';
import { yourCode } from './your-code.ts';

const leetCode = (body) =>
  `function solveSudoku(board) {\n  if (board[0][2] === '.') board[0][2] = '1';\n  ${body}\n}`;

/** Runs in a worker, whose time then passes five times as fast. tests/programs waits out the real limit. */
function hastenClock() {
  const now = performance.now.bind(performance);
  const since = now();
  const { setTimeout } = self;
  performance.now = () => since + (now() - since) * 5;
  self.setTimeout = (task, delay = 0) => setTimeout(task, delay / 5);
}

async function expectToEnd(page, app, source, limit) {
  const code = yourCode(page);
  await code.run(source);
  await expect(code.diagnosis).toHaveAttribute('data-result', /./, { timeout: 50_000 });
  await app.button('Go to the end').first().click();
  await expect(page.getByRole('main')).toContainText(limit, { timeout: 30_000 });
  await expect(code.editor).toHaveText(source.replaceAll('\n', ''));
}

test.describe('a program that runs away @long', () => {
  test.beforeEach(({ app }) => app.open());

  test('is stopped at once by Stop, with its moves kept', async ({ page }) => {
    await yourCode(page).runAndStop(leetCode('for (;;) {}'));
    await expect(yourCode(page).diagnosis).toContainText('You stopped it, after 1 move');
  });

  test('ends by itself if it loops where it cannot be interrupted', async ({ app, page }) => {
    // A worker may be ended before it answers.
    page.on('worker', (worker) => worker.evaluate(hastenClock).catch(String));
    const source = leetCode('/^(a+)+$/.test("a".repeat(60) + "!");');
    await expectToEnd(page, app, source, 'limit of 10 seconds');
  });

  test('ends by itself if it prints for ever, and what it printed is text', async ({
    app,
    page,
  }) => {
    const source = 'function show() {\n  for (;;) console.log("<b>x</b>".repeat(100));\n}\nshow();';
    await expectToEnd(page, app, source, 'printed characters');
    await page.getByRole('tab', { name: 'Output' }).click();
    await expect(page.getByRole('group', { name: 'Output' })).toContainText('<b>x</b>');
  });

  for (const [what, body] of [
    ['the memory', 'Array(2e8).fill(0);'],
    ['typed arrays', 'for (const a = []; ; ) a.push(new Uint8Array(1e8));'],
  ])
    test(`ends by itself if it fills ${what}`, ({ app, page }) =>
      expectToEnd(page, app, leetCode(body), 'limit of its memory'));
});

test('a program cannot reach the page, its storage or the network @long', async ({ app, page }) => {
  await app.open();
  const { asked, host } = await openServer();
  await page.evaluate((host) => fetch(`http://${host}/from-the-page`), host);
  await yourCode(page).run(
    `async function solveSudoku(board) {
      const tries = {
        fetch: () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
        import: () => import('http://${host}/import.js'),
        request() { const request = new XMLHttpRequest(); request.open('GET', 'http://${host}/xhr', false); request.send(); },
        socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen, onerror })),
        database: () => indexedDB.open('x'),
        storage: () => localStorage.length,
        page: () => parent.document,
      };
      for (const name in tries) try { await tries[name](); console.log(name, 'reached'); } catch { console.log(name, 'refused'); }
      return board[0][0] === '.';
    }`,
    'wrong',
  );
  await page.getByRole('tab', { name: 'Output' }).click();
  await expect(page.getByRole('group', { name: 'Output' })).toHaveText(/^(\w+ refused\s*){7}$/);
  expect(asked).toEqual(['/from-the-page']);
});
