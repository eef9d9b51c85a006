export const SOLVERS = ['in-order', 'look-ahead', 'fewest-options'] as const;
export const VALIDATORS = ['three-pass', 'seen-set'] as const;
export const ALGORITHMS = [...SOLVERS, ...VALIDATORS] as const;

export type Solver = (typeof SOLVERS)[number];
export type Validator = (typeof VALIDATORS)[number];
export type Algorithm = Solver | Validator;

export function isSolver(algorithm: Algorithm): algorithm is Solver {
  return SOLVERS.includes(algorithm as Solver);
}
