import { expect, test } from 'vitest';
import { programOf } from '../../../src/debugger/program.ts';
import { ProgramDraft } from '../../../src/page/your-code/program-draft.svelte.ts';
import { memory } from './fakes.ts';

const textOf = (draft) => draft.program.files[0].text;

test('a draft of version 1 opens whole', () => {
  const stored = memory(JSON.stringify({ version: 1, language: 'java', source: 'class A {}' }));
  expect(new ProgramDraft(stored).program).toEqual(programOf('java', 'class A {}'));
});

test('a second tab takes up what the first has written', () => {
  const stored = memory();
  const [first, second] = [new ProgramDraft(stored), new ProgramDraft(stored)];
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

test('code in another language, pasted over a program of several files, stands alone', () => {
  const draft = new ProgramDraft(memory());
  draft.replace({
    language: 'python',
    files: ['a.py', 'b.py'].map((name) => ({ name, text: '' })),
  });
  draft.edit(0, 'function solve(board) {}');
  expect(draft.program).toEqual(programOf('javascript', 'function solve(board) {}'));
  expect(draft.earlier.files).toHaveLength(2);
});

test('typed work can be brought back after a drop and a reload', () => {
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.edit(0, '# my work');
  draft.replace(programOf('python', 'dropped = 1'));
  expect(new ProgramDraft(stored).earlier.files[0].text).toBe('# my work');
});

test('a program of several files can be brought back after another has replaced it', () => {
  const files = ['a.py', 'b.py'].map((name) => ({ name, text: name }));
  const stored = memory();
  const draft = new ProgramDraft(stored);
  draft.replace({ language: 'python', files });
  draft.replace(programOf('python', 'other = 1'));
  expect(new ProgramDraft(stored).earlier.files).toEqual(files);
});
