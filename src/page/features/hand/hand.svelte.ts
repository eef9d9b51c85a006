import { READING_SPEED } from '../../../player/clock.ts';
import { isSameRun, keyOf } from '../../../player/identity.ts';
import { byHand, plainRun, type HandRun } from '../../../player/run.ts';
import { sudokuIn } from '../../../problems/problems.ts';
import { EMPTY } from '../../../sudoku/board.ts';
import type { HandAction } from '../../../sudoku/hand/actions.ts';
import { ownFrames } from '../../../sudoku/hand/hand-timeline.ts';
import { boundCall, isOver, isStuck, refusalOf, waitingCall } from '../../../sudoku/hand/rules.ts';
import type { HandFrame } from '../../../sudoku/hand/turn.ts';
import { placeIn, withoutCover } from '../../core/place.ts';
import type { App } from '../../core/app.svelte.ts';

/** How long a stretch of the solver's takes: at the opening speed it could take hours. */
const STRETCH_SECONDS = 12;

/** The actions that lead to a frame. */
export function actionsTo({ actions }: HandRun, { step, turn }: HandFrame): HandAction[] {
  if (!turn) return [];
  const earlier = actions.slice(0, turn.action);
  const action = actions[turn.action];
  return [
    ...earlier,
    action.kind === 'go' && !turn.isDone ? { ...action, steps: step - turn.began } : action,
  ];
}

/** Plays the solver's part of the run on screen, from the step that it begins after. */
export function playStretch({ player, cursor }: App, began: number): void {
  const slowest = player.speed;
  player.playAt(() => ({
    speed: Math.max(slowest, (cursor.remote.progress.steps - began) / STRETCH_SECONDS),
  }));
}

/** The user as the solver: the cell that they have picked, and the actions that they make. */
export class Hand {
  private picked = $state<number | null>(null);
  /** Where the user's last action will end. A quick next action goes on from there. */
  private tip = $state.raw<{ run: HandRun; frame: HandFrame } | null>(null);
  private refused = $state.raw<{ reason: string; at: string } | null>(null);
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get isOn(): boolean {
    const { run, mode, cover } = this.app.activity;
    return run.kind === 'hand' && !mode && !cover;
  }

  /** While an action's checks are playing it is still the user's turn, but not in any other play. */
  get isUsersTurn(): boolean {
    return (
      this.isOn &&
      !isOver(this.frame) &&
      (this.app.player.direction === 0 || this.isFinishingAction)
    );
  }

  /** The frame that the next action is made from. */
  get frame(): HandFrame {
    return this.isFinishingAction ? this.tip!.frame : this.app.frame;
  }

  /** The cell that the next digit is tried in: an open call's, the one picked, or the first empty one. */
  get cell(): number | null {
    const { frame } = this;
    const candidates = [
      boundCall(frame)?.cell,
      this.picked,
      waitingCall(frame)?.cell,
      frame.board.indexOf(EMPTY),
    ];
    return candidates.find((cell) => frame.board[cell ?? -1] === EMPTY) ?? null;
  }

  /** Why the last action was not made, for as long as the user stays where that is true. */
  get refusal(): string | null {
    return this.refused && this.isOn && this.refused.at === this.position
      ? this.refused.reason
      : null;
  }

  /** Takes over at the step on screen. A broken solver's board is no place to go on from. */
  start(cell: number | null = null): void {
    const { app } = this;
    app.show('solve');
    app.cursor.thenDo(() => {
      const {
        run,
        frame,
        definition: { solver },
      } = app;
      if (!solver || isOver(frame)) {
        app.goTo(placeIn(byHand(sudokuIn(run), solver ?? 'in-order'), 0));
        app.notify('note', [
          `${solver ? 'That run was over' : 'You cannot take over from that run'}, so you start from the puzzle.`,
        ]);
      } else if (run.kind !== 'hand') {
        const soFar = frame.step > 0 ? [{ kind: 'go', solver, steps: frame.step } as const] : [];
        app.goTo(placeIn(byHand(sudokuIn(run), solver, soFar), frame.step), true);
      } else app.goTo(placeIn(run, frame.step));
      if (cell !== null) this.pick(cell);
    });
  }

  /** Back to the plain run: at the step where the user took over, if they did. */
  stop(): void {
    const { app } = this;
    const { run } = app;
    if (run.kind !== 'hand') return;
    const [first] = run.actions;
    const { solver, steps = 0 } = first?.kind === 'go' ? first : { solver: run.algorithm };
    app.abandonFor(placeIn(plainRun(run, solver), steps));
  }

  forgetRefusal(): void {
    this.refused = null;
  }

  pick(cell: number): void {
    this.app.cursor.thenDo(() => {
      const bound = boundCall(this.frame);
      const isHeld = isStuck(this.frame) || (bound && bound.cell !== cell);
      const refusal = isHeld && refusalOf(this.frame, { kind: 'try', cell, digit: 1 });
      this.refuse(refusal || null);
      if (!refusal) this.picked = cell;
    });
  }

  tryDigit(digit: number): void {
    this.inTurn(() => this.cell !== null && this.makeNow({ kind: 'try', cell: this.cell, digit }));
  }

  /** “Watch it fail” within a line of play: one guess, and the solver goes on from it. */
  tryOut(cell: number, digit: number): void {
    this.app.goTo(withoutCover(this.app.place));
    this.inTurn(() => this.makeNow({ kind: 'try', cell, digit }) && this.letSolverGoOn());
  }

  letSolverGoOn(): void {
    this.make({ kind: 'go', solver: this.app.definition.solver! });
  }

  make(action: HandAction): void {
    this.inTurn(() => this.makeNow(action));
  }

  /** Waits for a step that is being sought. An action that has been rewound into is taken back whole. */
  private inTurn(act: () => void): void {
    const { cursor, player } = this.app;
    if (this.isFinishingAction && !cursor.isWaitingToDo) return act();
    cursor.thenDo(() => {
      const { turn } = this.frame;
      if (turn?.actor === 'user' && !turn.isDone) player.seek(turn.began);
      cursor.thenDo(act);
    });
  }

  private makeNow(action: HandAction): boolean {
    const { app, frame } = this;
    const { run, player } = app;
    const refusal = refusalOf(frame, action);
    this.refuse(refusal);
    if (refusal || run.kind !== 'hand') return false;
    const next = { ...run, actions: [...actionsTo(run, frame), action] };
    app.goTo(placeIn(next, frame.step), true);
    if (action.kind === 'go') playStretch(app, frame.step);
    else {
      this.tip = { run: next, frame: ownFrames(frame, action, next.actions.length - 1).at(-1)! };
      if (this.tip.frame.board !== frame.board) this.picked = null;
      player.playAt(() => ({ speed: READING_SPEED }));
    }
    return true;
  }

  private refuse(reason: string | null): void {
    this.refused = reason === null ? null : { reason, at: this.position };
  }

  private get position(): string {
    return `${keyOf(this.app.run)} ${this.frame.step}`;
  }

  private get isFinishingAction(): boolean {
    const { tip, app } = this;
    return (
      tip !== null &&
      app.player.direction > 0 &&
      isSameRun(tip.run, app.run) &&
      app.place.step >= tip.frame.turn!.began
    );
  }
}
