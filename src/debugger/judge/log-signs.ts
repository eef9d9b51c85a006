/** Puzzles that differ in one and the same cell are variants, and no search. */
const LEAST_CELLS = 2;
const BOARDS_SAMPLED = 50;

/** In a log, unlike a collection, nearly every board's line is one write from the one before. */
export function isLog(boards: readonly { line: string }[]): boolean {
  const lines = boards.slice(0, BOARDS_SAMPLED).map(({ line }) => line);
  const changes = lines.slice(1).map((line, before) => changesBetween(lines[before], line));
  const writes = changes.filter((cells) => cells.length <= 1);
  return writes.length > changes.length / 2 && new Set(writes.flat()).size >= LEAST_CELLS;
}

/** A quick look, with no puzzle reader, at whether a text is a log with a board on each line. */
export function startsAsLog(text: string): boolean {
  const lines = text.slice(0, 5000).match(/^[\d.A-G]{16,}$/gm) ?? [];
  return isLog(lines.map((line) => ({ line })));
}

export function changesBetween(before: string, after: string): number[] {
  const cells = [];
  for (let cell = 0; cell < after.length; cell++)
    if (before[cell] !== after[cell]) cells.push(cell);
  return cells;
}
