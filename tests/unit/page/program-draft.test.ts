import { expect, test } from 'vitest';
import { programOf } from '../../../src/debugger/program.ts';
import { labelOf } from '../../../src/page/features/your-code/draft-labels.ts';
import { ProgramDraft } from '../../../src/page/features/your-code/program-draft.svelte.ts';
import { fileOf } from '../../../src/page/features/your-code/program-file.ts';
import { startersIn } from '../../../src/page/features/your-code/starters.ts';
import { memory } from './fakes.ts';

const textOf = (draft) => draft.program.files[0].text;
const earlierTexts = (draft) => draft.earlier.map(textOf);
const python = (text) => programOf('python', text);

const { 'A working solver': SOLVER, 'A working validator': VALIDATOR } = startersIn('python');
const OWN = Array.from({ length: 12 }, (_, order) => `value_${order} = ${order} * 2\n`).join('');

test('a draft of version 1 opens whole', () => {
  const stored = memory(JSON.stringify({ version: 1, language: 'java', source: 'class A {}' }));
  expect(new ProgramDraft(stored).program).toEqual(programOf('java', 'class A {}'));
});

test('a second tab takes up what the first has written', () => {
  const stored = memory();
  const first = new ProgramDraft(stored);
  const second = new ProgramDraft(stored);
  first.edit(0, 'mine = 1');
  second.refresh();
  second.edit(0, `${textOf(second)} `);
  expect(textOf(new ProgramDraft(stored))).toBe('mine = 1 ');
});

test('a change that cannot be stored is said to be so, and no other tab replaces it', () => {
  const stored = memory();
  new ProgramDraft(stored).edit(0, 'old = 1');
  const draft = new ProgramDraft({ ...stored, write: () => false });
  draft.edit(0, 'new = 2');
  draft.refresh();
  expect([draft.isUnsaved, textOf(draft)]).toEqual([true, 'new = 2']);
});

test.each([
  ['javascript', 'for row in board:\n    row.sort()', 'python'],
  ['javascript', 'import sys\ngrid = sys.stdin.read()', 'python'],
  ['typescript', 'grid = [0] * 81\nprint(grid)', 'python'],
  ['python', 'const grid = [];\nconsole.log(grid);', 'javascript'],
  ['python', 'let size: number = 9;', 'typescript'],
  ['javascript', 'size = 9', 'javascript'],
])('over %s, %j is %s, though it defines no function', (before, text, after) => {
  const draft = new ProgramDraft(memory());
  draft.setLanguage(before);
  draft.edit(0, text);
  expect(draft.program.language).toBe(after);
});

test('code in another language, pasted over a program of several files, stands alone', () => {
  const draft = new ProgramDraft(memory());
  draft.replace({
    language: 'python',
    files: ['a.py', 'b.py'].map((name) => ({ name, text: '' })),
  });
  draft.edit(0, 'function solve(board) {}');
  expect(draft.program).toEqual(programOf('javascript', 'function solve(board) {}'));
  expect(draft.earlier[0].program.files).toHaveLength(2);
});

test('typed work can be brought back after a drop and a reload', () => {
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.edit(0, '# my work');
  draft.replace(programOf('python', 'dropped = 1'));
  expect(new ProgramDraft(stored).earlier[0].program.files[0].text).toBe('# my work');
});

test('a program of several files can be brought back after another has replaced it', () => {
  const files = ['a.py', 'b.py'].map((name) => ({ name, text: name }));
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.replace({ language: 'python', files });
  draft.replace(programOf('python', 'other = 1'));
  expect(new ProgramDraft(stored).earlier[0].program.files).toEqual(files);
});

test('a draft of version 2 opens whole, and its earlier program becomes the history', () => {
  const program = {
    language: 'python',
    files: ['a.py', 'b.py'].map((name) => ({ name, text: name })),
  };
  const draft = new ProgramDraft(
    memory(JSON.stringify({ version: 2, program, earlier: python(OWN) })),
  );
  expect(draft.program).toEqual(program);
  expect(draft.call).toBe('');
  expect(draft.earlier).toEqual([{ program: python(OWN), call: '' }]);

  const alone = new ProgramDraft(memory(JSON.stringify({ version: 2, program, earlier: null })));
  expect(alone.program).toEqual(program);
  expect(alone.earlier).toEqual([]);
});

test('a damaged earlier draft costs no other', () => {
  const earlier = [
    null,
    { program: { language: 'python', files: [null] } },
    { program: python('b') },
  ];
  const draft = new ProgramDraft(
    memory(JSON.stringify({ version: 3, program: python('a'), earlier })),
  );
  expect([textOf(draft), draft.call]).toEqual(['a', '']);
  expect(draft.earlier).toEqual([{ program: python('b'), call: '' }]);
});

