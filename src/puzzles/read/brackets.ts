import type { Line } from './lines.ts';
import { listsIn } from './items.ts';

/** A bracket that stays open for longer than this is no row: its lines are read one by one. */
const MAX_LENGTH = 20_000;

/** Brackets that hold no row: those round one cell, as in `np.int64(5)`, and a string's method. */
const NO_ROW = /\b(?:np\.\w{1,9}|Some)\(([^()]{1,5})\)|\.(?:toCharArray|split)\(["']{0,2}\)/g;

/**
 * Makes one line of each innermost bracket of cells, however it was wrapped. Little else about
 * the nesting matters, so no language needs a parser and no depth is too great.
 */
export function* unwrapBrackets(lines: Iterable<Line>): Generator<Line> {
  /** Text that is not yet passed on, and the number of the line where it starts. */
  let [held, start] = ['', 0];
  /** What follows the held text: the last opening bracket and its content, while it is open. */
  let inner = '';
  let followsList = false;
  let listsInArray = 0;

  function* release(precedesList: boolean): Generator<Line> {
    const texts = held.split('\n');
    for (const [index, text] of texts.entries()) {
      const isAside = (index === 0 && followsList) || (index === texts.length - 1 && precedesList);
      yield { number: start + index, text, kind: isAside ? 'aside' : undefined };
    }
    [held, start, followsList] = ['', start + texts.length - 1, precedesList];
  }

  function* close(bracket: string, number: number): Generator<Line> {
    const content = inner;
    inner = '';
    const lists = content.length <= MAX_LENGTH && listsIn(content.slice(1));
    if (lists) {
      yield* release(true);
      for (const list of lists) yield { ...list, number: start + list.number };
      start = number;
      listsInArray += lists.length;
      return;
    }
    // The fields of an object belong together, as those of a table's row do.
    const isObject = bracket === '}' && /^\{\s*["']?\w+["']?:/.test(content);
    held += (isObject ? content.replaceAll('\n', ' ') : content) + bracket;
    const endsArray = !content && (listsInArray > 1 || (bracket === '}' && !followsList));
    if (!isObject && !endsArray) return;
    yield* release(false);
    yield { number, text: '', kind: 'end' };
    [start, followsList, listsInArray] = [number, true, 0];
  }

  for (const line of lines) {
    if (!inner && !/[[\]{}()]/.test(line.text)) {
      yield line;
      continue;
    }
    if (inner) inner += '\n';
    else start = line.number;
    const parts = line.text.replace(NO_ROW, '$1').matchAll(/[[{(]+|[\]})]|[^[\]{}()]+/g);
    for (const [part] of parts) {
      if (']})'.includes(part)) yield* close(part, line.number);
      else if ('[{('.includes(part[0])) {
        if (inner || part.length > 1) listsInArray = 0;
        held += inner + part.slice(0, -1);
        inner = part.slice(-1);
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
