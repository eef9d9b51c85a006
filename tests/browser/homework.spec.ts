import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packTask } from '../../src/debugger/tasks/packed-task.ts';
import { FIBONACCI } from '../sample-task.ts';
import { expectNoViolation } from './axe.ts';
import { MARKUP, menuOf, save } from './classroom.ts';
import { expect, PAGE, test } from './page.ts';
import { paste, withoutPython, yourCode } from './your-code.ts';

const SOLUTION =
  'function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\n';
const trialsOf = (page) => page.getByRole('list', { name: 'Trials' }).getByRole('listitem');

async function write(page, text) {
  await yourCode(page).editor.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test.beforeEach(({ page }) => withoutPython(page));

test('a task goes from the teacher, through a student’s two mistakes, to the table', async ({
  app,
  page,
}, info) => {
  const code = yourCode(page);
  await app.open();
  await paste(page, SOLUTION);
  await app.button('Open in Your code').click();
  await app.teach('Set homework');
  await page.getByLabel('Title').fill(MARKUP);
  await page.getByLabel('Calls, one on each line').fill('fib(0)\nfib(1) -> 1\nfib(6)');
  await app.button('Get the answers from Your code').click();
  await expect(page.getByLabel('Calls, one on each line')).toHaveValue(/fib\(6\) -> 8$/);
  await app.button('Make the task').click();
  await expect(app.alert).toContainText('it would give the solution away');
  await expectNoViolation(page, 'Set homework', 'dialog');
  await page.getByLabel('Skeleton').fill('function fib(n) {\n  return 0;\n}\n');
  await app.button('Make the task').click();
  const link = await page.getByLabel('Link to the task').inputValue();

  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('region', { name: 'Homework' })).toContainText(MARKUP);
  await expect(code.editor).toContainText('return 0;');
  await expect(trialsOf(page)).toHaveText([/not tried/, /not tried/, /not tried/]);
  await expect(page.getByLabel('Start from')).toHaveCount(0);
  await expect(app.button('Solve')).toHaveCount(0);

  await write(page, SOLUTION.replace('return n;', 'return 1;'));
  await app.button('Run').click();
  await expect(trialsOf(page)).toHaveText([/failed/, /passed/, /failed/]);
  await trialsOf(page).last().getByRole('button').click();
  await expect(code.diagnosis).toContainText(
    'Wrong on fib(6). It returned 13, and the answer is 8.',
  );
  await expect(app.button('Pause')).toBeVisible();
  await app.button('Show why').click();
  await app.button('Show the value').click();
  await expect(app.button('Show the change')).toHaveCount(0);
  await expectNoViolation(page, 'A task');

  const folder = info.outputPath('class');
  mkdirSync(folder);
  await write(page, SOLUTION.replace('n - 2', 'n - 1'));
  await app.button('Run').click();
  await expect(trialsOf(page)).toHaveText([/passed/, /passed/, /failed/]);
  copyFileSync(await save(app.button('Hand in'), info), `${folder}/hasty.js`);
  await write(page, SOLUTION.replace('n < 2', 'n <= 1'));
  await page.reload();
  await app.button('Run').click();
  await expect(trialsOf(page)).toHaveText([/passed/, /passed/, /passed/]);
  copyFileSync(await save(app.button('Hand in'), info), `${folder}/thorough.js`);

  await app.button('Close the homework').click();
  await expect(code.editor).toContainText('n < 2');
  await page.goBack();
  await expect(code.editor).toContainText('n <= 1');

  const replays = info.outputPath('replays');
  execFileSync(
    process.execPath,
    ['dist/cli.js', 'mark', folder, '--task', link, '--html', replays],
    { stdio: 'pipe' },
  );
  await page.goto(pathToFileURL(`${replays}/index.html`).href);
  await expect(page.getByRole('row')).toHaveText([
    /Verdict/,
    /hasty\.js.*wrong.*2 of 3/,
    /thorough\.js.*right.*3 of 3/,
  ]);
  await page.getByRole('link', { name: 'hasty.js' }).click();
  await expect(code.diagnosis).toContainText('Wrong on fib(6).');
  await expect(page).toHaveTitle(`hasty.js: ${MARKUP}`);
  await expect(page.getByRole('list', { name: 'Your program' })).toContainText(
    'fib(n - 1) + fib(n - 1)',
  );
});

