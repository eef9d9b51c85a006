// How an edited text differs from the user's, line by line.
import { diffArrays } from 'diff';
import type { DifferingLine } from './changed-lines.ts';

export function differenceOf(own: string, edited: string): DifferingLine[] {
  const lines: DifferingLine[] = [];
  let line = 0;
  let replaced = 0;
  for (const { added, removed, value } of diffArrays(own.split('\n'), edited.split('\n'))) {
    for (const [order, text] of value.entries()) {
      if (!added) lines.push({ change: removed ? 'removed' : 'kept', line: ++line, text });
      else if (order < replaced)
        lines.push({ change: 'added', line: line - replaced + order + 1, text });
      else lines.push({ change: 'added', line, text, isNew: true });
    }
    replaced = removed ? value.length : 0;
  }
  return lines;
}

/** By its number in the edited text, each line's number in the user's. That of a new line is negative. */
export function linesBefore(own: string, edited: string): number[] {
  const lines = differenceOf(own, edited).filter(({ change }) => change !== 'removed');
  return [0, ...lines.map(({ line, isNew }) => (isNew ? -line : line))];
}
