// A small change to a file's text, and the ways to make one that keep the file's layout.
import type { Source } from './source.ts';
import type { Node } from './syntax.ts';

export interface Splice {
  from: number;
  to: number;
  text: string;
}

export interface Change {
  splices: Splice[];
  /** The code that is changed. For an added statement, the one that it mirrors or follows. */
  places: Node[];
}

/** Each kind of edit is one of these. It is asked of every node, and most have no answer. */
export type Rule = (node: Node, source: Source) => Change[];

export function applied(text: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.from - a.from || b.to - a.to)
    .reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), text);
}

export function changeOf(place: Node, ...splices: Splice[]): Change {
  return { splices, places: [place] };
}

/** As a place, the last line of a statement. */
export function endOf(statement: Node): Node {
  return { ...statement, from: statement.to - 1 };
}

export function replacing({ from, to }: Node, text: string): Splice {
  return { from, to, text };
}

export function removing(statement: Node, source: Source): Splice {
  const { before, after } = lineAround(statement, source);
  const block = statement.parent!;
  if (block.kind !== 'block') return replacing(statement, '{}');
  if (block.type === 'Body' && block.parts.length === 1) return replacing(statement, 'pass');
  if (before.trim() || !isComment(after))
    return replacing(statement, source.dialect.end ? '' : 'pass');
  return { from: statement.from - before.length, to: statement.to + after.length + 1, text: '' };
}

/** Puts statements after another. Their lines come with no indent, and are given that one's. */
export function addingAfter(statement: Node, text: string, source: Source): Splice {
  const { before, after } = lineAround(statement, source);
  const { to } = statement;
  if (statement.parent!.kind !== 'block')
    return replacing(statement, `{ ${statement.text} ${text} }`);
  if (before.trim() || !isComment(after))
    return { from: to, to, text: `${statement.text.endsWith(';') ? '' : ';'} ${text}` };
  const end = to + after.trimEnd().length;
  return { from: end, to: end, text: `\n${text}`.replaceAll('\n', `\n${before}`) };
}

export function addingBefore(statement: Node, text: string, source: Source): Splice {
  const { before } = lineAround(statement, source);
  const { from } = statement;
  if (statement.parent!.kind !== 'block')
    return replacing(statement, `{ ${text} ${statement.text} }`);
  if (before.trim()) return { from, to: from, text: `${text}${source.dialect.end ? '' : ';'} ` };
  return { from, to: from, text: `${text}\n`.replaceAll('\n', `\n${before}`) };
}

/** The text of a statement, or of an edit of it, as it would be with no indent. */
export function unindented(statement: Node, source: Source, text: string = statement.text): string {
  const indent = /^\s*/.exec(lineAround(statement, source).before)![0];
  return text.replaceAll(`\n${indent}`, '\n');
}

function lineAround({ from, to }: Node, { text }: Source): { before: string; after: string } {
  const before = text.slice(text.lastIndexOf('\n', from - 1) + 1, from);
  return { before, after: text.slice(to).split('\n', 1)[0] };
}

function isComment(rest: string): boolean {
  return /^\s*($|#|\/\/)/.test(rest);
}
