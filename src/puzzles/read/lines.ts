import { resolveAddresses } from './addresses.ts';
import type { Findings } from './findings.ts';

export interface Line {
  /** Counting from 1, as an editor does. */
  number: number;
  text: string;
  /**
   * `comment`: the line held nothing else. `list`: the inside of a bracket of cells.
   * `aside`: code that shares its line with such a bracket. `end`: an array or object closes.
   */
  kind?: 'comment' | 'list' | 'aside' | 'end';
}

/** Longer lines are taken in parts, so that no later stage meets a huge one. */
const MAX_LENGTH = 1_000_000;

/** The lines of the text in plain characters, without comments, and with links resolved. */
export function* linesOf(text: string, findings: Findings): Generator<Line> {
  let comment: OpenComment | undefined;
  for (const line of splitLines(text)) {
    if (comment || /[^\w\t .,;:|+"-]/.test(line.text)) {
      const plain = normalise(line.text);
      [line.text, comment] = dropComments(plain, line.number, comment);
      if (line.text !== plain && !line.text.trim()) line.kind = 'comment';
      line.text = resolveAddresses(line.text);
    }
    yield line;
  }
  if (comment) findings.refuse(`The comment that starts on line ${comment.line} is never closed.`);
}

function* splitLines(text: string): Generator<Line> {
  const lineEnd = /\r\r?\n|[\r\n\v\f\x85\u2028\u2029]/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    while (end - start > MAX_LENGTH) {
      const part = text.slice(start, start + MAX_LENGTH);
      const cut = Math.max(...[...'}], '].map((symbol) => part.lastIndexOf(symbol)));
      const length = cut > MAX_LENGTH / 2 ? cut + 1 : MAX_LENGTH;
      yield { number, text: part.slice(0, length) };
      start += length;
    }
    yield { number, text: text.slice(start, end) };
    start = lineEnd.lastIndex || text.length;
  }
}

const REPLACEMENTS: [RegExp, string][] = [
  // eslint-disable-next-line no-control-regex -- a terminal's colours, and the end-of-file mark of DOS
  [/\x1b\[[\d;]{0,20}m|[\x1a\u00ad\u200b-\u200f\u2060\ufeff]/g, ''],
  [/[\u00a0\u2000-\u200a\u202f\u3000]|&nbsp;/g, ' '],
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[‐-―−]/g, '-'],
  // The marks of a quoted message, and the escaped quotes of a string.
  [/^(> ?){1,3}|\\(?=")/g, ''],
  // Simple Sudoku may write its bars as exclamation marks.
  [/^([^!]{3})!([^!]{3})!([^!]{3}\s*)$/, '$1|$2|$3'],
  // Word processors turn three dots into one character.
  [/…/g, '...'],
  [/[│┃║┆┇┊┋╎╏¦]/g, '|'],
  [/[\u2500-\u257f]/g, '+'],
];

function normalise(text: string): string {
  if (!/[^\t -~]|[&!>\\]/.test(text)) return text;
  const narrow = text.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));
  return REPLACEMENTS.reduce((plain, [from, to]) => plain.replace(from, to), narrow);
}

interface OpenComment {
  line: number;
  closer: string;
}

const CLOSERS: Record<string, string> = { '/*': '*/', '<!--': '-->' };

/** What only looks like a comment (a string, a link, “Puzzle #1”, “#N/A”), or else an opener. */
const OPENER =
  /"[^"]{0,300}"|:\/\/\S*|#\w{1,9}=|[a-z] #\d|#(?:N\/A|[A-Z]{3,5}(?:\/0)?[!?](?=[\t,;]|$))|((?<![\w.])\/\*|<!--|\/\/|(?<=^| |[\]}],?)#|(?<=[\t,;])#(?= )|^%)/gi;

function dropComments(
  text: string,
  line: number,
  open?: OpenComment,
): [string, OpenComment | undefined] {
  let kept = '';
  for (let from = 0; ;) {
    if (open) {
      const end = text.indexOf(open.closer, from);
      if (end < 0) return [kept, open];
      from = end + open.closer.length;
    }
    OPENER.lastIndex = from;
    let match = OPENER.exec(text);
    while (match && !match[1]) match = OPENER.exec(text);
    kept += text.slice(from, match?.index);
    if (!match || !CLOSERS[match[1]]) return [kept, undefined];
    open = { line, closer: CLOSERS[match[1]] };
    from = OPENER.lastIndex;
  }
}
