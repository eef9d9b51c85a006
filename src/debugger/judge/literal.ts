// Puts another puzzle in the place of one that is written out in a program or in its data.
import { EMPTY, parseSymbol, sizeOf, symbolOf, toLine, type Board } from '../../sudoku/board.ts';

/** Each as a pattern. A blank of no characters can only be told by its quotes. */
const BLANKS = String.raw`0 -1 \.(?![a-zA-Z]{2}) None|null (?<![a-zA-Z])[_*?xX-](?![a-zA-Z]) (?<=['"])\x20?(?=['"])`;

/** `code` is the same text with its comments blanked. Every copy of the board is replaced. */
export function withBoard(text: string, code: string, own: Board, other: Board): string {
  const size = sizeOf(own);
  const digits = size > 9 ? String.raw`\d+|\b[A-G]\b` : '[1-9]';
  for (const blank of BLANKS.split(' ')) {
    const cells = [...code.matchAll(new RegExp(`(['"]?)(${blank}|${digits})\\1`, 'g'))];
    const digitOf = (cell: string): number => Number(cell) || (parseSymbol(cell, size) ?? EMPTY);
    const line = cells
      .map(([, , cell]) => symbolOf(Math.max(EMPTY, digitOf(cell))) ?? '?')
      .join('');
    const copies = [...line.matchAll(new RegExp(toLine(own).replaceAll('.', '\\.'), 'g'))];
    // From the end, so that the places of the earlier cells stay true.
    if (copies.length > 0)
      return copies.reduceRight(
        (text, { index }) => rewritten(text, cells.slice(index, index + own.length), own, other),
        text,
      );
  }
  return text;
}

/** Digits and blanks are written as the program writes its own, with or without quotes. */
function rewritten(text: string, cells: RegExpExecArray[], own: Board, other: Board): string {
  const [blank] = cells[own.indexOf(EMPTY)] ?? [];
  const [, quote] = cells[own.findIndex(Boolean)];
  const usesLetters = cells.some(([, , cell]) => /[A-G]/.test(cell));
  return cells.reduceRight((text, { 0: old, index }, cell) => {
    const digit = usesLetters ? symbolOf(other[cell]) : other[cell];
    const written = other[cell] === EMPTY ? blank : quote + digit + quote;
    return text.slice(0, index) + written + text.slice(index + old.length);
  }, text);
}
