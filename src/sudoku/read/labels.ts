import type { Size } from '../board.ts';
import type { Findings } from './findings.ts';
import { LABEL, type Row } from './rows.ts';
import { valueOf } from './symbols.ts';

const ALPHABETS = ['abcdefghijklmnop', 'abcdefghjklmnopq', '0123456789abcdef', '123456789abcdefg'];

/** Whether the texts count up from 0, 1 or A. Many grids skip I, which looks like 1. */
export function runInOrder(texts: (string | undefined)[]): boolean {
  const labels = texts.map((text) => LABEL.exec(text ?? '')?.[1].toLowerCase());
  return (
    ALPHABETS.some((alphabet) => labels.every((label, index) => label === alphabet[index])) ||
    [0, 1].some((start) => labels.every((label, index) => Number(label) === start + index))
  );
}

/** Whether the row could name the columns, with or without something in the corner. */
export function isHeader(row: Row, size: number): boolean {
  const filled = row.cells.filter(Boolean);
  return filled.length >= size && filled.length <= size + 1 && runInOrder(filled.slice(-size));
}

/** The rows without their row and column labels. The caller checks that a square is left. */
export function dropLabels(rows: Row[], size: Size, findings: Findings): Row[] {
  const [first] = rows;
  const mayLackLine = rows.length === size && rows.some(({ cells }) => !cells.every(valueOf));
  if (!isHeader(first, size)) {
    const unlabelled = dropRowLabels(rows, size);
    const column = `The first column, from line ${first.line},`;
    if (!unlabelled && mayLackLine && runInOrder(rows.map((row) => row.cells[0])))
      findings.note(`${column} counts up. If it holds labels, a column is missing.`);
    if (unlabelled?.every((row) => row.cells.at(-1) === ''))
      findings.note(`${column} was taken for row labels.`);
    return unlabelled ?? rows;
  }
  const hasFooter = rows.length === size + 2 && isHeader(rows[size + 1], size);
  const body = rows.slice(1, hasFooter ? -1 : undefined);
  const unlabelled = dropRowLabels(body, size);
  if (unlabelled) return unlabelled;

  const filled = first.cells.filter(Boolean).slice(-size);
  const isRuledOff = body[0]?.above === 'border' && body[1]?.above !== 'border';
  if (isRuledOff || (size < 16 && !/^\d/.test(filled[0]))) return body;
  const reads = `The first row, on line ${first.line}, reads ${filled[0]} to ${filled[size - 1]}`;
  if (body.length === size)
    return (findings.note(`${reads}, and was taken for column labels.`), body);
  if (mayLackLine)
    findings.note(`${reads}, and was taken as part of the puzzle. Is a row missing?`);
  return dropRowLabels(rows, size) ?? rows;
}

function dropRowLabels(rows: Row[], size: Size): Row[] | undefined {
  if (rows.length < 3) return undefined;
  const column = rows[0].cells.findIndex(Boolean);
  const hasRoom = (spare: number): boolean => rows.some((row) => row.cells.length - spare >= size);
  const dropLast = (rows: Row[]): Row[] | undefined =>
    rows.every((row) => row.cells.length === size + 1) &&
    runInOrder(rows.map((row) => row.cells[size]))
      ? rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) }))
      : undefined;

  const labels = rows.map(({ cells }) => (cells.findIndex(Boolean) < column ? '' : cells[column]));
  const areNoDigits = size < 16 && !/^\d$/.test(labels[0] ?? '');
  if (!runInOrder(labels) || !(areNoDigits || hasRoom(column + 1))) return dropLast(rows);
  const rest = rows.map((row) => ({ ...row, cells: row.cells.slice(column + 1) }));
  return dropLast(rest) ?? rest;
}
