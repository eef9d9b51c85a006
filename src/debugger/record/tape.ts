import {
  EMPTY,
  NOT_A_DIGIT,
  parseSymbol,
  SIZES,
  sizeOf,
  type Board,
  type Size,
} from '../../sudoku/board.ts';
import { isSolutionOf } from '../../sudoku/rules.ts';
import type { FunctionInfo, Item } from './recorder.ts';
import {
  CALL_COLUMNS,
  LIMITS,
  MOVE_COLUMNS,
  NONE,
  type Columns,
  type Ending,
  type Recording,
} from './recording.ts';

/** What programs use for an empty cell. */
const BLANK = /^(|[ ._\0*?x-]|0|0\.0|-1|None|null|undefined)$/;
/** A variable that counts the moves would make a new text for each. */
const MOST_TEXTS = 200_000;

/** The digit that a value stands for, in any type. Anything else gives `EMPTY`. */
export function digitIn(value: string, size: Size): number {
  const number = Number(value);
  if (Number.isInteger(number)) return number >= 1 && number <= size ? number : EMPTY;
  return parseSymbol(value, size) ?? EMPTY;
}

/** Takes a recorder's items, and keeps those writes that are moves. */
export class Tape {
  functions: FunctionInfo[] = [];
  answers: { returned: string; cells: string[] }[] = [];
  ending: Ending | null = null;
  /** With none given, it is the first grid that the program writes to. */
  puzzle: Board | null = null;
  board: number[] = [];
  output = '';

  private readonly moves = listsFor(MOVE_COLUMNS);
  private readonly calls = listsFor(CALL_COLUMNS);
  private readonly texts = new Map<string, number>();
  private readonly open: { call: number; latestMove: number }[] = [];
  private readonly blanks = new Set<string>();
  private readonly writtenAt: number[] = [];
  private stray: Recording['stray'] = null;
  private isDone = false;
  /** What the next write goes to: the board, a copy that differs from it, or another puzzle. */
  private target: 'board' | number[] | 'other' = 'board';

  constructor(puzzle: Board | null) {
    if (puzzle) this.begin(puzzle);
  }

  get moveCount(): number {
    return this.moves.cell.length;
  }

  take(item: Item): void {
    if (this.ending) return;
    switch (item[0]) {
      case 'functions':
        return void (this.functions = item[1]);
      case 'grid':
        return this.turnTo(item[1]);
      case 'write':
        return this.write(item[1], item[2], item[3], item[4]);
      case 'call':
        return this.enter(item[1], item[2], item[3]);
      case 'return':
        return this.leave(item[1]);
      case 'print':
        this.output += item[1].slice(0, LIMITS.output - this.output.length);
        return this.output.length < LIMITS.output ? undefined : this.end('output');
      case 'answer':
        return void this.answers.push({ returned: item[1], cells: item[2] });
      case 'end':
        return this.end(item[1], item[2], item[3]);
    }
  }

  end(cause: Ending['cause'], line: number = 0, message: string = ''): void {
    this.ending ??= { cause, line: line || null, message };
  }

  /** The puzzle is for a tape that has met none. */
  recording(puzzle: Board): Recording {
    return {
      puzzle: this.puzzle ?? puzzle,
      moves: packed(this.moves),
      calls: packed(this.calls),
      texts: [...this.texts.keys()],
      output: this.output,
      stray: this.stray,
      ending: this.ending!,
    };
  }

  /** Makes the moves that turn the board into this one: first it takes back, latest first. */
  catchUpWith(board: Board, line: number = 0, variables: string = ''): void {
    const changed = [...board.keys()].filter((cell) => board[cell] !== this.board[cell]);
    changed.sort((a, b) => (this.writtenAt[b] ?? 0) - (this.writtenAt[a] ?? 0));
    for (const cell of changed) if (board[cell] === EMPTY) this.move(cell, EMPTY, line, variables);
    for (const cell of changed)
      if (board[cell] !== EMPTY) this.move(cell, board[cell], line, variables);
  }

