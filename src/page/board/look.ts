import type { Component } from 'svelte';
import type { Board } from '../../search/problem.ts';
import type { Palette, Pen } from '../common/palette.ts';
import type { Scene } from '../core/scene.ts';
import type { Rect } from './geometry.ts';

export interface BoardProps {
  scene: Scene;
  label: string;
  /** With this the board is a grid to move about in. Where a square stands for a digit, that comes too. */
  onpick?: (cell: number, digit?: number) => void;
}

/** A small board, in a square of side 1 and in the tone that it is given. */
export interface MiniProps {
  board: Board;
  givens: Board;
}

/** How the page shows one problem. */
export interface Look {
  /** What the problem is called, and its board. */
  name: string;
  label: string;
  Board: Component<BoardProps>;
  /** For a board that is too slow to draw sixty times a second. */
  LiveBoard?: Component<BoardProps & { givens: Board; isHurried: boolean; showsRetreats: boolean }>;
  /** With it: paints a search's guesses over that board, when it shows only the givens. */
  paintAtSpeed?(pen: Pen, room: Rect, scene: Scene, palette: Palette): void;
  Mini: Component<MiniProps>;
  /** The pixels across that a small board needs, for each of its digits. */
  miniPixels: number;
  /** Whether a small board is one line, and so needs less height than its square. */
  isFlat?: boolean;
  /** What the marks on the board mean. */
  Key?: Component<{ isHurried: boolean }>;

  /** Its entries in the puzzle menu. */
  entries: { size: number; findsAll?: true; lesson: string }[];
}