test('a link that is cut short says so, and a Java task gives its one command', async ({
  app,
  page,
}) => {
  const skeleton = { language: 'java', files: [{ name: 'Fib.java', text: 'class Fib {}' }] };
  const packed = packTask({ ...FIBONACCI, skeleton });
  await page.goto(`${PAGE}#v=1&task=${packed.slice(0, -30)}`);
  await expect(app.alert).toContainText('it is cut short or damaged');
  await page.goto(`${PAGE}#v=1&task=${packed}`);
  await expect(yourCode(page).diagnosis).toContainText(`debug Fib.java --watch --task ${packed}`);
  await expect(app.button('Download the skeleton')).toBeVisible();
});

test('a task too long for a link is one offline file, which marks too @long', async ({
  app,
  page,
}, info) => {
  await page.unrouteAll();
  const noise = Array.from({ length: 900 }, (_, at) => (at * at * 7919) % 99_991).join();
  await app.open();
  await paste(page, `function subsets(nums) {\n  return []; // ${noise}\n}\n`);
  await app.button('Open in Your code').click();
  await app.teach('Set homework');
  await app.button('Make the task').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a course site');
  await expect(page.getByLabel('Link to the task')).toHaveCount(0);
  const file = await save(page.getByRole('button', { name: /^Save the offline file/ }), info);
  await page.goto(pathToFileURL(file).href);
  await app.button('Run').click();
  await expect(trialsOf(page).first()).toHaveText(/subsets\(\[1\]\)\s*failed/);

  const work = info.outputPath('subsets.js');
  writeFileSync(work, readFileSync('static/starters/subsets.js'));
  expect(
    String(execFileSync(process.execPath, ['dist/cli.js', 'debug', work, '--task', file])),
  ).toMatch(/^Right/);
});

test('a teacher’s lesson has private notes, and a stop in their own program @long', async ({
  app,
  page,
  browser,
}, info) => {
  const code = yourCode(page);
  const NOTE = 'The answer is r1c3';
  await app.open();
  await app.teach('Bookmarks');
  await app.button('Copy the 20-minute lesson, to edit it').click();
  await app.button('Caption and note: A digit must pass three checks').click();
  await page.getByLabel('Private note').fill(NOTE);
  await page.keyboard.press('Shift+Tab');
  await app.button('Save').click();
  await page.keyboard.press('Escape');

  await code.run(`${SOLUTION}fib(4);\n`, 'not-run');
  await app.button('Go by line').click();
  await page.keyboard.press('m');
  await page.getByLabel('Caption', { exact: true }).fill('My own');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  const said = await app.sentence.innerText();
  await code.run('function other(n) { return n && other(n - 1); }\nother(2);\n', 'not-run');
  await page.reload();
  await app.teach('Bookmarks');
  await menuOf(page)
    .getByRole('button', { name: /^A digit must pass/ })
    .click();

  await app.teach('Present');
  await app.button('More').click();
  const [notes] = await Promise.all([
    page.waitForEvent('popup'),
    app.button('My notes, in a second window').click(),
  ]);
  await expect(notes.getByRole('main')).toContainText(NOTE);
  await expect(page.locator('body')).not.toContainText(NOTE);
  await notes.getByRole('button', { name: 'Next' }).click();
  await expect(notes.getByRole('heading')).toContainText('2 of 17');
  await app.button('More').click();
  await app.button('Stop presenting').click();

  await app.button('Share').click();
  expect(page.url() + (await page.getByLabel('Link to this step').inputValue())).not.toContain(
    'answer',
  );
  const file = await save(app.button('Save the offline file'), info);
  expect(readFileSync(file, 'utf8')).not.toMatch(/id="saved-notes"/);
  const student = await browser.newPage();
  await student.goto(pathToFileURL(file).href);
  await student.getByRole('slider', { name: 'Step' }).waitFor();
  await student.keyboard.press('m');
  await menuOf(student)
    .getByRole('button', { name: /^My own/ })
    .click();
  await expect(student.getByRole('status', { name: 'Explanation' })).toHaveText(said);
  await expect(student.getByRole('list', { name: 'Your program' })).toContainText('fib(4)');
  await student.close();

  await page.getByLabel(/Put my notes in the file/).check();
  expect(readFileSync(await save(app.button('Save the offline file'), info), 'utf8')).toContain(
    encodeURIComponent(NOTE),
  );
});
