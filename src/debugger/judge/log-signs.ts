/** Puzzles that differ in one and the same cell are variants, and no search. */
const LEAST_CELLS = 2;
const BOARDS_SAMPLED = 50;
export const LOG_SAMPLE = 5000;
/** Sixteen cells could also be one row of a grid, which the puzzle reader tells apart. */
const LINE_LENGTHS = [36, 81, 256];

/** In a log, unlike a collection, nearly every board's line is one write from the one before. */
export function isLog(boards: readonly { line: string }[]): boolean {
  const lines = boards.slice(0, BOARDS_SAMPLED).map(({ line }) => line);
  const changes = lines.slice(1).map((line, before) => changesBetween(lines[before], line));
  const writes = changes.filter((cells) => cells.length <= 1);
  return writes.length > changes.length / 2 && new Set(writes.flat()).size >= LEAST_CELLS;
}

/** A quick look, with no puzzle reader, at whether a text is a log with a board on each line. */
export function startsAsLog(text: string): boolean {
  const start = text.slice(0, LOG_SAMPLE);
  const lines = linesOfLog(start);
  return isLog(
    (lines.length > 0 ? lines : (start.match(/^[\d.]{16}$/gm) ?? [])).map((line) => ({ line })),
  );
}

/** After the first board, a line may hold whatever a faulty program wrote, in any empty cell. */
export function linesOfLog(text: string): string[] {
  const lines = text.split(/\r?\n/);
  const first = lines.find(
    (line) => /^[\d.A-G]+$/.test(line) && LINE_LENGTHS.includes(line.length),
  );
  if (!first) return [];
  const givens = [...first].flatMap((symbol, cell) => (/[.0]/.test(symbol) ? [] : cell));
  const isLike = (line: string): boolean =>
    line.replace(/[\d.A-G]/g, '').length < line.length / 2 ||
    (givens.length > 0 && givens.every((cell) => line[cell] === first[cell]));
  return lines.filter((line) => line.length === first.length && isLike(line));
}

export function changesBetween(before: string, after: string): number[] {
  const cells = [];
  for (let cell = 0; cell < after.length; cell++)
    if (before[cell] !== after[cell]) cells.push(cell);
  return cells;
}
