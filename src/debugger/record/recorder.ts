// What every language's recorder is asked, and what it answers. It only reports what happened:
// what is a puzzle, a blank or a move is decided once, in `follower.ts`.
import type { ProgramFile } from '../program.ts';
import type { Data, Datum } from './datum.ts';

/** What a cell holds, in the program's own type. Anything else is sent as its text. */
export type Value = string | number | null;

/** A board as a list of rows, as NumPy's array, as one list, or as one string. */
export type Shape = 'rows' | 'numpy' | 'flat' | 'line';

export interface FunctionCall {
  /** Such as `solve` or `Solution.solveSudoku`. */
  path: string;
  /** The index of its file. */
  file: number;
  /** If the board is not among these, it goes to the constructor. */
  values: (number | 'board')[];
}

/** One line in the program's own language, in which `board` is the board. */
export interface CodeCall {
  code: string;
}

/** A function is called once for each list of arguments, on a new object. Only the last call is watched. */
export interface TrialsCall extends Omit<FunctionCall, 'values'> {
  trials: Datum[][];
}

export interface EntryCall {
  call: FunctionCall | CodeCall | TrialsCall;
  shape: Shape;
  /** It is called once for each, on a new object. Only the last call is watched. */
  boards: Value[][];
}

export interface Request {
  /** Its code, and data that it is to find in the place of what the disk has. */
  files: ProgramFile[];
  /** Where there is no disk: the files beside it that it has not been seen to use. */
  others: ProgramFile[];
  /** What to call, after loading the program unwatched. With none, it runs as a script. */
  entry: EntryCall | null;
  args: string[];
  /** Standard input. With none, any read ends the run. */
  input: string | null;
  /** An unwatched program is not rewritten to report its writes and calls. */
  isWatched: boolean;
  /** Such as `solveSudoku/1`. A program with one of these functions gets LeetCode's imports. */
  signatures: string[];
  /** All its random numbers follow from this. */
  seed: number;
  /** The run is cut after so many writes. */
  mostWrites: number | null;
  /**
   * For an edited program: the run ends after so many calls and turns of a loop. Thousands of such
   * runs follow each other, so a recorder leaves out all that it can. It lists no functions.
   */
  mostSteps: number | null;
  /** With 0, the functions are listed and nothing is run. */
  seconds: number;
  /** If there is one, its lines and its reads of the board are reported too. */
  trace: TraceRequest | null;
  /** If there is one, calls are watched in the place of a board, and each step counts as a write. */
  tree: TreeRequest | null;
}

export interface TreeRequest {
  /** Those whose calls are reported: each by its name, or by its line and name, as in `12 solve`. `*` is all. */
  functions: string[];
  /** Whether the run ends as soon as another function has two calls open. */
  findsRecursion: boolean;
  mostCalls: number;
  /** A pattern for the names of methods that change a container. It only says when to look for a change. */
  changers: string;
}

/** The run ends after the last stretch, or when so many lines have been reported. */
export interface TraceRequest {
  /** Each runs from when so many writes have been made, until so many have. They are in order. */
  stretches: [from: number, to: number][];
  lines: number;
}

export type StatementKind =
  'function' | 'loop' | 'test' | 'return' | 'break' | 'continue' | 'plain';

/** The names are those outside its body. A function sets its parameters, and uses its own name. */
export type StatementInfo = [
  kind: StatementKind,
  line: number,
  lastLine: number,
  sets: string[],
  uses: string[],
];

/** `parameters` are those that need a value, besides `self`. `mentions` are the names in its body. */
export type FunctionInfo = [path: string, file: number, parameters: string[], mentions: string[]];