  private begin(puzzle: Board): void {
    [this.puzzle, this.board] = [puzzle, [...puzzle]];
  }

  private turnTo(values: string[]): void {
    const size = SIZES.find((size) => size * size === values.length);
    // A script that has solved one puzzle may go on to another.
    this.isDone ||=
      this.open.every(({ latestMove }) => latestMove === NONE) &&
      this.puzzle !== null &&
      isSolutionOf(this.puzzle, this.board);
    if (!size || this.isDone) return void (this.target = 'other');
    const grid = values.map((value) => digitIn(value, size));
    if (!this.puzzle) this.begin(grid);
    const hasGivens = this.puzzle!.every(
      (given, cell) => given === EMPTY || grid[cell] === given || grid[cell] === this.board[cell],
    );
    this.target = hasGivens && grid.length === this.board.length ? grid : 'other';
    if (this.target === 'other') return;
    for (const [cell, value] of values.entries())
      if (grid[cell] === EMPTY && (this.moveCount === 0 || BLANK.test(value)))
        this.blanks.add(value);
  }

  private write(cell: number, value: string, line: number, variables: string): void {
    const { target, board, puzzle } = this;
    if (!puzzle || target === 'other' || !(cell in board)) return;
    const grid = target === 'board' ? board : target;
    const isBlank = this.blanks.has(value) || BLANK.test(value);
    const digit = digitIn(value, sizeOf(board)) || (isBlank ? EMPTY : NOT_A_DIGIT);
    if (digit === grid[cell]) return void (isBlank && this.blanks.add(value));
    // A solution that was found on a copy is being copied back.
    if (grid !== board && digit === board[cell] && isSolutionOf(puzzle, board))
      return void (grid[cell] = digit);

    if (grid !== board) this.catchUpWith(grid, line, variables);
    this.target = 'board';
    this.move(cell, digit, line, variables);
    if (digit === NOT_A_DIGIT || (digit === EMPTY && !this.blanks.has(value)))
      this.stray ??= { move: this.moveCount, value };
  }

  private move(cell: number, digit: number, line: number, variables: string): void {
    if (this.moveCount === LIMITS.moves) return this.end('moves', line);
    const { moves } = this;
    const newest = this.open.at(-1);
    if (newest) newest.latestMove = this.moveCount;
    moves.cell.push(cell);
    moves.digit.push(digit);
    moves.line.push(line);
    moves.call.push(newest?.call ?? NONE);
    moves.variables.push(this.indexOf(variables));
    moves.printed.push(this.output.length);
    this.board[cell] = digit;
    this.writtenAt[cell] = this.moveCount;
  }

  private enter(name: string, line: number, variables: string): void {
    const { calls } = this;
    const caller = this.open.at(-1);
    this.open.push({ call: calls.name.length, latestMove: NONE });
    calls.name.push(this.indexOf(name));
    calls.line.push(line);
    calls.variables.push(this.indexOf(variables));
    calls.caller.push(caller?.call ?? NONE);
    calls.callerMove.push(caller?.latestMove ?? NONE);
    calls.returned.push(NONE);
    calls.endedAfter.push(NONE);
  }

  private leave(value: string): void {
    const left = this.open.pop();
    if (!left) return;
    this.calls.returned[left.call] = this.indexOf(value);
    this.calls.endedAfter[left.call] = this.moveCount;
  }

  private indexOf(text: string): number {
    const { texts } = this;
    if (!texts.has(text) && texts.size < MOST_TEXTS) texts.set(text, texts.size);
    return texts.get(text) ?? NONE;
  }
}

function listsFor<Name extends string>(names: readonly Name[]): Record<Name, number[]> {
  return Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
}

function packed<Name extends string>(lists: Record<Name, number[]>): Columns<Name> {
  const entries = Object.entries<number[]>(lists).map(([name, list]) => [
    name,
    new Int32Array(list),
  ]);
  return Object.fromEntries(entries);
}
