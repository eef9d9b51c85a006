// Tells source code from a puzzle. In code, only a literal can be a board.
import { SIZES } from '../board.ts';
import { count } from '../lists.ts';
import type { TextLine } from './lines.ts';
import { rowOf } from './rows.ts';

/** How a function begins in each language, then other code. The first that matches is taken. */
const SIGNS = [
  ['python', /^[ \t]*(async )?def \w+ *\([^)]*\)[^:\n]*:/m],
  ['cpp', /^#include\b|\bvector<.*\) *(const *)?\{|^[ \t]*public:/m],
  ['other', /^[ \t]*(pub )?((fn|func|fun) \w+ *[({<]|def \w)|^using System/m],
  ['other', /\bpublic \w+ [A-Z]\w*\(/],
  // Before Java, since both have `private static`. Only here does a type follow its name.
  ['typescript', /\(\w+: *(string|number|\w+\[|[A-Z])[^)\n]*\).*(\{|=>)|\): *(boolean|void) *\{/],
  ['java', /^[ \t]*((public|private|static) +)+(?!async|static|get |set )[\w<>[\]]+ +\w+ *\(/m],
  ['java', /\bboolean \w+ *\(/],
  ['cpp', /^(bool|void|int) \w+ *\([^)]*\)\s*\{/m],
  ['javascript', /\bfunction\b[ *]*\w* *\([^)]*\)\s*\{|\) *=> *\{|^[ \t]*(export )?class \w+ *\{/m],
  ['fragment', /^[ \t]*((function|sub) \w+ ?[({]|(return|import)\b|[\w.]+\([a-z_]\w*[,.)])/m],
  ['fragment', /^[ \t]*((public )?class [A-Z].*[:{]|module \w.* where) *$|^\(def(un|n|ine) /m],
  ['fragment', /^[ \t]*(for|while|if) *(\(.*\)|.{0,200}( in |[\])=<>]).{0,200}([:{]|do|then) *$)/m],
  ['fragment', /\) *(\{|:-)[ \t]*$/m],
  // A long value is assigned, and a later line assigns another or passes one to a function.
  ['fragment', /(?<!^\w+\[\d+\] )= *(new )?[\w.!]*[[{("'][^]{36,9000}?^.{0,40}(=[ [{]|\w\(\[)/m],
] as const;

/** A sign or a word that no row of a grid has. */
const CODE = /[=(){}[\]]|\b(?!row|none|null|nan|[\da-gx._]+\b)[a-z]{2}|[a-z+];\s*$|" ?\+/i;
const LONG_RUN = /(?<![\w.*-])(?=[\w.*-]*(\.\.|\d{30}))[\w.*-]{16,}/g;

/** The language of a text that defines a function, `fragment` for other code, or else `null`. */
export function kindOfCode(text: string): (typeof SIGNS)[number][0] | null {
  // Code shows near the top, and a collection may be huge. Line numbers must not hide it.
  const start = text.slice(0, 100_000).replace(/^ *\d+[.:|]?|\ufeff/gm, '');
  const plain = start.replaceAll('\u00a0', ' ').replace(/.{1000}/g, '$&\n'); // Long lines are slow.
  return SIGNS.find(([, sign]) => sign.test(plain))?.[0] ?? null;
}

/** Each run of lists or of strings, without the code around it. */
export function* literalsIn(lines: Iterable<TextLine>): Generator<TextLine[]> {
  const literal: TextLine[] = [];
  for (const { number, text, kind } of lines) {
    const data = kind === 'list' ? [] : dataIn(text).map((text) => ({ number, text }));
    const isCode = kind === undefined && data.length === 0;
    const opensArray = kind === 'aside' && /=.*[[{]\s*$/.test(text);
    if (kind === 'end' || isCode || opensArray) yield literal.splice(0);
    // The word alone tells a solution from a puzzle, and is no title.
    const word = /\b(output|solution|solved|answer)\b/i.exec(text)?.[0];
    if (word) yield* [literal.splice(0), [{ number, text: word, kind: 'aside' as const }]];
    if (kind === 'list') literal.push({ number, text, kind });
    else if (kind !== 'aside' || /["'`]/.test(text)) literal.push(...data);
  }
  yield literal;
}

/** A line of tabs is an empty row in a tab-separated table. Anywhere else it is indentation. */
export function withoutIndents(literal: TextLine[]): TextLine[] {
  const isTabbed = literal.some(({ text, kind }) => !kind && /\S\t/.test(text));
  return isTabbed ? literal : literal.map((line) => ({ ...line, text: line.text.trim() }));
}

/** The line itself if it holds no code, or else those of its strings that may hold cells. */
function dataIn(text: string): string[] {
  if (!CODE.test(text)) return [text];
  const parts = text.split(/["'`]|\\n/).filter((part) => part.trim().length > 3);
  return parts.flatMap((part) => (CODE.test(part) ? (part.match(LONG_RUN) ?? []) : part));
}

/** Whether it has three rows or more that are all as wide as a board's, but too few of them. */
export function hasRowsOfABoard(literal: TextLine[]): boolean {
  const widths = widthsOf(literal);
  const isShortOf = (size: number): boolean =>
    widths.length < size && widths.every((width) => width === size);
  return widths.length >= 3 && SIZES.some(isShortOf);
}

function widthsOf(literal: TextLine[]): number[] {
  return literal.flatMap((line) => (line.text && rowOf(line)?.cells.length) || []);
}

/** Whether it has most of a 9×9's digits, or is a square but for a row or two. */
export function mostOfABoardIn(literal: TextLine[]): boolean {
  const text = literal.map((line) => line.text).join(' ');
  const cells = text.match(/[\d.]/g)?.length ?? 0;
  const widths = widthsOf(literal);
  const oddRows = count(widths, (width) => width !== widths.length);
  if (widths.length >= 4 && oddRows > 0 && oddRows <= widths.length / 3) return true;
  return cells >= 60 && (text.match(/(?<![\d.])\d{2,3}(?![\d.])/g)?.length ?? 0) < cells / 20;
}
