import { unwrapBrackets } from './brackets.ts';
import { decode } from './decode.ts';
import { Findings, type Reading } from './findings.ts';
import { linesOf } from './lines.ts';
import { LineClassifier } from './stretches.ts';

export type { Puzzle, Reading } from './findings.ts';

/** Finds every puzzle in a text or a file. It never throws: what it cannot read, it reports. */
export function readPuzzles(input: string | Uint8Array): Reading {
  const findings = new Findings();
  const text = decode(input, findings) ?? '';
  const classifier = new LineClassifier(findings);
  for (const line of unwrapBrackets(linesOf(text, findings))) classifier.take(line);
  classifier.endBlock();
  return findings.reading(
    /\S/.test(text)
      ? 'No puzzle was found. A puzzle is a grid of 4, 6, 9 or 16 rows, or one line of 16, 36, 81 or 256 cells.'
      : 'The input is empty, so there is no puzzle to read.',
  );
}
