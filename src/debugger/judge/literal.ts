import { EMPTY, symbolOf, type Board } from '../../sudoku/board.ts';

const BLANKS = '0|-1|\\.|_|None|null';
const BETWEEN = String.raw`[\s,;'"\`[\]{}()+|\\]*?`;

/** The source with another puzzle in the place of its own, if that is written out in it. */
export function withPuzzle(source: string, own: Board, puzzle: Board): string | null {
  if (own.length !== puzzle.length) return null;
  const cells = own.map((digit) => `(${digit === EMPTY ? BLANKS : `${digit}|${symbolOf(digit)}`})`);
  const match = new RegExp(cells.join(BETWEEN), 'd').exec(source);
  const blank = match?.[own.indexOf(EMPTY) + 1];
  if (!match || !own.includes(EMPTY)) return null;

  const usesLetters = match.slice(1).some((text) => /^[A-G]$/.test(text));
  // From the end, so that the places of the earlier cells stay true.
  return puzzle.reduceRight((text, digit, cell) => {
    const [start, end] = match.indices![cell + 1]!;
    const written = digit === EMPTY ? blank : usesLetters ? symbolOf(digit) : digit;
    return text.slice(0, start) + written + text.slice(end);
  }, source);
}
