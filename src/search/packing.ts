import type { CallMark, RunEvent } from './events.ts';
import { UNITS } from '../sudoku/units.ts';

export type Item = RunEvent | CallMark;

// An item is 32 bits: its type (4), cell or index (8), digit (5), unit (2) and conflict + 1 (9).
const cell = (bits: number): number => (bits >> 4) & 0xff;
const digit = (bits: number): number => (bits >> 12) & 0x1f;
const unit = (bits: number): (typeof UNITS)[number] => UNITS[(bits >> 17) & 0x3];
const conflict = (bits: number): number | null => (bits >> 19 ? (bits >> 19) - 1 : null);

const UNPACK: { [Type in Item['type']]: (bits: number) => Extract<Item, { type: Type }> } = {
  enter: (b) => ({ type: 'enter', cell: cell(b) }),
  leave: () => ({ type: 'leave' }),
  select: (b) => ({ type: 'select', cell: cell(b) }),
  check: (b) => ({
    type: 'check',
    cell: cell(b),
    digit: digit(b),
    unit: unit(b),
    conflict: conflict(b),
  }),
  place: (b) => ({ type: 'place', cell: cell(b), digit: digit(b) }),
  'dead-end': (b) => ({ type: 'dead-end', cell: cell(b) }),
  undo: (b) => ({ type: 'undo', cell: cell(b), digit: digit(b) }),
  scan: (b) => ({ type: 'scan', unit: unit(b), index: cell(b) }),
  solved: () => ({ type: 'solved' }),
  unsolvable: () => ({ type: 'unsolvable' }),
  valid: () => ({ type: 'valid' }),
  invalid: (b) => ({ ...UNPACK.check(b), type: 'invalid' }),
};

const TYPES = Object.keys(UNPACK) as Item['type'][];

export function pack(item: Item): number {
  return (
    TYPES.indexOf(item.type) |
    (('cell' in item ? item.cell : 'index' in item ? item.index : 0) << 4) |
    (('digit' in item ? item.digit : 0) << 12) |
    (('unit' in item ? UNITS.indexOf(item.unit) : 0) << 17) |
    (('conflict' in item && item.conflict !== null ? item.conflict + 1 : 0) << 19)
  );
}

export function unpack(bits: number): Item {
  return UNPACK[TYPES[bits & 0xf]](bits);
}
