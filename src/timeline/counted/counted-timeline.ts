import type { Solver } from '../../algorithms/names.ts';
import type { Board } from '../../sudoku/board.ts';
import { Masks } from '../../sudoku/masks.ts';
import { Checkpoints, type DepthRange } from './checkpoints.ts';
import { Counter } from './counter.ts';
import type { Frame } from '../frame.ts';
import { resume, trailOf, type Position } from './position.ts';
import type { Timeline } from '../timeline.ts';

export interface CountOptions {
  /** The checkpoints' memory. */
  mostBytes?: number;
  /** The placements between checkpoints, until that memory is full. */
  spacing?: number;
  /** The masks to count with, for a caller that wants to meter them. */
  masks?: Masks;
}

/** The most placements in one `count`, so that its caller can answer seeks in between. */
const SLICE = 8192;

/** A search: counted once, leaving checkpoints, and recounted from the nearest to reach a step. */
export class CountedTimeline implements Timeline {
  end: Frame | null = null;
  private readonly puzzle: Board;
  private readonly solver: Solver;
  private readonly checkpoints: Checkpoints;
  private readonly counter: Counter;
  private readonly seeker: Counter;
  /** How far the count has got, and the depths it has met since the last checkpoint. */
  private head: Position;
  private sinceCheckpoint: DepthRange = { shallowest: 0, deepest: 0 };

  constructor(puzzle: Board, solver: Solver, options: CountOptions = {}) {
    const { mostBytes = 15_000_000, spacing = SLICE, masks = new Masks(puzzle) } = options;
    this.puzzle = puzzle;
    this.solver = solver;
    this.checkpoints = new Checkpoints(mostBytes, spacing);
    this.counter = new Counter(masks, solver);
    this.seeker = new Counter(new Masks(puzzle), solver);
    this.head = this.checkpoints.latest;
  }

  get steps(): number {
    return (this.end ?? this.head).step;
  }

  count(): void {
    if (this.end) return;
    const { checkpoints, counter, sinceCheckpoint: depths } = this;
    const due = checkpoints.latest.placements + checkpoints.gap - this.head.placements;
    const slice = Math.min(due, SLICE);
    const next = counter.advance(this.head, slice);
    depths.shallowest = Math.min(depths.shallowest, counter.shallowest);
    depths.deepest = Math.max(depths.deepest, counter.deepest);

    this.head = next ?? this.seeker.lastWhere(this.head, slice, () => true);
    if (!next) for (this.end of resume(this.puzzle, this.solver, this.head));
    else if (slice === due) {
      checkpoints.add(next, depths);
      this.sinceCheckpoint = { shallowest: Infinity, deepest: 0 };
    }
  }

  *framesFrom(step: number): Generator<Frame, void> {
    while (!this.end && this.steps < step) this.count();
    const first = Math.min(step, this.steps);
    for (const frame of this.framesAfter((position) => position.step <= first)) {
      if (frame.step >= first) yield frame;
    }
  }

  afterCall({ step, calls }: Frame, depth: number): Frame | null {
    // The call is open for as long as its callers' part of the trail stays the same.
    const callers = trailOf(calls.slice(0, depth));
    const isOpen = (position: Position): boolean =>
      position.step <= step || callers.every((steps, i) => position.trail[i] === steps);
    if (!this.end && isOpen(this.head)) return null;

    for (const frame of this.framesAfter(isOpen)) {
      if (frame.step > step && frame.returned && frame.calls.length === depth) return frame;
    }
    return this.end;
  }

  depths(stretches: number): DepthRange[] {
    const ranges = Array.from({ length: stretches }, () => ({ shallowest: Infinity, deepest: 0 }));
    const stretchOf = (step: number): number => (step / (this.steps || 1)) * stretches;
    let from = 0;
    const cover = (to: number, { shallowest, deepest }: DepthRange): void => {
      const last = Math.ceil(stretchOf(to));
      for (let i = Math.floor(stretchOf(from)); i < last; i++) {
        ranges[i].shallowest = Math.min(ranges[i].shallowest, shallowest);
        ranges[i].deepest = Math.max(ranges[i].deepest, deepest);
      }
      from = to;
    };
    for (const checkpoint of this.checkpoints.list) cover(checkpoint.step, checkpoint);
    cover(this.steps, this.sinceCheckpoint);
    return this.steps > 0 ? ranges : [];
  }

  /** The frames from the last counted position that `holds`. */
  private framesAfter(holds: (position: Position) => boolean): Generator<Frame, void> {
    const { checkpoints } = this;
    const index = checkpoints.lastIndexWhere(holds);
    const from = checkpoints.at(index);
    const span = (checkpoints.list[index + 1] ?? this.head).placements - from.placements + 1;
    return resume(this.puzzle, this.solver, this.seeker.lastWhere(from, span, holds));
  }
}
