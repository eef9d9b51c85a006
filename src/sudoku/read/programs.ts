// In a program, only a literal can be a board.
import { itemsOf } from './brackets.ts';
import type { TextLine } from './lines.ts';

/** How a line of code starts or ends. No heading is written like any of these. */
const STATEMENTS = [
  /^(def|fn|fun|func|function|sub) \w+ ?[({<]|^(return|import|#include)\b/,
  /^(public )?class [A-Z]\w*.*[:{]$|^module \w+.* where$|^\(def(un|n|ine) |\) :-$/,
  /^(for|while|if) ?(\(.*\)|.*( in |[\])=<>]).*([:{]|do|then)$)/,
  /\) ?(=> ?)?\{$|^[\w.]+\([a-z_]\w*[,.)]/,
];

/** A sign or a word that no row of a grid has. */
const CODE = /[=(){}[\]]|\b(?!row|none|null|nan|[\da-gx._]+\b)[a-z]{2}|[a-z+];\s*$|" ?\+/i;
const LONG_RUN = /(?<![\w.*-])(?=[\w.*-]*(\.\.|\d{30}))[\w.*-]{16,}/g;

export function isProgram(text: string): boolean {
  const lines = text.slice(0, 100_000).match(/\S.{0,200}/g) ?? [];
  const plain = lines.map((line) => line.replace(/\s+/g, ' ').trim());
  return plain.some((line) => STATEMENTS.some((statement) => statement.test(line)));
}

/** Each run of lists or of strings, without the code around it. */
export function* literalsIn(lines: Iterable<TextLine>): Generator<TextLine[]> {
  const literal: TextLine[] = [];
  let callee = '';
  for (const { number, text, kind } of lines) {
    const data = kind === 'list' ? [] : dataIn(text).map((text) => ({ number, text }));
    const isCode = kind === undefined && data.length === 0;
    const opensArray = kind === 'aside' && /=.*[[{]\s*$/.test(text);
    if (kind === 'end' || isCode || opensArray) yield literal.splice(0);
    // The word alone tells a solution from a puzzle, and is no title.
    const word = /\b(solution|solved|answer)\b/i.exec(text)?.[0];
    if (word) yield* [literal.splice(0), [{ number, text: word, kind: 'aside' as const }]];
    // Four arguments would pass for a row of a 4×4, unless their function makes a list.
    const isCall = /^(?!.*(list|array|vec|row|of))\w/i.test(callee) && itemsOf(text).length === 4;
    if (kind === 'list' && !isCall) literal.push({ number, text, kind });
    else if (kind !== 'aside' || /["'`]/.test(text)) literal.push(...data);
    callee = (kind === 'aside' && /\w{0,40}$/.exec(text.slice(-40))?.[0]) || '';
  }
  yield literal;
}

/** The line itself if it holds no code, or else those of its strings that may hold cells. */
function dataIn(text: string): string[] {
  if (!CODE.test(text)) return [/\S/.test(text) ? text : ''];
  const parts = text.split(/["'`]|\\n/).filter((part) => part.trim().length > 3);
  return parts.flatMap((part) => (CODE.test(part) ? (part.match(LONG_RUN) ?? []) : part));
}

/** Whether it has 60 cells or more, nearly all of them single digits. */
export function mostOfABoardIn(literal: TextLine[]): boolean {
  const text = literal.map((line) => line.text).join(' ');
  const cells = text.match(/[\d.]/g)?.length ?? 0;
  return cells >= 60 && (text.match(/(?<![\d.])\d{2,3}(?![\d.])/g)?.length ?? 0) < cells / 20;
}
