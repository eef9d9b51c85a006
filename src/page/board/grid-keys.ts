/** Where an arrow key moves the cursor of a grid, or `undefined` for any other key. */
export function movedCursor(
  key: string,
  cursor: number,
  columns: number,
  count: number,
): number | undefined {
  const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (shift === undefined) return undefined;
  return cursor + shift >= 0 && cursor + shift < count ? cursor + shift : cursor;
}
