import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_INPUT_BYTES, TOO_LARGE } from '../../../../src/sudoku/read/decode.ts';
import { readPuzzles } from '../../../../src/sudoku/read/read.ts';
import { expectRead, expectRefused, grid, NINE } from './boards.ts';

const fileOf = (name: string) => new URL(`../../../fixtures/puzzles/${name}`, import.meta.url);
const sample = (name: string) => readFileSync(fileOf(name), 'utf8');
const expected: Record<string, { puzzles?: string[]; refusalNames?: string }> = JSON.parse(
  sample('expected.json'),
);

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const SAVED: Record<string, (text: string) => string | Uint8Array> = {
  'as it is': (text) => Buffer.from(text),
  'with CRLF': (text) => text.replace(/\r?\n/g, '\r\n'),
  'with CR': (text) => text.replace(/\r?\n/g, '\r'),
  'with no last line end': (text) => text.replace(/\r?\n$/, ''),
  'with blank lines after': (text) => `${text}\n\n\n`,
  'with spaces after each line': (text) => text.replace(/\r?\n/g, '  \n'),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'as UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'as UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
};

describe.each(Object.entries(expected))('%s', (name, { puzzles = [], refusalNames }) => {
  test.each(Object.entries(SAVED))('%s', (_, save) => {
    if (refusalNames) expectRefused(save(sample(name)), new RegExp(refusalNames, 'i'), ...puzzles);
    else expectRead(save(sample(name)), ...puzzles);
  });

  if (!refusalNames)
    test.each(['Sudoku 17\n', 'Class 9b, 12 March 2024\n\n', 'Übung 3;;;\n'])(
      'under %j',
      (title) => {
        expectRead(title + sample(name), ...puzzles);
      },
    );
});

test.each([',', '\t', ';'])('a spreadsheet may use %j', (separator) => {
  const name = 'title-and-semicolons.csv';
  expectRead(sample(name).replaceAll(';', separator), ...expected[name].puzzles!);
});

test('Windows-1252 is read', () => {
  expectRead(Buffer.from(grid(NINE, ' ', '·'), 'latin1'), NINE);
  // Latin-1 has control characters where Windows-1252 has curly quotes and dashes.
  expectRead(readFileSync(fileOf('windows-quotes.txt')), NINE);
  expectRead(Buffer.from(grid(NINE, ' ', '\x96'), 'latin1'), NINE);
});

test('UTF-16 with no byte-order mark is refused by name', () => {
  expectRefused(utf16(grid(NINE)), /byte-order mark/);
  expectRefused(utf16(grid(NINE)).swap16(), /byte-order mark/);
});

test.each([
  ['\x89PNG\r\n\x1a\n\0\0', /picture/],
  ['\xff\xd8\xff\xe0\0\x10JFIF', /picture/],
  ['GIF89a\x01\0', /picture/],
  ['<svg><text>1</text></svg>', /picture/],
  ['%PDF-1.7\n', /PDF/],
  ['PK\x03\x04\x14\0', /xlsx/],
  ['\x7fELF\x02\x01\x01\0\0\0\0\0\0\0', /binary/],
])('%j is refused by name', (start, name) => {
  expectRefused(Buffer.from(start + NINE, 'latin1'), name);
});

test('too large an input is refused', () => {
  expect(readPuzzles(new Uint8Array(MAX_INPUT_BYTES + 1)).problems).toEqual([
    { message: TOO_LARGE },
  ]);
});
