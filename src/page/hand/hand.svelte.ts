import type { HandMove } from '../../sudoku/hand/actions.ts';
import {
  isSameRun,
  isSolverRun,
  keyOf,
  movesOf,
  plainRun,
  type SolverRun,
} from '../../player/run.ts';
import { placeIn, withoutComparison } from '../address/place.ts';
import { READING_SPEED } from '../../player/clock.ts';
import { EMPTY } from '../../sudoku/board.ts';
import type { Frame } from '../../search/frame.ts';
import { ownFrames } from '../../sudoku/hand/hand-timeline.ts';
import { boundCall, isOver, isStuck, refusalOf, waitingCall } from '../../sudoku/hand/rules.ts';
import type { App } from '../app.svelte.ts';

/** How long a stretch of the solver's takes: at the opening speed it could take hours. */
const STRETCH_SECONDS = 12;

/** The moves that lead to a frame. */
export function movesTo(run: SolverRun, { step, turn }: Frame): HandMove[] {
  const moves = movesOf(run);
  if (!moves) return step > 0 ? [{ kind: 'go', solver: run.algorithm, steps: step }] : [];
  if (!turn) return [];
  const [earlier, move] = [moves.slice(0, turn.move), moves[turn.move]];
  return [
    ...earlier,
    move.kind === 'go' && !turn.isDone ? { ...move, steps: step - turn.began } : move,
  ];
}

/** Plays the solver's part of the run on screen, from the step that it begins after. */
export function playStretch({ player, cursor }: App, began: number): void {
  const slowest = player.speed;
  player.playAt(() => Math.max(slowest, (cursor.remote.progress.steps - began) / STRETCH_SECONDS));
}

/** The user as the solver: the cell that they have picked, and the moves that they make. */
export class Hand {
  private picked = $state<number | null>(null);
  /** Where the user's last move will end. A quick next move goes on from there. */
  private tip = $state.raw<{ run: SolverRun; frame: Frame } | null>(null);
  private refused = $state.raw<{ reason: string; at: string } | null>(null);
  private waiting: (() => void)[] = [];
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  get isOn(): boolean {
    return this.app.activity.view === 'solve' && movesOf(this.app.run) !== null;
  }

  /** While a move's checks are playing it is still the user's turn, but not in any other play. */
  get isUsersTurn(): boolean {
    return (
      this.isOn && !isOver(this.frame) && (this.app.player.direction === 0 || this.isFinishingMove)
    );
  }

  /** The frame that the next move is made from. */
  get frame(): Frame {
    return this.isFinishingMove ? this.tip!.frame : this.app.frame;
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

  /** Why the last move was not made, for as long as the user stays where that is true. */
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
      const { run, frame } = app;
      if (!isSolverRun(run)) return;
      if (run.mistake || isOver(frame)) {
        app.goTo(placeIn({ ...plainRun(run, run.algorithm), moves: [] }, 0));
        app.notify('note', [
          `${run.mistake ? 'That solver was broken' : 'That run was over'}, so you start from the puzzle.`,
        ]);
      } else
        app.goTo(placeIn(movesOf(run) ? run : { ...run, moves: movesTo(run, frame) }, frame.step));
      if (cell !== null) app.cursor.thenDo(() => this.pick(cell));
    });
  }

  /** Back to the plain run: at the step where the user took over, if they did. */
  stop(): void {
    const { app } = this;
    const { run } = app;
    if (!isSolverRun(run)) return;
    const [first] = run.moves ?? [];
    const { solver, steps = 0 } = first?.kind === 'go' ? first : { solver: run.algorithm };
    app.abandonFor(placeIn(plainRun(run, solver), steps));
  }

  pick(cell: number): void {
    const bound = boundCall(this.frame);
    const isHeld = isStuck(this.frame) || (bound && bound.cell !== cell);
    const refusal = isHeld && refusalOf(this.frame, { kind: 'try', cell, digit: 1 });
    this.refuse(refusal || null);
    if (!refusal) this.picked = cell;
  }

  tryDigit(digit: number): void {
    this.whenSettled(
      () => this.cell !== null && this.make({ kind: 'try', cell: this.cell, digit }),
    );
  }

  /** “Watch it fail” within a line of play: one guess, and the solver goes on from it. */
  tryOut(cell: number, digit: number): void {
    this.app.goTo(withoutComparison(this.app.place));
    this.make({ kind: 'try', cell, digit }, () => this.letSolverGoOn());
  }

  letSolverGoOn(): void {
    const { run } = this.app;
    if (isSolverRun(run)) this.make({ kind: 'go', solver: run.algorithm });
  }

  make(move: HandMove, afterwards?: () => void): void {
    this.whenSettled(() => this.makeNow(move) && afterwards?.());
  }

  /** Waits for a step that is being sought. A move that has been rewound into is taken back whole. */
  private whenSettled(action: () => void): void {
    const { cursor, player } = this.app;
    if (this.isFinishingMove) return action();
    const { turn } = this.frame;
    if (!cursor.isSeeking && turn?.actor === 'user' && !turn.isDone) player.seek(turn.began);
    if (!cursor.isSeeking) return action();

    // A move opens another run, which empties the cursor's queue. So those that wait go in together.
    const waiting = cursor.isWaitingToDo(this.resume) ? this.waiting : [];
    this.waiting = [...waiting, action];
    if (waiting.length === 0) cursor.thenDo(this.resume);
  }

  private readonly resume = (): void => {
    for (const action of this.waiting.splice(0)) this.whenSettled(action);
  };

  private makeNow(move: HandMove): boolean {
    const { app, frame } = this;
    const { run, player } = app;
    const refusal = refusalOf(frame, move);
    this.refuse(refusal);
    if (refusal || !isSolverRun(run)) return false;
    const next = { ...run, moves: [...movesTo(run, frame), move] };
    app.goTo(placeIn(next, frame.step));
    if (move.kind === 'go') playStretch(app, frame.step);
    else {
      this.tip = { run: next, frame: ownFrames(frame, move, next.moves.length - 1).at(-1)! };
      if (this.tip.frame.board !== frame.board) this.picked = null;
      player.playAt(() => READING_SPEED);
    }
    return true;
  }

  private refuse(reason: string | null): void {
    this.refused = reason === null ? null : { reason, at: this.position };
  }

  private get position(): string {
    return `${keyOf(this.app.run)} ${this.frame.step}`;
  }

  private get isFinishingMove(): boolean {
    const { tip, app } = this;
    return (
      tip !== null &&
      app.player.direction > 0 &&
      isSameRun(tip.run, app.run) &&
      app.place.step >= tip.frame.turn!.began
    );
  }
}
