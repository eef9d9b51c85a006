import { isCell, unquoted } from './symbols.ts';
import type { Line } from './lines.ts';
import { count } from './lists.ts';

/** A bracket that stays open for longer than this is no row: its lines are read one by one. */
const MAX_LENGTH = 20_000;

/** A cell that a language prints inside brackets of its own. */
const WRAPPED_CELL = /\b(?:np\.\w{1,9}|Some)\(([^()]{1,5})\)/g;

/**
 * Makes one line of each innermost bracket of cells, however it was wrapped. Nothing else about
 * the nesting matters, so no language needs a parser and no depth is too great.
 */
export function* unwrapBrackets(lines: Iterable<Line>): Generator<Line> {
  /** Text that is not yet passed on, starting at line `first`. */
  let held = '';
  let first = 0;
  /** The end of the held text, from the last opening bracket on, while that is open. */
  let inner = '';
  let followsList = false;
  let listsInArray = 0;

  function* release(precedesList: boolean): Generator<Line> {
    const texts = held.split('\n');
    for (const [index, text] of texts.entries()) {
      const isAside = (index === 0 && followsList) || (index === texts.length - 1 && precedesList);
      yield { number: first + index, text, kind: isAside ? 'aside' : undefined };
    }
    first += texts.length - 1;
    held = '';
    followsList = precedesList;
  }

  function* close(bracket: string, number: number): Generator<Line> {
    const lists = listsIn(inner.slice(1));
    if (lists) {
      yield* release(true);
      for (const list of lists) yield { ...list, number: first + list.number };
      first = number;
      listsInArray += lists.length;
    } else {
      // The fields of an object belong together, as those of a table's row do.
      held += (/^\{\s*"[^"]*":/.test(inner) ? inner.replaceAll('\n', ' ') : inner) + bracket;
      if (
        inner
          ? bracket === '}' && inner.includes(':')
          : listsInArray > 1 || (bracket === '}' && !followsList)
      ) {
        yield* release(false);
        yield { number, text: '', kind: 'end' };
        [first, followsList, listsInArray] = [number, true, 0];
      }
    }
    inner = '';
  }

  for (const line of lines) {
    if (!inner && !/[[\]{}()]/.test(line.text)) {
      yield line;
      continue;
    }
    if (inner) inner += '\n';
    else first = line.number;
    for (const [part] of line.text.replace(WRAPPED_CELL, '$1').matchAll(/[[\]{}()]|[^[\]{}()]+/g)) {
      if (']})'.includes(part)) yield* close(part, line.number);
      else if ('[{('.includes(part)) {
        if (inner) listsInArray = 0;
        held += inner;
        inner = part;
      } else if (inner) inner += part;
      else held += part;
    }
    if (!inner || inner.length + held.length > MAX_LENGTH) {
      [held, inner] = [held + inner, ''];
      yield* release(false);
    }
  }
  held += inner;
  if (held) yield* release(false);
}

/** The rows in a bracket, with line numbers counted from its start. Other brackets have none. */
function listsIn(content: string): Line[] | undefined {
  if (content.length < 4 || content.length > MAX_LENGTH || content.includes(':')) return undefined;
  const items = itemsOf(content.replaceAll(';', content.includes(',') ? ',' : ' '));
  if (items.length >= 3 && count(items, isCell) * 2 > items.length) {
    // MATLAB and Julia end each row with a semicolon.
    const rows = content.split(';').filter((row) => row.trim());
    const texts = rows.every((row) => itemsOf(row).length > 1)
      ? rows
      : [content.replaceAll(';', ',')];
    return texts.map((text) => ({ number: 0, text, kind: 'list' }));
  }
  if (!items.every((item) => /^[\w.·*| -]{3,}$/.test(item)) || !/["']|^\S+$/.test(content))
    return undefined;
  if (
    count(items, (item) => /^[\d.·*_x| -]+$|^[\da-g.·*_x-]{15,}$/i.test(item)) * 2 <=
    items.length
  )
    return undefined;
  if (items.length === 1 && !/["'.]|.{9}/.test(content)) return undefined;
  // Each string is a row or a puzzle of its own.
  let [number, from] = [0, 0];
  return items.map((text) => {
    const at = content.indexOf(text, from);
    number += content.slice(from, at).split('\n').length - 1;
    from = at + text.length;
    return { number, text };
  });
}

/** The items of a list, without their quotes. Two commas in a row hold an empty one. */
export function itemsOf(list: string): string[] {
  const fields = list.split(',');
  if (!fields[fields.length - 1].trim()) fields.pop();
  return fields.flatMap(
    (field) =>
      field.match(/"[^"]*"|'[^']*'|[^\s|]+/g)?.map(unquoted) ?? (field.includes('|') ? [] : ['']),
  );
}
