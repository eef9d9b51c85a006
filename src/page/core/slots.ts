import type { Run } from '../../player/run.ts';
import type { Frame } from '../../search/frame.ts';

export interface RunProps<App, R extends Run = Run> {
  app: App;
  run: R;
  frame: Frame;
  /** Whether steps pass too fast to be read. */
  isHurried: boolean;
}

/** The places where a feature can put a component, and what that component is given there. */
export interface Slots<App> {
  /** In the header, before the Teach menu and after it. */
  headerStart: { app: App };
  headerEnd: { app: App };
  /** In the puzzle menu, after the puzzles. */
  puzzleMenu: { app: App; close: () => void };
  /** Between the header and the board. */
  banner: { app: App };
  /** In place of the board and all beside it, while a view covers the run. */
  cover: { app: App };
  /** Beside the board: above the sentence, before the run's own card, and after that card. */
  bar: RunProps<App>;
  beforeCard: RunProps<App>;
  afterCard: RunProps<App>;
  /** In place of the cards and the panel, while a mode is on. */
  mode: { app: App };
  /** In the bar of a run whose guesses the user makes. It is given the cell of their latest. */
  guessActions: { app: App; cell?: number };
  /** In the menu of a cell. `choose` closes the menu, and then acts. */
  cellMenu: {
    app: App;
    cell: number;
    choose: (action: (cell: number, digit?: number) => void) => void;
  };
  /** Under a listing. */
  codeTools: { app: App };
  /** At the end of the menu of step sizes and jumps. */
  moves: { app: App };
  /** At the end of the slim controls, and in the menu that stands in for the header there. */
  slimControls: { app: App };
  slimMenu: { app: App; close: () => void };
  /** Dialogs, popups and listeners, which take no room. */
  overlay: { app: App };
}
