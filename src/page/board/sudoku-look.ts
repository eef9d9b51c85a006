import { sizeOf } from '../../sudoku/board.ts';
import Board from './Board.svelte';
import { Geometry } from './geometry.ts';
import LiveBoard from './LiveBoard.svelte';
import type { Look } from './look.ts';
import Key from './Key.svelte';
import Mini from './MiniSudoku.svelte';
import { enterBoard, paintGuesses } from './paint-guesses.ts';

export const SUDOKU_LOOK: Look = {
  name: 'Sudoku',
  label: 'Sudoku board',
  Board,
  LiveBoard,
  paintAtSpeed(pen, room, scene, palette) {
    pen.save();
    enterBoard(pen, room, false);
    paintGuesses(pen, new Geometry(sizeOf(scene.board)), scene, palette, false);
    pen.restore();
  },
  Mini,
  miniPixels: 13,
  Key,

  // The examples are its entries.
  entries: [],
};
