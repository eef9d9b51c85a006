// How a program does on each trial, and not only on the first that it fails.
export type Outcome = 'passed' | 'failed' | 'unfinished' | 'untried';

/** Each trial that hangs costs a second. */
const MOST_UNFINISHED = 2;

/** `tryFrom` gives the outcomes of one trial or more, from this one on. */
export async function sheetOf(
  count: number,
  tryFrom: (trial: number) => Promise<Outcome[]>,
): Promise<Outcome[]> {
  const sheet: Outcome[] = [];
  const unfinished = (): number => sheet.filter((outcome) => outcome === 'unfinished').length;
  while (sheet.length < count && unfinished() < MOST_UNFINISHED)
    sheet.push(...(await tryFrom(sheet.length)));
  return Array.from({ length: count }, (_, trial) => sheet[trial] ?? 'untried');
}

export function allPassed(count: number): Outcome[] {
  return Array<Outcome>(count).fill('passed');
}
