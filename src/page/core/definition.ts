import type { Report } from '../../debugger/report.ts';
import type { Run, SolvingRun } from '../../player/run.ts';
import type { Sudoku } from '../../problems/problems.ts';
import type { Frame } from '../../search/frame.ts';
import type { Board } from '../../search/problem.ts';
import { counted, type Fate, type Sentence } from '../../search/words.ts';
import type { Solver } from '../../sudoku/algorithms.ts';
import type { Opening } from '../../sudoku/hand/opening.ts';
import type { Tab } from './settings.ts';
import type { Figure, Scene } from './scene.ts';

/** What is known at a step besides its frame. */
export interface Known {
  /** What comes next must not be given away. */
  hidesFuture?: boolean;
  report?: Report;
  substep?: number;
  /** Whether calls that repeat an earlier one are picked out. */
  marksRepeats?: boolean;
  /** How many of a cause's hints are shown. */
  hints?: number;
  /** Whether Your code is being used for homework. */
  hasTask?: boolean;
}

/** All that the page needs to know of one run. Shared code asks this, and never tests the kind. */
export interface Definition {
  /** The name of the view that shows it. */
  view: string;
  /** Who is running, for wherever the run is shown. */
  name: string;
  /** What it is about, if that is not its puzzle. */
  subject?: string;
  /** Its own keys of a link. */
  keys: Record<string, string | undefined>;
  tabs: readonly Tab[];
  tabNames?(frame: Frame): Partial<Record<Tab, string>>;
  /** Whether its panel cannot be closed. */
  needsPanel?: boolean;
  /** Whether it says little without its first tab, which then opens when a new puzzle leads to it. */
  opensOnFirstTab?: boolean;
  /** Whether there are positions between its steps. A link names one with `line`. */
  hasSubsteps?: boolean;

  /** What is true of the board at a step, whatever happens there. */
  scene(frame: Frame): Scene;
  marks(frame: Frame, known: Known): Partial<Scene>;
  sentence(frame: Frame, known: Known): Sentence;
  /** For a run with no board to narrate: what is said while its steps pass too fast to read. */
  atSpeed?: Sentence;
  /** The work that it has done, under the number of the step. */
  tally(frame: Frame, known: Known): string;
  /** `null` if it makes no guesses. */
  fate: Fate | null;

  /** The correct solver that can go on from its board, if there is one. */
  solver: Solver | null;
  /** Whether its steps are a solver's checks and calls, which larger steps and jumps need. */
  hasChecksAndCalls?: boolean;
  /** Whether each depth has the same cell all through the search. */
  hasFixedOrder?: boolean;
  /** Whether the user is making the guesses. */
  isPlayedByHand?: boolean;
  opening?: Opening;

  /** The same kind of run, as nearly as can be, with one thing changed. */
  withPuzzle(sudoku: Sudoku): Run;
  /** For a run with no `solver`: the correct run that has this board as its puzzle. */
  fromBoard?(board: Board): SolvingRun;
  withAlgorithm?(algorithm: Solver): Run;
  /** What opens in place of a run of another puzzle that is chosen from here. */
  insteadOf?(chosen: Run): Run;
}

export function guessTally({ totals }: Frame): string {
  return `${counted(totals.placements, 'guess', 'guesses')} · ${counted(totals.undos, 'undo')}`;
}

/** The board and the sentence of a step. */
export function figureOfStep(definition: Definition, frame: Frame, known: Known = {}): Figure {
  const { scene, marks, sentence } = definition;
  return {
    scenes: [{ ...scene(frame), ...marks(frame, known) }],
    sentence: sentence(frame, known),
  };
}
