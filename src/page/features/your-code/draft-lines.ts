import { starterNames } from './starters.ts';

/** An edit that takes away fewer characters than this is ordinary typing. */
const LEAST_OVERWRITTEN = 40;

let starterLines: Set<string> | undefined;

/** Whether one edit does away with half of a text, or half of the lines that the user wrote in it. */
export function overwrites(before: string, after: string): boolean {
  const removed = removedLength(before, after);
  if (removed < LEAST_OVERWRITTEN) return false;
  const left = new Set(linesOf(after));
  const lines = linesOf(before);
  const lost = lines.filter((line) => !left.has(line));
  if (lost.length > 0 && 2 * removed >= before.length) return true;
  const ownLost = lost.filter(isOwnLine);
  return ownLost.length > 0 && 2 * ownLost.length >= lines.filter(isOwnLine).length;
}

/** How much of `before` lies between the start and the end that both texts share. */
function removedLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

export function isOwnLine(line: string): boolean {
  starterLines ??= new Set([...starterNames().keys()].flatMap(linesOf));
  return !starterLines.has(line);
}

/** Without their indentation, and without the blank ones. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
}
