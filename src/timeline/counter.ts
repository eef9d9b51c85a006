import type { Solver } from '../algorithms/names.ts';
import { STRATEGIES, type Strategy } from '../algorithms/strategies.ts';
import { DIGIT_COUNT, digitOf, lowestBit, Masks, NO_CELL } from '../sudoku/masks.ts';
import { STANDING, START, type Position } from './position.ts';

/** Besides its checks a call costs a select and a dead end, and its caller a place and an undo. */
const CALL_STEPS = 4;
const CALLER_STEPS = 2;
const MOST_DIGITS = 16;

/**
 * Walks the same search as `backtrack`, but makes no events. On entering a call it books all the
 * steps that the call takes if it fails, which follow from its masks. Only when it stops does it
 * take off what the open calls have yet to spend.
 */
export class Counter {
  /** The fewest and most guesses on the board during the last `advance`. */
  shallowest = 0;
  deepest = 0;

  private readonly strategy: Strategy;
  /** In order, the cell for each depth is known from the start. */
  private readonly fixedOrder: boolean;
  private readonly cells: Int16Array;
  /** For each depth, the guess (the lowest bit) and the options after it. */
  private readonly left: Int32Array;
  /** For each depth and digit, the steps booked when that guess was placed. */
  private readonly bookedAt: Float64Array;
  private readonly masks: Masks;
  private readonly freeAtStart: Int32Array;
  private chosen = 0;
  private depth = 0;
  private bookedSteps = 0;
  private bookedColumnChecks = 0;
  private at: Position | null = START;

  constructor(masks: Masks, solver: Solver) {
    const depths = masks.size ** 2 + 1;
    this.masks = masks;
    this.freeAtStart = masks.free.slice();
    this.strategy = STRATEGIES[solver];
    this.cells = new Int16Array(depths);
    this.left = new Int32Array(depths);
    this.bookedAt = new Float64Array(depths * MOST_DIGITS);
    this.fixedOrder = solver === 'in-order';
    if (this.fixedOrder) for (let depth = 0; this.choose(depth) !== NO_CELL;) depth++;
  }

  /** The position so many placements on, or `null` if the run ends first. */
  advance(from: Position, placements: number): Position | null {
    if (from !== this.at) this.restore(from);
    this.at = this.walk(placements) ? this.position(from.placements + placements) : null;
    return this.at;
  }

  /** Bisects for the last position that `holds`, which is less than `span` placements on. */
  lastWhere(from: Position, span: number, holds: (position: Position) => boolean): Position {
    if (span <= 1) return from;
    const half = Math.floor(span / 2);
    const middle = this.advance(from, half);
    return middle && holds(middle)
      ? this.lastWhere(middle, span - half, holds)
      : this.lastWhere(from, half, holds);
  }

  /** The hot loop. Each turn enters one call and goes on to the next placement. */
  private walk(placements: number): boolean {
    const { cells, left, bookedAt, fixedOrder } = this;
    const { free, rowOf, columnOf, boxOf, size } = this.masks;
    let { depth, bookedSteps, bookedColumnChecks } = this;
    let shallowest = depth;
    let deepest = depth;

    search: for (; placements > 0; placements--) {
      let cell = fixedOrder ? cells[depth] : this.choose(depth);
      if (cell === NO_CELL) break;
      const pastRow = free[rowOf[cell]];
      const pastColumn = pastRow & free[columnOf[cell]];
      let options = pastColumn & free[boxOf[cell]];
      bookedColumnChecks += DIGIT_COUNT[pastRow];
      bookedSteps += CALL_STEPS + size + DIGIT_COUNT[pastRow] + DIGIT_COUNT[pastColumn];

      while (options === 0) {
        if (depth === 0) break search;
        cell = cells[--depth];
        const failed = left[depth] & -left[depth];
        options = left[depth] ^ failed;
        free[rowOf[cell]] ^= failed;
        free[columnOf[cell]] ^= failed;
        free[boxOf[cell]] ^= failed;
        if (depth < shallowest) shallowest = depth;
      }

      const guess = options & -options;
      left[depth] = options;
      bookedAt[depth * MOST_DIGITS + 31 - Math.clz32(guess)] = bookedSteps;
      free[rowOf[cell]] ^= guess;
      free[columnOf[cell]] ^= guess;
      free[boxOf[cell]] ^= guess;
      if (++depth > deepest) deepest = depth;
    }

    Object.assign(this, { depth, bookedSteps, bookedColumnChecks, shallowest, deepest });
    return placements === 0;
  }

  private choose(depth: number): number {
    while (this.chosen > depth) this.masks.relist(this.cells[--this.chosen]);
    const cell = (this.cells[depth] = this.strategy(this.masks));
    if (cell !== NO_CELL) this.masks.unlist(this.cells[this.chosen++]);
    return cell;
  }

  private position(placements: number): Position {
    const { masks, bookedAt } = this;
    const { free, rowOf, columnOf, size } = masks;
    const trail: number[] = [];
    let step = this.bookedSteps;
    let columnChecks = this.bookedColumnChecks;
    let boxChecks = step - columnChecks - placements * (CALL_STEPS + size);

    // Go down the path again, to see each call's masks as it saw them.
    free.set(this.freeAtStart);
    for (let depth = 0; depth < this.depth; depth++) {
      const cell = this.cells[depth];
      const guess = lowestBit(this.left[depth]);
      const slot = (bits: number): number => depth * MOST_DIGITS + digitOf(lowestBit(bits)) - 1;
      for (let bits = masks.options(cell); lowestBit(bits) !== guess; bits &= bits - 1) {
        trail.push(bookedAt[slot(bits & (bits - 1))] - bookedAt[slot(bits)] - CALLER_STEPS);
      }
      trail.push(STANDING);

      const pastRow = free[rowOf[cell]] & -(2 * guess);
      const pastColumn = pastRow & free[columnOf[cell]];
      columnChecks -= DIGIT_COUNT[pastRow];
      boxChecks -= DIGIT_COUNT[pastColumn];
      // Still to come: the checks of the digits above the guess, its undo, and the dead end.
      step -= size - digitOf(guess) + DIGIT_COUNT[pastRow] + DIGIT_COUNT[pastColumn] + 2;
      masks.toggle(cell, guess);
    }
    return { step, placements, columnChecks, boxChecks, trail };
  }

  private restore({ trail, columnChecks }: Position): void {
    const { masks } = this;
    const { free, rowOf, columnOf, size } = masks;
    free.set(this.freeAtStart);
    this.bookedSteps = 0;
    this.bookedColumnChecks = columnChecks;
    this.depth = 0;

    for (let next = 0; next < trail.length; next++, this.depth++) {
      const cell = this.fixedOrder ? this.cells[this.depth] : this.choose(this.depth);
      const pastRow = free[rowOf[cell]];
      const pastColumn = pastRow & free[columnOf[cell]];
      this.bookedSteps += CALL_STEPS + size + DIGIT_COUNT[pastRow] + DIGIT_COUNT[pastColumn];

      let options = masks.options(cell);
      for (; ; options &= options - 1, next++) {
        const slot = this.depth * MOST_DIGITS + digitOf(lowestBit(options)) - 1;
        this.bookedAt[slot] = this.bookedSteps;
        if (trail[next] === STANDING) break;
        this.bookedSteps += trail[next] + CALLER_STEPS;
      }
      this.left[this.depth] = options;
      this.bookedColumnChecks += DIGIT_COUNT[pastRow & -(2 * lowestBit(options))];
      masks.toggle(cell, lowestBit(options));
    }
  }
}
