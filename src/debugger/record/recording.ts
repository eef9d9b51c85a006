import type { Board } from '../../sudoku/board.ts';
import type { CallTree } from './call-tree.ts';
import { NONE, type Columns } from './columns.ts';
import type { Fact, Reason, Request } from './recorder.ts';

/** The seconds are for all the runs of one program together. The others are for each run. */
export const LIMITS = {
  seconds: 10,
  moves: 2_000_000,
  calls: 1_000_000,
  output: 10_000_000,
  megabytes: 1024,
};

/**
 * `variables` is an index into the texts. `printed` is the length of the output before the move.
 * `writes` counts the writes up to it, with those that were no moves.
 */
export const MOVE_COLUMNS = [
  'cell',
  'digit',
  'line',
  'call',
  'variables',
  'printed',
  'writes',
] as const;

/**
 * `name`, `callerVariables` and `returned` are indexes into the texts. `callerMove` is the caller's
 * latest move before the call, and `endedAfter` the number of moves that were made by its return.
 */
export const CALL_COLUMNS = [
  'name',
  'caller',
  'callerLine',
  'callerVariables',
  'callerMove',
  'returned',
  'endedAfter',
] as const;

export interface Ending {
  reason: Reason | 'log';
  line: number | null;
  message: string;
  /** How long it was given, if it was stopped for time. */
  seconds?: number;
  /** The line of a loop that went round and round with no move, until it was stopped. */
  loop?: number;
}

/** What a program did, in any language. Move n is at index n - 1 of each column. */
export interface Recording {
  puzzle: Board;
  moves: Columns<(typeof MOVE_COLUMNS)[number]>;
  calls: Columns<(typeof CALL_COLUMNS)[number]>;
  texts: string[];
  /** The names of the program's files, by which its lines are numbered. */
  files: string[];
  output: string;
  /** The first move that wrote neither a digit nor the program's blank. */
  stray: { move: number; value: string } | null;
  ending: Ending;
  facts: Fact[];
  /** What the recorder was asked, so that the run can be made again. */
  request?: Request;
  /** If its calls were watched, and not its board. It then has no moves. */
  tree?: CallTree;
}

/** Without the one that ends the run. */
export function stepCount(recording: Recording): number {
  return recording.tree ? recording.tree.steps.kind.length : moveCount(recording);
}

export function moveCount({ moves }: Recording): number {
  return moves.cell.length;
}

export function lineOfMove({ moves }: Recording, move: number): number | null {
  return moves.line[move - 1] || null;
}

export interface OpenCall {
  name: string;
  line: number;
  variables: string;
  /** The number of its latest move. */
  move: number | null;
}

/** The numbers of the calls that were open at a move, newest first. */
export function callsOfMove({ moves, calls }: Recording, move: number): number[] {
  const open = [];
  for (let call = moves.call[move - 1] ?? NONE; call !== NONE; call = calls.caller[call])
    open.push(call);
  return open;
}

/** The program's calls at a move, newest first. */
export function* callsAt({ moves, calls, texts }: Recording, move: number): Generator<OpenCall> {
  let index = move - 1;
  let line = moves.line[index];
  let variables = moves.variables[index];
  for (let call = moves.call[index] ?? NONE; call !== NONE; call = calls.caller[call]) {
    yield {
      name: texts[calls.name[call]],
      line,
      variables: texts[variables] ?? '',
      move: index === NONE ? null : index + 1,
    };
    index = calls.callerMove[call];
    line = calls.callerLine[call];
    variables = calls.callerVariables[call];
  }
}

/** What the call that made a move returned, if it had by a later move. A helper's caller counts. */
export function returnedBetween(recording: Recording, move: number, later: number): string | null {
  const { moves, calls, texts } = recording;
  const isRecursive = (call: number): boolean =>
    calls.name[call] === calls.name[calls.caller[call]];
  let call = moves.call[move - 1];
  if (call !== NONE && calls.endedAfter[call] === move && !isRecursive(call))
    call = calls.caller[call];
  const endedAfter = calls.endedAfter[call] ?? NONE;
  return endedAfter !== NONE && endedAfter < later ? (texts[calls.returned[call]] ?? null) : null;
}

export function boardAfter({ puzzle, moves }: Recording, move: number): Board {
  const board = [...puzzle];
  for (let index = 0; index < move; index++) board[moves.cell[index]] = moves.digit[index];
  return board;
}
