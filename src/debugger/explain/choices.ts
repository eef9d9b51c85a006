// Cuts a trace into what backtracking is made of: for each cell, the digits that were tried there.
import { EMPTY } from '../../sudoku/board.ts';
import type { LineStep } from '../record/trace.ts';
import { unquoted } from '../record/texts.ts';
import type { Evidence } from './evidence.ts';
import { countersOf, holds, type Statement } from './outline.ts';

/** One round of the loop over digits. Its steps include those of the helpers that it calls. */
export interface Round {
  steps: LineStep[];
  /** The loop's counter, if the round got past the loop's own test. */
  counter?: string;
}

/** One run of the loop over digits. */
export interface Choice {
  loop: Statement;
  call: number;
  rounds: Round[];
  /** The line that its call went on to, if the loop was not left by `return`. */
  next?: LineStep;
}

export function choicesIn(evidence: Evidence): Choice[] {
  const loops = evidence.outline.searchLoops;
  const choices: Choice[] = [];
  const open = new Map<number, Choice>();
  for (const step of evidence.steps) {
    const { call, line, values } = step;
    const loop = loops.find((loop) => holds(loop, line));
    if (open.has(call) && open.get(call)!.loop !== loop) {
      open.get(call)!.next = step;
      open.delete(call);
    }
    if (loop && !open.has(call)) {
      choices.push({ loop, call, rounds: [] });
      open.set(call, choices.at(-1)!);
    }

    const choice = open.get(evidence.stackOf(call).find((call) => open.has(call))!);
    if (!choice) continue;
    const beginsRound = line === loop?.line && step.back === undefined;
    if (beginsRound || choice.rounds.length === 0) choice.rounds.push({ steps: [] });
    const round = choice.rounds.at(-1)!;
    round.steps.push(step);
    if (loop && line > loop.line) round.counter ??= values[countersOf(loop)[0]];
  }
  return choices;
}

export function stepsOf({ rounds }: Choice): LineStep[] {
  return rounds.flatMap(({ steps }) => steps);
}

/** The first that begins after a move. */
export function choiceAfter(choices: Choice[], move: number): Choice | undefined {
  return choices.find(({ rounds, loop }) => {
    const [first] = rounds[0].steps;
    return first.move === move && first.line === loop.line;
  });
}

export function choiceWith(choices: Choice[], step?: LineStep): Choice | undefined {
  return choices.find((choice) => stepsOf(choice).includes(step!));
}

export function roundWith(choice: Choice, step: LineStep): Round {
  return choice.rounds.find(({ steps }) => steps.includes(step))!;
}

/** The part of a round that decides, before it writes or calls itself. */
export function checkOf(evidence: Evidence, { steps }: Round, call: number): LineStep[] {
  const end = steps.findIndex(
    (step) => step.wrote !== undefined || (step.call !== call && evidence.isRecursive(step.call)),
  );
  return end < 0 ? steps : steps.slice(0, end);
}

/** The digit that each counter stands for, as some count from 0. `null` if it is no such count. */
export function digitReader(
  evidence: Evidence,
  choices: Choice[],
): ((round: Round) => number) | null {
  const numberOf = ({ counter = '' }: Round): number =>
    evidence.digitOf(counter) || Number(unquoted(counter) || NaN);
  const offsets = choices.flatMap(({ rounds }) =>
    rounds.flatMap((round) => {
      const wrote = round.steps.find(({ wrote }) => wrote !== undefined)?.wrote;
      const digit = evidence.digitOf(String(wrote));
      return digit === EMPTY ? [] : [digit - numberOf(round)];
    }),
  );
  const [offset = 0] = offsets;
  const isSteady = (offset === 0 || offset === 1) && offsets.every((other) => other === offset);
  return isSteady ? (round) => numberOf(round) + offset : null;
}

/** “Your is_safe”, if one function made the whole check. */
export function checkerOf(evidence: Evidence, steps: LineStep[], call: number): string {
  const called = steps.flatMap((step) =>
    evidence.stackOf(step.call).filter((each) => evidence.calls[each].caller === call),
  );
  const names = new Set(called.map((call) => evidence.functionName(call)));
  const isWhole =
    names.size === 1 && steps.some((step) => step.call !== call && step.reads.length > 0);
  return `Your ${isWhole ? [...names][0] : 'code'}`;
}
