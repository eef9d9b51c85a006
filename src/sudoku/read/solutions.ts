import { emptyBoard, parseLine, SIZES } from '../board.ts';
import { Masks } from '../masks.ts';
import { clashingCells } from '../rules.ts';

const MASKS = new Map(SIZES.map((size) => [size * size, new Masks(emptyBoard(size))]));

/** A table to work in is empty, and in one to look things up in most of the numbers clash. */
export function isTable(line: string): boolean {
  const filled = line.replaceAll('.', '').length;
  return filled === 0 || clashingCells(parseLine(line)).length >= Math.max(5, filled * 0.75);
}

/** Whether one line solves another, unfinished one. It is quick, as a file may hold a million. */
export function solves(full: string, puzzle: string): boolean {
  if (full.length !== puzzle.length || full.includes('.') || !puzzle.includes('.')) return false;
  const masks = MASKS.get(full.length)!;
  masks.free.fill(~0);
  for (let cell = 0; cell < full.length; cell++) {
    // The codes of 1–9 and A–G all differ modulo 32.
    const bit = 1 << (full.charCodeAt(cell) % 32);
    if (!(masks.options(cell) & bit) || (puzzle[cell] !== '.' && puzzle[cell] !== full[cell]))
      return false;
    masks.toggle(cell, bit);
  }
  return true;
}
