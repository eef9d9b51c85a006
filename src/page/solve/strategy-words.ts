import type { Solver } from '../../sudoku/algorithms.ts';

/** How to speak of a way to choose a cell. */
export interface StrategyWords {
  /** A caption of a few words. */
  rule: string;
  /** Whether it looks at the cells' options, which are then drawn on the board. */
  usesOptions: boolean;
  /** Whether each depth has the same cell all through the search. */
  hasFixedOrder: boolean;
  /** Why it chose a cell that has these options. */
  whyChosen(options: string[]): string;
  /** The same, for when the options are what the user is about to be asked. */
  whyInGeneral: string;
}

const FIRST_EMPTY = 'It is the first empty cell. The solver tries each digit in turn, from 1.';
const NO_OPTION = 'It has no option left, so choosing it exposes the dead end at once.';

export const STRATEGY_WORDS: Record<Solver, StrategyWords> = {
  'in-order': {
    rule: 'The first empty cell',
    usesOptions: false,
    hasFixedOrder: true,
    whyChosen: () => FIRST_EMPTY,
    whyInGeneral: FIRST_EMPTY,
  },
  'look-ahead': {
    rule: 'A cell with no option, or else the first',
    usesOptions: true,
    hasFixedOrder: false,
    whyChosen: ({ length }) =>
      length
        ? 'Every empty cell still has an option, so the solver takes the first one.'
        : NO_OPTION,
    whyInGeneral: 'The solver takes a cell with no option if there is one, or else the first.',
  },
  'fewest-options': {
    rule: 'The cell with the fewest options',
    usesOptions: true,
    hasFixedOrder: false,
    whyChosen(options) {
      if (options.length === 0) return NO_OPTION;
      const has =
        options.length === 1 ? `just one option, ${options[0]}` : `${options.length} options`;
      return `It has ${has}, and no empty cell has fewer.`;
    },
    whyInGeneral: 'No empty cell has fewer options.',
  },
};