/** Why a run ended. The last three are noticed from outside. */
export type Reason =
  | 'returned'
  | 'crash'
  | 'syntax'
  | 'missing' // a module, which the message names
  | 'no-file' // the message is its name
  | 'input'
  | 'ours' // the runtime or the recorder could not do it, and the message says why
  | 'refused' // it does something that we cannot contain, and the message says what
  | 'page' // it needs a web page
  | 'call' // the line that calls it is at fault, and the message says how
  | 'cut' // it has made all the writes that were asked for
  | 'promise' // it waits for one that never settles
  | 'traced' // all that was asked for has been reported
  | 'recursive' // a function that was not asked for is, and the message is its line and name
  | 'calls'
  | 'time'
  | 'memory'
  | 'moves'
  | 'output'
  | 'user';

/** What a run may show of a program. Each is reported once. */
export type Fact =
  | 'arguments' // it looks at those of its command line
  | 'chance' // it draws random numbers
  | 'raised' // the error that ended it is one that it raised itself
  | 'other-write'; // it has written by index into something that is no grid

/** Functions and calls are numbered from 0, in the order of their items. A line of 0 is not known. */
export type TreeItem =
  | ['function', name: string, line: number, parameters: string[]]
  /** An argument that is not simple is `[]`, and is reported as a variable. */
  | ['enter', called: number, caller: number, line: number, args: Datum[]]
  /** A call that throws has no value. */
  | ['leave', call: number, line: number, value?: Datum]
  /** A variable differs, or a list that is cut short has one more entry. With a line, it is a step. */
  | ['value' | 'add', call: number, line: number, name: string, size: number, datum: Datum];

/** Lines are numbered as in `program.ts`. `variables` are the simple ones of a call. */
export type Item =
  | TreeItem
  /** First, and sent at once: the clock starts here. */
  | ['functions', functions: FunctionInfo[]]
  /**
   * Before a write, if its grid does not hold what the last write left. A grid is any square of
   * a board's size, in rows or in one list, that holds three different values or more.
   */
  | ['grid', cells: Value[]]
  | ['write', cell: number, value: Value, line: number, variables: Data]
  /**
   * With the caller's line and variables at that moment. A function's first call is always
   * reported, and a later one only once a write is made within it.
   */
  | ['call', name: string, callerLine: number, callerVariables: Data]
  /** What a paused generator or a throwing call will give is not known. */
  | ['return', value?: Datum]
  /** In a traced run, after `functions`. */
  | ['outline', statements: StatementInfo[]]
  /** Before a statement runs, and each time that a loop comes round. Small lists and sets are among the values. */
  | ['line', line: number, values: Data]
  | ['read', cell: number, value: Value]
  | ['print', text: string]
  /** It has loaded or read a file, or looked for one in vain. The name is a path from its folder. */
  | ['file', name: string, isThere: boolean]
  | ['fact', fact: Fact]
  /** Many times a second: the loops that have come round since the last such item. */
  | ['loops', loops: [line: number, lastLine: number][]]
  | ['exit', status: number]
  /** How many of `mostSteps` it took. */
  | ['steps', count: number]
  /** It tried to read past the end of its input. */
  | ['dry']
  /** What the entry returned, and the cells of the board that it was given. */
  | ['answer', returned: Datum, cells: Value[]]
  /** With the lines of the program's own open calls, innermost first. */
  | ['end', reason: Reason, lines: number[], message: string]
  /** After `end`, if the recorder is as good as new and can take another request. */
  | ['ready'];

export interface Recorder {
  /** Hands over the items a batch at a time. It settles at `ready`, or when the process is gone. */
  run(request: Request, take: (items: Item[]) => void): Promise<void>;
  /** Compiles edited versions of a program, all at once. Each must be prepared before it is run. */
  prepare?(unedited: ProgramFile[], requests: Request[]): Promise<void>;
  /** From now on, what a run prints may be laid out as the page would, if that is quicker. */
  hurry?(): void;
  /** On a busy machine, each limit on time is so many times as long. */
  readonly patience?: number;
  /** Ends the run that is under way, at once. */
  kill(): void;
  /** A file that a run has read from the disk, if there is a disk and the file can be kept. */
  fileNamed?(name: string): ProgramFile | null;
}

/** Where a recorder shares standard output with the program, a batch is a line that starts with this. */
export const BATCH_MARK = '\x1e';
