import { EMPTY, sizeOf, type Board } from '../sudoku/board.ts';
import { isSolutionOf } from '../sudoku/rules.ts';
import type { Stream } from '../search/events.ts';

/** The writes of a user's program: move n is at index n - 1. */
export type RecordedMoves = Record<'cell' | 'digit', Int32Array>;

/**
 * Each move is a step, and one more step ends the run. Whatever calls the program really made, each
 * guess that stands gets a call here, so that the tree and the chart show its search.
 */
export function* streamOfMoves(puzzle: Board, moves: RecordedMoves): Stream {
  const board = [...puzzle];
  const calls: { cell: number; guesses: number }[] = [];
  for (const [index, cell] of moves.cell.entries()) {
    const [old, digit] = [board[cell], moves.digit[index]];
    // To change a guess is to give up all later ones, whether or not they were erased.
    const depth = calls.findLastIndex((call) => call.cell === cell);
    for (; depth >= 0 && calls.length > depth + 1; calls.pop()) yield { type: 'leave' };

    const newest = calls.at(-1);
    // A program that writes in one cell for ever must not make one ever longer call.
    if (digit !== EMPTY && (newest?.cell !== cell || newest.guesses++ === sizeOf(puzzle))) {
      if (newest && (newest.cell === cell || board[newest.cell] === EMPTY)) calls.pop();
      calls.push({ cell, guesses: 1 });
      yield { type: 'enter', cell };
    }
    board[cell] = digit;
    yield digit === EMPTY ? { type: 'undo', cell, digit: old } : { type: 'place', cell, digit };
  }
  yield { type: isSolutionOf(puzzle, board) ? 'solved' : 'unsolvable' };
}
