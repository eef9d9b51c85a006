import type { Line } from './lines.ts';
import { count } from '../lists.ts';
import { isCell, isRunOfCells, unquoted } from './symbols.ts';

/** The items of a list, without their quotes. Two commas in a row hold an empty one. */
export function itemsOf(list: string): string[] {
  const fields = list.split(',');
  if (!fields[fields.length - 1].trim()) fields.pop();
  return fields.flatMap((field) => field.match(/"[^"]*"|'[^']*'|[^\s|]+/g)?.map(unquoted) ?? '');
}

/** The rows in a bracket, if it holds any, with line numbers counted from where it opens. */
export function listsIn(content: string): Line[] | undefined {
  if (content.length < 4 || content.includes(':')) return undefined;
  const list = content.replaceAll(';', ',');
  const items = itemsOf(list);
  const mostly = (test: (item: string) => boolean): boolean =>
    count(items, test) * 2 > items.length;

  if (items.length >= 3 && mostly(isCell)) {
    // MATLAB and Julia end each row with a semicolon; OCaml ends each cell with one.
    const rows = content.split(';').filter((row) => row.trim());
    const texts = rows.every((row) => itemsOf(row).length > 1) ? rows : [list];
    return located(texts, content).map((line) => ({ ...line, kind: 'list' }));
  }
  // Each string is a row or a puzzle of its own. A bare number such as (2024) is neither.
  const areStrings = /["']|^\S{9,}$/.test(content) && mostly(isRunOfCells);
  return areStrings ? located(items, content) : undefined;
}

function located(texts: string[], content: string): Line[] {
  let [number, from] = [0, 0];
  return texts.map((text) => {
    const at = Math.max(from, content.indexOf(text.trim(), from));
    number += content.slice(from, at).split('\n').length - 1;
    from = at;
    return { number, text };
  });
}
