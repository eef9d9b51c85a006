import type { Branch, BranchQuery } from '../../../search/branches.ts';
import { stepsBelow, type Frame } from '../../../search/frame.ts';
import type { Direction } from '../../../search/jumps.ts';
import type { Rules } from '../../../search/rules.ts';
import type { Terms } from '../../../search/terms.ts';
import { capitalised, counted, number, type Fate } from '../../../search/words.ts';

/** The steps that the chart spans. */
export interface Span {
  from: number;
  to: number;
}

/** A guess as it is known at some step: what comes later is left out. */
export interface Bar extends Branch {
  end: number;
  state: 'failed' | 'standing' | 'solution';
}

/** Every guess that is at least this share of the chart's width has a bar. */
const DETAIL = 1 / 250;
const GROWTH = 1.5;
const LEAST_STEPS = 100;

export function queryOf({ from, to }: Span): BranchQuery {
  return { from: Math.floor(from), to: Math.ceil(to), detail: Math.max(1, (to - from) * DETAIL) };
}

/** How far the chart reaches at a step. It widens by leaps, so that it stands still in between. */
export function horizonAt(step: number, lastStep: number | null): number {
  const widest = lastStep ?? LEAST_STEPS;
  const leaps = Math.ceil(Math.log(Math.max(step, LEAST_STEPS) / widest) / Math.log(GROWTH));
  return Math.ceil(widest * GROWTH ** (lastStep === null ? leaps : Math.min(0, leaps)));
}

export function barsAt(
  rules: Rules,
  branches: readonly Branch[],
  { step, event, board }: Frame,
): Bar[] {
  const isSolved = event?.type === 'solved' && rules.isValid(board);
  return branches
    .filter(({ placedAt }) => placedAt <= step)
    .map((branch) =>
      branch.failedAt !== null && branch.failedAt <= step
        ? { ...branch, end: branch.failedAt, state: branch.hasSolution ? 'solution' : 'failed' }
        : { ...branch, failedAt: null, end: step, state: isSolved ? 'solution' : 'standing' },
    );
}

/** The steps after the guess, and before its undo. */
export function stepsOf(bar: Bar): number {
  return bar.failedAt !== null ? stepsBelow(bar) : bar.end - bar.placedAt;
}

export function costOf(bar: Bar, fate: Fate): string {
  const steps = counted(stepsOf(bar), 'step');
  return {
    failed: `${fate}, ${steps}`,
    standing: `stands, ${steps} so far`,
    solution: `${bar.failedAt === null ? 'is right' : 'led to a solution'}, ${steps}`,
  }[bar.state];
}

export function describeBar(bar: Bar, terms: Terms, fate: Fate): string {
  return `${capitalised(terms.guessName(bar.cell, bar.digit))} ${costOf(bar, fate)}. Guessed at step ${number(bar.placedAt)}.`;
}

/** The next bar in its row. */
export function beside(
  bars: readonly Bar[],
  { depth, placedAt }: Bar,
  direction: Direction,
): Bar | undefined {
  const row = bars.filter(
    (bar) => bar.depth === depth && (bar.placedAt - placedAt) * direction > 0,
  );
  return row.sort((a, b) => (a.placedAt - b.placedAt) * direction)[0];
}

/** The widest guess that it led to, or going up, the guess that led to it. */
export function beneath(
  bars: readonly Bar[],
  { depth, placedAt, end }: Bar,
  direction: Direction,
): Bar | undefined {
  return widestFirst(
    bars.filter(
      (bar) => bar.depth === depth + direction && bar.placedAt <= end && bar.end >= placedAt,
    ),
  )[0];
}

export function widestFirst(bars: readonly Bar[]): Bar[] {
  return bars.toSorted((a, b) => b.end - b.placedAt - (a.end - a.placedAt));
}
