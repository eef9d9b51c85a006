/** Selects the line that a problem names, or the symbol that it quotes there, and scrolls to it. */
export function showPlace(box: HTMLTextAreaElement, problem: string): void {
  const lines = box.value.split('\n');
  // A message goes from the grid to its row, so the last line that it names is the nearest.
  const number = Number([...problem.matchAll(/\bline (\d+)/gi)].at(-1)?.[1] ?? 0);
  const line = lines[number - 1];
  if (line === undefined) return (box.setSelectionRange(0, 0), box.scrollTo(0, 0));

  const quoted = /“([^”…]+)/.exec(problem)?.[1];
  const column = quoted ? line.indexOf(quoted) : -1;
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  if (column < 0) box.setSelectionRange(start, start + line.length, 'backward');
  else box.setSelectionRange(start + column, start + column + quoted!.length);

  const { fontSize, fontFamily, lineHeight } = getComputedStyle(box);
  const font = `${fontSize} ${fontFamily}`;
  const pen = Object.assign(document.createElement('canvas').getContext('2d')!, { font });
  const left = pen.measureText(line.slice(0, Math.max(0, column))).width;
  box.scrollTo(
    left - box.clientWidth / 2,
    (number - 0.5) * parseFloat(lineHeight) - box.clientHeight / 2,
  );
}
