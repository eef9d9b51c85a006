import { isSudoku } from '../../../problems/problems.ts';
import { EMPTY } from '../../../sudoku/board.ts';
import { isStuck } from '../../../sudoku/hand/rules.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import { searchLack } from '../../core/search-lack.ts';
import { Hand } from './hand.svelte.ts';
import HandBar from './HandBar.svelte';
import HandCellItem from './HandCellItem.svelte';
import { readHandRun } from './kind.ts';
import { HAND_SHORTCUTS } from './shortcuts.ts';

/** “Be the solver”: the user makes the moves on a Sudoku. */
export const HAND: Feature<App> = {
  readRun: readHandRun,
  start: (app) => new Hand(app),
  slots: { bar: HandBar, cellMenu: HandCellItem },
  shortcuts: HAND_SHORTCUTS,
  topic: (app) => app.stateOf(Hand).isOn,
  needsCell: (app) => app.stateOf(Hand).isUsersTurn && app.settings.clicker === 'step',

  layout(app) {
    if (!app.stateOf(Hand).isOn) return null;
    return {
      phoneRest: 16,
      phoneLines: 3,
      hidesHeader: true,
      hasWideCard: true,
      isCompact: false,
    };
  },

  teachItems(app) {
    if (!isSudoku(app.run)) return [];
    return [
      {
        position: 4,
        name: 'Be the solver',
        hint: 'Make the moves yourself, from this step',
        lack: searchLack(app.run),
        run: () => app.stateOf(Hand).start(),
      },
    ];
  },

  pointedCell(app) {
    const hand = app.stateOf(Hand);
    return app.player.direction === 0 && hand.isUsersTurn && !isStuck(app.frame) ? hand.cell : null;
  },

  pickAction(app, cell) {
    const hand = app.stateOf(Hand);
    return hand.isUsersTurn && hand.frame.board[cell] === EMPTY ? () => hand.pick(cell) : null;
  },

  notice(app) {
    const hand = app.stateOf(Hand);
    if (hand.refusal)
      return { kind: 'problem', lines: [hand.refusal], dismiss: () => hand.forgetRefusal() };
    const { badAction } = app.cursor.remote.progress;
    if (!badAction) return null;
    const { index, name, reason } = badAction;
    const line = `The moves stop before number ${index + 1}, “${name}”, which can’t be made. ${reason}`;
    return { kind: 'problem', lines: [line] };
  },
};
