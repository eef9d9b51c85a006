// The calls of a program's recursive functions, and the variables that they can reach.
import type { Columns } from './columns.ts';
import type { Datum } from './datum.ts';

/** A step is one of these two, or else a change of the variable whose number is its `kind`. */
export const CALL = -1;
export const RETURN = -2;
export const STEP_COLUMNS = ['kind', 'call', 'line'] as const;

/** `args` and `returned` are indexes into the values. `began` and `ended` are steps. */
export const TREE_CALL_COLUMNS = [
  'function',
  'caller',
  'depth',
  'args',
  'began',
  'ended',
  'returned',
] as const;

/**
 * A variable has a version for each step at which it differs. A long list is cut short, so `size`
 * counts its entries, and `added` is the one that it has just gained.
 */
export const VERSION_COLUMNS = ['step', 'value', 'size', 'added'] as const;

/** What is printed during a call, and what a generator yields, are kept as two more variables. */
export const PRINTED = '(printed)';
export const YIELDED = '(yielded)';

export interface TreeFunction {
  name: string;
  line: number;
  parameters: string[];
  /** For each parameter, whether two calls differ in it. */
  varies: boolean[];
}

export interface Variable {
  name: string;
  versions: Columns<(typeof VERSION_COLUMNS)[number]>;
}

/** Step n is at index n - 1. Calls are numbered from 0, as they begin. */
export interface CallTree {
  functions: TreeFunction[];
  calls: Columns<(typeof TREE_CALL_COLUMNS)[number]>;
  steps: Columns<(typeof STEP_COLUMNS)[number]>;
  variables: Variable[];
  /** Each is a datum as JSON, and is kept once. Among arguments, `[]` stands for the variable of that name. */
  values: string[];
  /** The length of the output by each step at which it had grown. */
  prints: Columns<'step' | 'length'>;
  /** What the call that we were given came to. */
  result?: Datum;
}
