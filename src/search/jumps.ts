import type { RunEvent } from './events.ts';
import { isDeadEnd, standingGuess, type Frame } from './frame.ts';
import { frameAt, type Timeline } from './timeline.ts';

/** How far one step of the controls goes. */
export const STRIDES = ['check', 'digit', 'placement'] as const;
export type Stride = (typeof STRIDES)[number];

export type Jump = Stride | 'dead-end' | 'over' | 'out';
export type Direction = 1 | -1;

const STOPS_AT: Record<Stride, (event: RunEvent) => boolean> = {
  check: () => true,
  digit: (event) => event.type === 'place' || (event.type === 'check' && event.conflict !== null),
  placement: (event) => event.type === 'place' || event.type === 'undo',
};

/** Where a jump from a step lands, or `null` if the run must be counted further to know. */
export function land(
  timeline: Timeline,
  from: number,
  jump: Jump,
  direction: Direction,
): Frame | null {
  if (jump === 'over' || jump === 'out') {
    const frame = frameAt(timeline, from);
    return direction > 0 ? jumpForward(timeline, frame, jump) : jumpBack(timeline, frame, jump);
  }
  const stops = (frame: Frame): boolean =>
    jump === 'dead-end' ? isDeadEnd(frame) : frame.event !== null && STOPS_AT[jump](frame.event);
  return direction > 0 ? nextWhere(timeline, from, stops) : previousWhere(timeline, from, stops);
}

export function stopsAt(stride: Stride, event: RunEvent): boolean {
  return STOPS_AT[stride](event);
}

/** The first frame after a step that passes the test, or else the last of the run. */
function nextWhere(timeline: Timeline, from: number, test: (frame: Frame) => boolean): Frame {
  let frame!: Frame;
  for (frame of timeline.framesFrom(from + 1)) if (test(frame)) break;
  return frame;
}

function previousWhere(timeline: Timeline, from: number, test: (frame: Frame) => boolean): Frame {
  // A generator only runs forwards, so replay ever longer stretches that end here.
  for (let reach = 64; ; reach *= 4) {
    let found: Frame | undefined;
    for (const frame of timeline.framesFrom(Math.max(0, from - reach))) {
      if (frame.step >= from) break;
      if (test(frame)) found = frame;
    }
    if (found || reach >= from) return found ?? frameAt(timeline, 0);
  }
}

// As in a debugger: "over" takes one step but treats a recursive call as one, and "out" leaves the
// current call for its caller.

function jumpForward(timeline: Timeline, frame: Frame, jump: 'over' | 'out'): Frame | null {
  const depth = frame.calls.length;
  if (jump === 'out') return timeline.afterCall(frame, Math.max(0, depth - 1));
  if (frame.event?.type === 'place') return timeline.afterCall(frame, depth);
  return frameAt(timeline, frame.step + 1);
}

function jumpBack(timeline: Timeline, { step, event, calls }: Frame, jump: 'over' | 'out'): Frame {
  const caller = calls.at(-2);
  if (jump === 'out') return frameAt(timeline, (caller && standingGuess(caller))?.placedAt ?? 0);
  const undone = event?.type === 'undo' ? calls.at(-1)?.guesses.at(-1) : undefined;
  return frameAt(timeline, undone?.placedAt ?? Math.max(0, step - 1));
}
