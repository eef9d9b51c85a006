import { outcomeOf } from '../search/events.ts';
import { cellName, sizeOf, symbolOf } from '../sudoku/board.ts';
import type { Frame } from '../search/frame.ts';
import { stopsAt, type Stride } from '../search/jumps.ts';
import { unitName } from '../search/words.ts';

export const TRACE_COLUMNS = ['Action', 'Cell', 'Digit', 'Result'] as const;

const LEAST_ROWS = 16;
/** A run's first undo is worth several pages, and a later one a single page. */
const [MOST_ROWS, PAGE_ROWS] = [300, 62];

/** The rows of a worksheet: the first frame, then the stops of a stride, as far as the next undo. */
export function traceRows(frames: Iterable<Frame>, stride: Stride): Frame[] {
  const rows: Frame[] = [];
  let hasUndo = false;
  for (const frame of frames) {
    const { event } = frame;
    const isUndo = rows.length > 0 && event?.type === 'undo';
    hasUndo ||= isUndo;
    if (rows.length === 0 || isUndo || outcomeOf(event) || stopsAt(stride, event!))
      rows.push(frame);
    if (rows.length >= (hasUndo ? LEAST_ROWS : rows[0].totals.undos > 0 ? PAGE_ROWS : MOST_ROWS))
      break;
  }
  return hasUndo ? rows : rows.slice(0, LEAST_ROWS);
}

/** A step as a row of the worksheet's table: a text for each of `TRACE_COLUMNS`. */
export function traceRow({ event, board }: Frame): string[] {
  if (!event) return ['start', '–', '–', '–'];
  const size = sizeOf(board);
  const cell = 'cell' in event ? cellName(event.cell, size) : '–';
  const digit = 'digit' in event ? symbolOf(event.digit) : '–';
  if (event.type === 'scan')
    return [`scan ${unitName(event.unit, event.index, size)}`, cell, digit, '–'];
  if (!('conflict' in event))
    return [event.type === 'place' ? 'guess' : event.type.replace('-', ' '), cell, digit, '–'];
  const result = event.conflict === null ? 'passes' : `fails: ${cellName(event.conflict, size)}`;
  return [event.type === 'check' ? `check ${event.unit}` : event.type, cell, digit, result];
}
