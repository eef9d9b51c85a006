import { expect, test } from 'vitest';
import {
  emptyRow,
  expectRead,
  expectRefused,
  FOUR,
  grid,
  NINE,
  notesOn,
  OTHER,
  SIX,
  SIXTEEN,
} from './boards.ts';

const EMPTY = ',,,,,,,,\n';
const csv = (line: string) => `${grid(line, ',', '')}\n`;
const trimmed = (line: string) => `${grid(line, '\t', '').replace(/\t+$/gm, '')}\n`;
const emptyColumn = (line: string, column: number) =>
  line.replace(/./g, (symbol, cell) => (cell % 9 === column ? '.' : symbol));

test.each([
  FOUR,
  SIX,
  NINE,
  OTHER,
  SIXTEEN,
  emptyRow(NINE, 0),
  emptyRow(NINE, 4),
  emptyRow(NINE, 8),
  emptyColumn(NINE, 0),
  emptyColumn(NINE, 8),
])('tabs may leave off the last empty cells of %s', (line) => {
  expectRead(trimmed(line), line);
  expectRead(`Homework 3\n${trimmed(line)}`, line);
});

test('surplus empty rows at the edges are dropped', () => {
  const text = `Week 3,,,,,,,,\n${EMPTY}${csv(NINE)}${EMPTY}${EMPTY}`;
  expectRead(text, NINE);
  expect(notesOn(text)).toBe('');
});

test('an empty row inside a grid counts', () => {
  expectRefused(csv(NINE).replace('\n', `\n${EMPTY}`), /10 rows/);
});

test('an empty first row under a title is a guess', () => {
  const text = `Week 3,,,,,,,,\n${csv(emptyRow(NINE, 0))}`;
  expectRead(text, emptyRow(NINE, 0));
  expect(notesOn(text)).toMatch(/first row is empty/);
});

test('a missing row is not supplied', () => {
  expectRefused(trimmed(NINE).replace(/.*\n/, ''), /8 rows/);
  expectRefused(`${csv(NINE).replace(/.*\n/, '')}\n\n`, /8 rows/);
});

test('empty rows may lie between grids', () => {
  expectRead(csv(NINE) + EMPTY + csv(emptyRow(OTHER, 3)), NINE, emptyRow(OTHER, 3));
  expectRead(`${trimmed(NINE)}\n${trimmed(OTHER)}`, NINE, OTHER);
  expectRead(`${trimmed(FOUR)}\n${trimmed(FOUR)}`, FOUR, FOUR);
  expectRefused(csv(NINE).replace(/.*\n/, '') + EMPTY + csv(OTHER), /8 rows/, OTHER);
});

test('a separator too many breaks its row', () => {
  expectRefused(csv(NINE).replace('5,3', '5,,3'), /Row 1 .*10 cells/);
  expectRefused(trimmed(NINE).replace('\t7\t9', '\t\t7\t9'), /Row 9 .*10 cells/);
});

test('a margin on both sides is a guess', () => {
  const line = emptyColumn(NINE, 0);
  expect(notesOn(csv(line).replaceAll('\n', ',\n'))).toMatch(/both sides/);
  expectRead(csv(line).replaceAll('\n', ',\n'), line);
});

test('a spreadsheet error is a stray symbol', () => {
  expectRefused(trimmed(NINE).replace('\t1\t9', '\t#N/A\t9'), /Row 2 .*#N\/A/);
});

test('a word in the first cell is a title only above a complete grid', () => {
  expectRead(`Week,3,,,,,,,\n${csv(NINE)}`, NINE);
  expectRefused(EMPTY + csv(NINE).replace('5', 'five'), /Row 1 .*“five”/);
  expectRefused(`Week 3\n${EMPTY}${csv(OTHER).replace('8', '#REF!')}`, /Row 1 .*“#REF!”/);
});

test('a tab after every row is surplus', () => {
  expectRead(trimmed(NINE).replaceAll('\n', '\t\n'), NINE);
});

test('an empty sheet of nine rows is an empty board', () => {
  expectRead(EMPTY.repeat(9), '.'.repeat(81));
});
