export type Tone = 'plain' | 'pass' | 'fail' | 'guess' | 'undo' | 'solved';

/** What happened, and then why. */
export interface Sentence {
  lead: string;
  rest: string;
  tone: Tone;
  /** Whether what stands between backticks in it is code. */
  hasCode?: true;
}

export function say(tone: Tone, lead: string, rest: string): Sentence {
  return { tone, lead, rest };
}

/** 71,519. Not by `Intl`, which takes longer to start than most puzzles take to solve. */
export function number(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A total, which is only a lower bound until its run is counted to the end. */
export function totalSoFar(value: number, isFinished: boolean): string {
  return `${isFinished ? '' : 'at least '}${number(value)}`;
}

/** 1.2B, for where there is little room. */
export function shortNumber(value: number): string {
  // The first screen has only small numbers, and is the quicker for not starting `Intl`.
  if (value < 1000) return String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
  return value.toLocaleString('en', { notation: 'compact' });
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** What became of a guess that failed. Only a correct solver proves that it could not have worked. */
export type Fate = 'led nowhere' | 'given up';

/** For a name that starts a sentence. One like r1c3 is always written small. */
export function startingWith(name: string): string {
  return /^[a-z]{2,} /.test(name) ? capitalised(name) : name;
}
