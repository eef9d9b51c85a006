// Python takes seconds to start, so these share a page, and come in order.
import { readFileSync } from 'node:fs';
import { openServer } from '../open-server.ts';
import { expect, PUZZLES, test } from './page.ts';
import { drop, withoutPython, yourCode } from './your-code.ts';

const PYTHON = readFileSync('static/starters/solver.py', 'utf8');
const BARE = PYTHON.replace('solveSudoku', 'start');
const BOARD = `board = [list("${PUZZLES.classic}"[at : at + 9]) for at in range(0, 81, 9)]`;
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

test('Python in the page @long', async ({ app, page }) => {
  test.setTimeout(300_000);
  const code = yourCode(page);
  await app.open();

  await test.step('is stopped at once by Stop, with its moves kept', async () => {
    await code.runAndStop(
      'class Solution:\n def solveSudoku(self, board):\n  board[0][2] = "1"\n  while board != ".": pass',
    );
    await expect(code.diagnosis).toContainText('You stopped it, after 1 move');
  });

  await test.step('starts again, and an error keeps its line', async () => {
    await code.run(fixture('programs/syntax.py'), 'not-run');
    await expect(code.line).toContainText('if board[r][c] = "."');
  });

  await test.step('has its output shown', async () => {
    await code.run(fixture('programs/right-global-prints.py'), 'right');
    await page.getByRole('tab', { name: 'Output' }).click();
    await app.button('Go to the end').click();
    await expect(page.getByRole('group', { name: 'Output' })).toContainText(
      '[4, 8, 3, 9, 2, 1, 6, 5, 7]',
    );
  });

  await test.step('has a validator’s simplest misjudged board open in Validate', async () => {
    await code.run(fixture('programs/validator-merged-boxes.py'), 'wrong');
    await expect(app.sentence).toContainText('It returned False for this valid board');
    await app.button('Open this board in Validate').click();
    await expect(app.button('Validate')).toHaveAttribute('aria-current', 'true');
    expect((await app.line()).replaceAll('.', '')).toHaveLength(2);
    await app.open({ puzzle: PUZZLES.classic });
  });

  await test.step('cannot reach the network', async () => {
    const { asked, host } = await openServer();
    await code.run(
      `def solveSudoku(board): pass\nimport js\nr = js.XMLHttpRequest.new()\nr.open("GET", "http://${host}/python", False)\nr.send()`,
      'wrong',
    );
    await expect(app.sentence).toContainText('Line 5 crashed');
    expect(asked).toEqual([]);
  });

  await test.step('is not blamed for what the last run left, and hashes alike on every load', async () => {
    await code.run(
      `import builtins, sys, math\n${PYTHON}\nbuiltins.divmod = math.sqrt = None\nsys.setrecursionlimit(60)`,
      'wrong',
    );
    await code.run(
      `import math, sys\nassert not sys.flags.hash_randomization\nprint(math.sqrt(9), sys.stdout.encoding)\n${PYTHON}`,
      'right',
    );
  });

  await test.step('is not blamed for asyncio, smart quotes or threads', async () => {
    await code.run(
      `import asyncio\n${BARE}\n${BOARD}
async def main():\n  await asyncio.sleep(0.1)\n  Solution().start(board)\nasyncio.run(main())`,
    );
    await expect(code.diagnosis).toHaveAttribute('data-result', /right|not-run/, {
      timeout: 45_000,
    });
    await code.run(PYTHON.replace('"123456789"', '“123456789”'), 'not-run');
    await expect(code.diagnosis).toContainText('Line 16 has smart quotes');
    await code.run(fixture('verdicts/in-a-thread.py'));
    await expect(code.diagnosis).toContainText(/^\s*Not run.*thread/, { timeout: 45_000 });
  });

  await test.step('runs files that are dropped together, and a fault opens its file', async () => {
    await drop(page, {
      'grid.txt': PUZZLES.classic.match(/.{9}/g).join('\n'),
      'search.py': BARE.replace('board[r][c] = "."', 'pass'),
      'lab.py':
        'import search\nsearch.Solution().start([list(row.strip()) for row in open("grid.txt")])',
    });
    await expect(page.getByRole('dialog')).toContainText('It starts in lab.py');
    await page.getByRole('dialog').getByRole('button', { name: 'Run' }).click();
    await code.expectResult('wrong');
    await app.button('Go to the move').click();
    await expect(app.sentence).toContainText('Line 18 of search.py wrote 9 in r1c8');
    await expect(code.line).toHaveText(/board\[r\]\[c\] = digit/);
    // After so many changes, the address may lag.
    await expect(page).toHaveURL(/step=6\b/);
    await withoutPython(page);
    await page.reload();
    // The editor follows the step to its file, once the step has arrived.
    await expect(code.line).toHaveText(/board\[r\]\[c\] = digit/);
    await page.getByLabel('File').selectOption('lab.py');
    await expect(code.editor).toContainText('import search');
  });
});
