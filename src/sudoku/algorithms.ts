import { STRATEGIES } from './strategies.ts';
import { VALIDATE } from './validators.ts';

// The names come from the two tables, so a new row there is at once a name that every
// `Record<Solver, …>` or `Record<Validator, …>` must have.

export type Solver = keyof typeof STRATEGIES;
export type Validator = keyof typeof VALIDATE;
export type Algorithm = Solver | Validator;

export const SOLVERS = Object.keys(STRATEGIES) as readonly Solver[];
export const VALIDATORS = Object.keys(VALIDATE) as readonly Validator[];
export const ALGORITHMS: readonly Algorithm[] = [...SOLVERS, ...VALIDATORS];

export function isSolver(algorithm: Algorithm): algorithm is Solver {
  return algorithm in STRATEGIES;
}
