export interface DifferingLine {
  change: 'kept' | 'removed' | 'added';
  /** Its number in the user's text. An added line has that of the line which it replaces or follows. */
  line: number;
  text: string;
  /** Whether it is added in the place of no other. */
  isNew?: true;
}

/** With the line of code before each new one, which shows where that goes. */
export function changedLines(difference: DifferingLine[]): DifferingLine[] {
  const written = difference.filter(({ text }) => text.trim() !== '');
  return written.filter(({ change }, at) => change !== 'kept' || written[at + 1]?.isNew);
}
