// What every language's recorder is asked, and what it answers. It only reports what happened:
// telling digits from blanks, and right from wrong, is done once, in this folder.

/** How a board is handed to a function: rows of strings with '.', rows of numbers, and so on. */
export const FORMS = ['strings', 'zeros', 'minus-ones', 'nulls', 'spaces', 'flat', 'line'] as const;
export type Form = (typeof FORMS)[number];

export interface Request {
  source: string;
  /**
   * The function to call, as `solve` or `Solution.solveSudoku`, after loading the program
   * unwatched. With none, the program runs as a script.
   */
  entry: string | null;
  /** The lines of the boards to call it with. With none, it is called once, with no board. */
  boards: string[];
  /** An entry that is not watched reports no moves or output, and runs at nearly full speed. */
  isWatched: boolean;
  form: Form;
  seconds: number;
}

/** `parameters` counts those that need a value, besides `self`. `mentions` are the names in its body. */
export type FunctionInfo = [name: string, parameters: number, mentions: string[]];

/** Why a run ended. Recorders report those down to `time`, and the rest are noticed from outside. */
export type Cause =
  | 'returned'
  | 'crash'
  | 'syntax'
  | 'missing' // a module or a file
  | 'input'
  | 'time'
  | 'moves'
  | 'output'
  | 'user';

/** Values are sent as text. `variables` is ready to show, as in `r = 0, digit = '4'`. */
export type Item =
  /** First, and sent at once: the clock starts here. */
  | ['functions', functions: FunctionInfo[]]
  /** Before a write, if its grid does not hold what the last write left. */
  | ['grid', cells: string[]]
  | ['write', cell: number, value: string, line: number, variables: string]
  /** A call is only reported once a write is made within it. */
  | ['call', name: string, line: number, variables: string]
  | ['return', value: string]
  | ['print', text: string]
  /** What the entry returned, and the cells of the board that it was given. */
  | ['answer', returned: string, cells: string[]]
  /** Last. The line is the user's own, or 0. */
  | ['end', cause: Cause, line: number, message: string];

export interface Recorder {
  /** Hands over the items a batch at a time. It settles after `end`, or when the process is gone. */
  run(request: Request, take: (items: Item[]) => void): Promise<void>;
  /** Ends the run that is under way, at once. */
  kill(): void;
}

/** Where a recorder shares standard output with the program, a batch is a line that starts with this. */
export const BATCH_MARK = '\x1e';
