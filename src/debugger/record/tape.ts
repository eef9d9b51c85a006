import type { Board } from '../../sudoku/board.ts';
import { languageOfFile, type ProgramLanguage } from '../languages.ts';
import { cutTo, LONGEST_SIMPLE, spell, spellVariables } from '../words/values.ts';
import { listsFor, NONE, packed } from './columns.ts';
import { WHOLE, type Data, type Datum } from './datum.ts';
import { Follower } from './follower.ts';
import { Loops } from './loops.ts';
import type { Fact, FunctionInfo, Item, Request, Value } from './recorder.ts';
import { CALL_COLUMNS, LIMITS, MOVE_COLUMNS, type Ending, type Recording } from './recording.ts';
import { isTooDeep, shortened } from './texts.ts';
import { TreeTape } from './tree-tape.ts';

/** A variable that counts the moves would make a new text for each. */
const MOST_TEXTS = 200_000;

export interface Answer {
  value: Datum;
  /** That value, spelled out. */
  returned: string;
  cells: Value[];
}

/** Takes a recorder's items, and keeps what one run did. */
export class Tape {
  /** `null` until the program has compiled. */
  functions: FunctionInfo[] | null = null;
  readonly answers: Answer[] = [];
  ending: Ending | null = null;
  output = '';
  /** Whether the last thing that it did was to ask for more input than there was. */
  isAsking = false;
  /** Whether each file that it asked for was there. */
  readonly files = new Map<string, boolean>();
  readonly facts = new Set<Fact>();
  exitStatus = 0;
  /** How long the program ran. */
  seconds = 0;
  steps = 0;
  readonly follower: Follower;
  language: ProgramLanguage = 'other';

  private asked?: Request;
  private tree?: TreeTape;
  private moves = listsFor(MOVE_COLUMNS);
  private readonly calls = listsFor(CALL_COLUMNS);
  private readonly texts = new Map<string, number>();
  private readonly open: { call: number; latestMove: number }[] = [];
  private readonly loops = new Loops();
  private writes = 0;
  private stray: Recording['stray'] = null;
  private latestWrite = { line: 0, variables: {} as Data, call: NONE };

  constructor(puzzle: Board | null, written: Board[] = []) {
    const moves = { add: this.addMove.bind(this), clear: this.clearMoves.bind(this) };
    this.follower = new Follower(moves, puzzle, written);
  }

  get request(): Request | undefined {
    return this.asked;
  }

  set request(request: Request) {
    this.asked = request;
    this.language = languageOfFile(request.files[0].name) ?? 'other';
    this.tree = request.tree ? new TreeTape() : undefined;
  }

  get stepCount(): number {
    return this.tree?.stepCount ?? this.moveCount;
  }

  get moveCount(): number {
    return this.moves.cell.length;
  }

  /** Only functions that lead to a write are heard of. */
  hasCalled(name: string): boolean {
    return this.calls.name.includes(this.texts.get(name) ?? NaN);
  }

  take(item: Item): void {
    if (this.ending) return;
    switch (item[0]) {
      case 'functions':
        this.functions = item[1];
        return;
      case 'function':
      case 'enter':
      case 'leave':
      case 'value':
      case 'add':
        this.tree!.take(item);
        return this.tree!.isFull ? this.end('moves') : undefined;
      case 'grid':
        return this.follower.turnTo(item[1], this.isSearching);
      case 'write':
        return this.write(item[1], item[2], item[3], item[4]);
      case 'call':
        return this.enter(item[1], item[2], item[3]);
      case 'return':
        return this.leave(item[1]);
      case 'print':
        this.isAsking = false;
        this.tree?.print(item[1]);
        this.output += item[1].slice(0, LIMITS.output - this.output.length);
        return this.output.length < LIMITS.output ? undefined : this.end('output');
      case 'file':
        this.files.set(item[1], item[2]);
        return;
      case 'fact':
        this.facts.add(item[1]);
        return;
      case 'loops':
        return this.loops.note(item[1], this.stepCount);
      case 'exit':
        this.exitStatus = item[1];
        return;
      case 'steps':
        this.steps = item[1];
        return;
      case 'dry':
        this.isAsking = true;
        return;
      case 'answer': {
        const [, value, cells] = item;
        const returned = cutTo(WHOLE.letters, spell(value, this.language));
        this.answers.push({ value, returned, cells });
        return;
      }
      case 'end':
        return this.endAt(item[1], item[2], item[3]);
    }
  }

