import { splitLine } from '../../../debugger/program.ts';

/** What is drawn on one file's lines. They count from 1. */
export interface CodeMarks {
  current: number | null;
  /** Where a change that we have tested cures the program. */
  toChange: number[];
  /** What is said beside those. */
  advice?: string;
  /** The values that stand beside each line. */
  notes: Record<number, string>;
}

/** From marks whose lines are numbered across all of a program's files. */
export function marksInFile(
  { current, toChange, advice, notes }: CodeMarks,
  file: number,
): CodeMarks {
  const inFile = (line: number): number =>
    splitLine(line).file === file ? splitLine(line).line : 0;
  return {
    current: inFile(current ?? 0) || null,
    toChange: toChange.map(inFile),
    advice,
    notes: Object.fromEntries(
      Object.entries(notes).map(([line, text]) => [inFile(Number(line)), text]),
    ),
  };
}

/** The editor and the plain listing mark a line alike, and one stylesheet draws both. */
export function attributesOf(
  { current, toChange, advice, notes }: CodeMarks,
  line: number,
): Record<string, string> {
  const isToChange = toChange.includes(line);
  const note = [notes[line], isToChange && advice].filter(Boolean).join(' · ');
  return {
    ...(line === current && { 'aria-current': 'step' }),
    ...(isToChange && { 'data-to-change': '' }),
    ...(note && { 'data-note': note }),
  };
}
