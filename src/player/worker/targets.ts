import { QUESTION_FRAMES, questionAt, type Question } from '../questions.ts';
import type { Frame } from '../../search/frame.ts';
import { land, type Direction, type Jump } from '../../search/jumps.ts';
import { frameAt, takeFrames, type Timeline } from '../../search/timeline.ts';

/** Where to go. All but `step` and `end` start from the step on screen, plus `leap`. */
export type Target =
  /** In a program's run, `line` is one of the lines that ran after that step, counting from 1. */
  | { kind: 'step'; step: number; line?: number }
  | { kind: 'end' }
  | { kind: 'here' }
  | { kind: 'jump'; jump: Jump; direction: Direction; leap?: number }
  | { kind: 'question'; leap: number };

/** The frame that a target stands for, or `null` if the run must be counted further to know. */
export function find(timeline: Timeline, from: number, target: Target): Frame | null {
  const isCounted = (step: number): boolean => timeline.end !== null || step <= timeline.steps;
  switch (target.kind) {
    case 'step':
      return isCounted(target.step) ? frameAt(timeline, target.step) : null;
    case 'end':
      return timeline.end;
    case 'here':
      return frameAt(timeline, from);
    case 'jump': {
      const start = Math.max(0, from + (target.leap ?? 0));
      return isCounted(start) ? land(timeline, start, target.jump, target.direction) : null;
    }
    case 'question':
      return nextQuestion(timeline, from + target.leap);
  }
}

export function questionOf(timeline: Timeline, step: number): Question | null {
  return questionAt(takeFrames(timeline, step, QUESTION_FRAMES));
}

/** The first frame from this step on that has a question, or else the last. */
function nextQuestion(timeline: Timeline, step: number): Frame {
  const ahead: Frame[] = [];
  for (const frame of timeline.framesFrom(step)) {
    if (ahead.push(frame) < QUESTION_FRAMES) continue;
    if (questionAt(ahead)) return ahead[0];
    ahead.shift();
  }
  return ahead.find((_, index) => questionAt(ahead.slice(index))) ?? timeline.end!;
}