  end(reason: Ending['reason'], line: number = 0, message: string = ''): void {
    this.ending ??= { reason, line: line || null, message: shortened(message) };
  }

  /** The puzzle is for a tape that has met none. */
  recording(puzzle: Board): Recording {
    const hasReturned = this.ending?.reason === 'returned';
    const result = hasReturned ? this.answers.at(-1)?.value : undefined;
    return {
      tree: this.tree?.tree(hasReturned, result),
      puzzle: this.follower.puzzle ?? puzzle,
      moves: packed(this.moves),
      calls: packed(this.calls),
      texts: [...this.texts.keys()],
      files: [],
      output: this.output,
      stray: this.stray,
      ending: this.ending!,
      facts: [...this.facts],
      request: this.request,
    };
  }

  private get isSearching(): boolean {
    return this.open.some(({ latestMove }) => latestMove !== NONE);
  }

  private endAt(reason: Ending['reason'], lines: number[], message: string): void {
    this.end(reason, isTooDeep(message) ? commonest(lines) : lines[0], message);
    const loop = reason === 'time' ? this.loops.stuckAt(lines, this.stepCount) : undefined;
    if (loop) this.ending = { reason, message, line: loop, loop };
  }

  private write(cell: number, value: Value, line: number, variables: Data): void {
    const call = this.open.at(-1)?.call ?? NONE;
    const isElsewhere = line !== this.latestWrite.line || call !== this.latestWrite.call;
    this.latestWrite = { line, variables, call };
    this.writes++;
    if (isElsewhere) this.follower.lookAgain(this.isSearching);
    this.follower.write(cell, value);
  }

  private addMove(cell: number, digit: number, stray?: string): void {
    const { line, variables, call } = this.latestWrite;
    if (this.moveCount === LIMITS.moves) return this.end('moves', line);
    const { moves } = this;
    const newest = this.open.at(-1);
    if (newest) newest.latestMove = this.moveCount;
    moves.cell.push(cell);
    moves.digit.push(digit);
    moves.line.push(line);
    moves.call.push(call);
    moves.variables.push(this.indexOf(spellVariables(variables, this.language)));
    moves.printed.push(this.output.length);
    moves.writes.push(this.writes);
    if (stray !== undefined) this.stray ??= { move: this.moveCount, value: stray };
    this.isAsking = false;
  }

  private clearMoves(): void {
    this.moves = listsFor(MOVE_COLUMNS);
    this.stray = null;
    this.calls.callerMove.fill(NONE);
    for (const call of this.open) call.latestMove = NONE;
  }

  private enter(name: string, callerLine: number, callerVariables: Data): void {
    const { calls } = this;
    const caller = this.open.at(-1);
    this.open.push({ call: calls.name.length, latestMove: NONE });
    calls.name.push(this.indexOf(name));
    calls.caller.push(caller?.call ?? NONE);
    calls.callerLine.push(callerLine);
    calls.callerVariables.push(this.indexOf(spellVariables(callerVariables, this.language)));
    calls.callerMove.push(caller?.latestMove ?? NONE);
    calls.returned.push(NONE);
    calls.endedAfter.push(NONE);
  }

  /** A value that is not known has no text. */
  protected textOfReturned(value?: Datum): string {
    return value === undefined ? '' : cutTo(LONGEST_SIMPLE, spell(value, this.language));
  }

  private leave(value?: Datum): void {
    const left = this.open.pop();
    if (!left) return;
    const text = this.textOfReturned(value);
    this.calls.returned[left.call] = text ? this.indexOf(text) : NONE;
    this.calls.endedAfter[left.call] = this.moveCount;
  }

  private indexOf(text: string): number {
    const { texts } = this;
    if (!texts.has(text) && texts.size < MOST_TEXTS) texts.set(text, texts.size);
    return texts.get(text) ?? NONE;
  }
}

/** The stack may overflow on any line. The one that fills it is the one that stands most often. */
function commonest(lines: number[]): number {
  const times = (line: number): number => lines.filter((other) => other === line).length;
  return lines.toSorted((a, b) => times(b) - times(a))[0];
}