test('a draft outlasts editing one sample and choosing another', () => {
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.edit(0, OWN);
  draft.replace(python(SOLVER));
  draft.edit(0, `${SOLVER}#`);
  draft.replace(python(VALIDATOR));
  draft.replace(python(SOLVER));
  expect(earlierTexts(new ProgramDraft(stored))).toEqual([`${SOLVER}#`, OWN]);
  expect(JSON.parse(stored.read()).version).toBe(3);
});

test('the history holds ten, and bringing back the oldest loses none', () => {
  const draft = new ProgramDraft(memory());
  for (const letter of 'abcdefghijkl') draft.replace(python(letter));
  expect(earlierTexts(draft).join('')).toBe('kjihgfedcb');
  draft.replace(draft.earlier[9].program);
  expect(textOf(draft)).toBe('b');
  expect(earlierTexts(draft).join('')).toBe('lkjihgfedc');
});

test.each([
  ['deleting everything', OWN, ''],
  ['pasting another program', OWN, SOLVER],
  ['pasting the sample that it began as', `${SOLVER}${OWN}`, SOLVER],
])('%s leaves the draft in the history, and undoing that takes it out', (_, before, after) => {
  const draft = new ProgramDraft(memory());
  draft.edit(0, before);
  draft.edit(0, after);
  expect(earlierTexts(draft)).toEqual([before]);
  draft.edit(0, before);
  expect(earlierTexts(draft)).toEqual([]);
});

test.each([
  ['typing', OWN, `${OWN}x`],
  ['deleting three lines', OWN, OWN.split('\n').slice(3).join('\n')],
  ['indenting everything', OWN, OWN.replaceAll('value', '    value')],
  ['deleting a scrap', 'x = 1', ''],
  ['deleting a sample', SOLVER, ''],
])('%s adds nothing to the history', (_, before, after) => {
  const draft = new ProgramDraft(memory());
  draft.edit(0, before);
  draft.edit(0, after);
  expect(earlierTexts(draft)).toEqual([]);
});

test('in full storage the largest earlier draft makes room, and this tab still has it', () => {
  const stored = memory();
  const draft = new ProgramDraft({
    ...stored,
    write: (text) => text.length < 1500 && stored.write(text),
  });
  const [large, current] = ['x', 'y'].map((letter) => letter.repeat(1000));
  for (const text of ['small', large, current]) draft.replace(python(text));
  draft.refresh();
  expect([draft.isUnsaved, draft.isEarlierUnsaved]).toEqual([false, true]);
  expect(earlierTexts(draft)).toEqual([large, 'small']);

  const reloaded = new ProgramDraft(stored);
  expect(textOf(reloaded)).toBe(current);
  expect(earlierTexts(reloaded)).toEqual(['small']);
});

test('a call stays with its draft', () => {
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.setCall('go(board)');
  draft.edit(0, OWN);
  draft.setLanguage('javascript');
  expect(new ProgramDraft(stored).call).toBe('go(board)');
  draft.replace(python('other'));
  expect(draft.call).toBe('');

  const reloaded = new ProgramDraft(stored);
  reloaded.setCall('other()');
  const [{ program, call }] = reloaded.earlier;
  reloaded.replace(program, call);
  expect(reloaded.call).toBe('go(board)');
  expect(reloaded.earlier.map((entry) => entry.call)).toEqual(['other()']);
});

test('a file’s further fields are stored and loaded', () => {
  const data = { name: 'a.bin', text: '\xff\0', isBytes: true, later: 1 };
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.replace({ language: 'python', files: [{ name: 'a.py', text: '' }, data] });
  draft.edit(0, 'a = 1');
  expect(new ProgramDraft(stored).program.files[1]).toEqual(data);
  draft.replace(python('b = 2'));
  expect(new ProgramDraft(stored).earlier[0].program.files[1]).toEqual(data);
});

test('two edits of one sample are known by the lines that differ', () => {
  const drafts = ['# one', '# two'].map((line) => ({
    program: python(`${SOLVER}# both\n${line}`),
    call: '',
  }));
  expect(drafts.map((draft) => labelOf(draft, drafts).name)).toEqual(['# one', '# two']);
});

test.each([
  [{ text: 'é' }, [0xc3, 0xa9]],
  [{ text: 'é\0\r\n', isBytes: true }, [0xe9, 0, 13, 10]],
  [{ text: '€', isBytes: true }, [0xe2, 0x82, 0xac]],
])('%j is downloaded as %j', async (file, bytes) => {
  const saved = fileOf({ language: 'python', files: [{ name: 'src/a.py', ...file }] });
  expect(saved.name).toBe('a.py');
  expect([...new Uint8Array(await saved.arrayBuffer())]).toEqual(bytes);
});
