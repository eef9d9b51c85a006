import type { Frame } from '../../search/frame.ts';
import { cellName, sizeOf, symbolOf } from '../../sudoku/board.ts';
import { unitName } from '../../sudoku/words.ts';

export const TRACE_COLUMNS = ['Action', 'Cell', 'Digit', 'Result'] as const;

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
