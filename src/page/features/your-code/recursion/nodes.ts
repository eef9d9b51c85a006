import type { Point } from '../../../board/geometry.ts';
import { footOf, type Label } from './labels.ts';

/** How much of its label a node has room for. */
export type Detail = 'full' | 'short' | 'dot';

/** In the size of the font. */
export const LETTER_WIDTH = 0.6;
export const FOOT_SIZE = 0.85;

export interface Size {
  width: number;
  height: number;
}

export interface PlacedCall extends Point, Size {
  call: number;
  label: Label;
  detail: Detail;
}

/** Where the calls of a tree go. */
export interface CallLayout {
  nodes: PlacedCall[];
  /** Each stands for calls that there is no room for. */
  folds: (Point & { text: string })[];
  fontSize: number;
  rowHeight: number;
  /** Whether the nodes hide the calls that they have made. */
  isFolded: boolean;
}

export function sizeOf(label: Label, detail: Detail, fontSize: number): Size {
  const around = (letters: number): number => (letters * LETTER_WIDTH + 0.8) * fontSize;
  if (detail === 'dot') return { width: 0.55 * fontSize, height: 0.55 * fontSize };
  if (detail === 'short') return { width: around(label.short.length), height: 1.5 * fontSize };
  const foot = footOf(label, true);
  return {
    width: around(Math.max(2, label.title.length, FOOT_SIZE * foot.length)),
    height: (foot ? 2.7 : 1.8) * fontSize,
  };
}
