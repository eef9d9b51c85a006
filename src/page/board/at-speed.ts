import { standingBranches, type Branch } from '../../search/branches.ts';
import { stepsBelow, type Frame } from '../../search/frame.ts';
import type { Terms } from '../../search/terms.ts';
import { capitalised, counted, number, say, type Fate, type Sentence } from '../../search/words.ts';

// Above reading speed the subject is the search, and not the check. `pace` is in steps a second.

const SHADES = 5;
/** No guess is coloured sooner, so that nothing flashes more than three times a second. */
const LEAST_SECONDS = 1 / 3;
/** A guess that has stood longer is no longer news. */
const NEWS_SECONDS = 20;

/** A sentence stays until it can have been read. Only news of a retreat cuts that short. */
const READING_SECONDS = 2.5;
const LEAST_SHOWN_SECONDS = 1.05;

/** For each cell, from 0 to `SHADES`: the longer its guess has stood, the deeper. */
export function shadesOf(frame: Frame, pace: number): number[] {
  const shades = frame.board.map(() => 0);
  const least = pace * LEAST_SECONDS;
  const range = Math.log(Math.max(frame.step / least, 8));
  for (const { cell, placedAt } of standingBranches(frame)) {
    const age = (frame.step - placedAt) / least;
    if (age >= 1) shades[cell] = Math.min(SHADES, 1 + Math.floor((SHADES * Math.log(age)) / range));
  }
  return shades;
}

export function opacityOf(shade: number): number {
  return (shade / SHADES) ** 1.2;
}

/** The oldest guess of an earlier frame that has failed by a later one, if it had stood a while. */
function retreatBetween(earlier: Frame, later: Frame, pace: number): Branch | undefined {
  // The last frame of a run with no solution has no open call.
  const calls = later.calls.length === 0 && later.returned ? [later.returned] : later.calls;
  for (const branch of standingBranches(earlier)) {
    const guess = calls[branch.depth]?.guesses.find(({ placedAt }) => placedAt === branch.placedAt);
    if (guess?.failedAt) return stepsBelow(guess) >= pace ? { ...branch, ...guess } : undefined;
  }
}

function retreatSentence(branch: Branch, terms: Terms, fate: Fate): Sentence {
  const steps = counted(stepsBelow(branch), 'step');
  const guess = capitalised(terms.guessName(branch.cell, branch.digit));
  if (branch.hasSolution)
    return say(
      'solved',
      `${guess} is done, after ${steps}.`,
      'It led to a solution, and the search has moved on.',
    );
  const lead = `${guess} ${fate}, after ${steps}.`;
  return say(
    'undo',
    lead,
    fate === 'led nowhere'
      ? 'Every way to go on from it had failed.'
      : 'The search has gone back past it.',
  );
}

function searchSentence(frame: Frame, terms: Terms, pace: number, isRewinding: boolean): Sentence {
  const ageOf = ({ placedAt }: Branch): number => frame.step - placedAt;
  const settled = standingBranches(frame).filter((branch) => ageOf(branch) >= pace);
  const subject = settled.find((branch) => ageOf(branch) <= pace * NEWS_SECONDS) ?? settled.at(-1);
  if (isRewinding)
    return say(
      'plain',
      'Rewinding.',
      'The steps are being played backwards. The solver is not undoing them.',
    );
  if (!subject)
    return say(
      'guess',
      'Searching.',
      'The solver is guessing and checking too fast to follow each step.',
    );

  const guess = terms.guessName(subject.cell, subject.digit);
  const rest = `It was guessed over ${number(roundedDown(ageOf(subject) - 1))} steps ago, and everything since depends on it.`;
  return say('guess', `Still testing ${guess}.`, rest);
}

export const VALIDATING: Sentence = say(
  'plain',
  'Checking the board.',
  'The validator looks at each filled cell, and stops at the first clash.',
);

/** To two figures. */
function roundedDown(value: number): number {
  const unit = 10 ** Math.max(0, String(value).length - 2);
  return value - (value % unit);
}

/** Tells of a search as its frames rush by, and changes what it says at most once a second. */
export class Narrator {
  private told: { frame: Frame; time: number; sentence: Sentence } | null = null;
  private readonly terms: Terms;
  private readonly fate: Fate;

  constructor(terms: Terms, fate: Fate = 'led nowhere') {
    this.terms = terms;
    this.fate = fate;
  }

  /** `time` is in seconds. */
  tell(frame: Frame, pace: number, time: number, isRewinding: boolean = false): Sentence {
    const { told } = this;
    const shownFor = told ? time - told.time : Infinity;
    if (told && shownFor < LEAST_SHOWN_SECONDS) return told.sentence;
    const retreat = told && retreatBetween(told.frame, frame, pace);
    if (told && !retreat && shownFor < READING_SECONDS) return told.sentence;

    const sentence = retreat
      ? retreatSentence(retreat, this.terms, this.fate)
      : searchSentence(frame, this.terms, pace, isRewinding);
    this.told = { frame, time, sentence };
    return sentence;
  }
}
