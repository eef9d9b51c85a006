import type { Findings } from './findings.ts';

export interface TextLine {
  /** Counting from 1, as an editor does. */
  number: number;
  text: string;
  /** A `list` is a bracket of cells, an `aside` the code beside it, and `end` its array's close. */
  kind?: 'comment' | 'list' | 'aside' | 'end';
}

/** Longer lines are cut after a separator, so that no later stage meets a huge one. */
const MAX_LENGTH = 1_000_000;
const PART = RegExp(`.{1,${MAX_LENGTH}}(?:[}\\], ]|$)|.{1,${MAX_LENGTH}}`, 'g');
/** Stands where a comment was, so that its line is not taken for an empty row. */
const COMMENT = '\ufffe';

const REPLACEMENTS: [RegExp, string][] = [
  // eslint-disable-next-line no-control-regex -- a terminal's colours, and the end-of-file mark of DOS
  [/\x1b\[[\d;]{0,20}m|[\x1a\u00ad\u200b-\u200f\u2060\ufeff]/g, ''],
  [/[\u00a0\u2000-\u200a\u202f\u3000]|&nbsp;/g, ' '],
  [/[“”„]/g, '"'],
  [/[‘’]/g, "'"],
  [/[‐-―−]/g, '-'],
  // The marks of a quoted message, and the escaped quotes of a string.
  [/^(> ?){1,3}|\\(?=")/gm, ''],
  // How code goes on to the next line; then how a string ends, and the bars of `[| |]`.
  [/(?<!\\)\\$|^[ \t]*\\(?=[\d.])|(?<=[,/] )&$|(?<=\d; )\.\.\.$/gm, ''],
  [/\\n(?=")|;$(?<=^[^;\n]{0,99}";)|(?<=\[)\||\|(?=\])/gm, ''],
  // Simple Sudoku may write its bars as exclamation marks.
  [/^([^!\n]{3})!([^!\n]{3})!([^!\n]{3} *)$/gm, '$1|$2|$3'],
  // Word processors turn three dots into one character.
  [/…/g, '...'],
  [/[│┃║┆┇┊┋╎╏¦]/g, '|'],
  [/[\u2500-\u257f]/g, '+'],
];

/** What only looks like a comment (a string, a link, “Puzzle #1”, “#N/A”), or else a comment. */
const COMMENTS =
  /"[^"\r\n]{0,300}"|:\/\/\S*|#\w{1,9}=|#(?:2A)?\(|[a-z] #\d|#(?:N\/A|[A-Z]{3,5}(?:\/0)?[!?](?=[\t,;]|$))|((?<![\w.])\/\*[^]*?(?:\*\/|(?![^]))|<!--[^]*?(?:-->|(?![^]))|^(?:--\[\[|\{-(?= ?[|a-z]|$))[^]*?(?:^(?:--)?\]\]|-\}|\]\]$|(?![^]))|(?:\/\/|(?<=^| |[\]}],?)#|(?<=[\t,;])#(?= )|^%).*)/gim;
const ADDRESS = /(?:\b[a-z]{3,5}:\/\/|\.[a-z]{2,6}\/|[?#&]\w{1,20}=)[^\s"<>]*/gi;

/** The lines of the text in plain characters, without comments, and with links resolved. */
export function* linesOf(input: string, findings: Findings): Generator<TextLine> {
  let unclosed = false;
  function dropComment(match: string, comment?: string): string {
    unclosed = /^(\/\*|<!--|--\[|\{-)/.test(comment ?? '') && !/(\*\/|-->|\]\]|-\})$/.test(match);
    return comment ? (unclosed ? COMMENT : match.replace(/.+/g, COMMENT)) : match;
  }
  let text = input;
  // With no other blank, and nothing that a comment could say, a hash is a blank.
  const hasHashBlanks = !/[^1-9#\s,;|+-]/.test(text) && /[1-9][ ,]?#[ ,]?[#1-9]/.test(text);
  if (!hasHashBlanks && /[^\w\t\r\n .,;:|+"-]/.test(text)) {
    text = text.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC'));
    for (const [from, to] of REPLACEMENTS) text = text.replace(from, to);
    text = text.replace(COMMENTS, dropComment).replace(ADDRESS, (link) => `<${puzzleIn(link)}>`);
  }

  const lineEnd = /\r\r?\n|[\r\n\v\f\x85\u2028\u2029]/g;
  let number = 0;
  for (let start = 0; start < text.length; start = lineEnd.lastIndex || text.length) {
    const end = lineEnd.exec(text)?.index ?? text.length;
    const line = text.slice(start, end).replaceAll(COMMENT, '');
    number++;
    if (!line.trim() && line.length < end - start) yield { number, text: '', kind: 'comment' };
    else if (line.length <= MAX_LENGTH) yield { number, text: line };
    else for (const [part] of line.matchAll(PART)) yield { number, text: part };
  }
  if (unclosed)
    findings.refuse(`The comment that starts on line ${number} is never closed.`, number);
}

function puzzleIn(address: string): string {
  const unescaped = (text: string): string => text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  const named = /[?#&]puzzle=([^&#]*)/.exec(address);
  if (named) return unescaped(named[1]).replace(/[)\]].*/, '');
  // The other boards in one of our own links belong to its history and bookmarks.
  if (/[#&](from|mark)=/.test(address) && /[#&]v=\d/.test(address)) return '';
  // Addresses are full of long numbers, so a short part counts only if it is a whole small board.
  const mayBePuzzle = /^.{65}|^(?=.*[0.])([0-4._x*-]{16}|[0-6._x*-]{36})$/i;
  const parts = unescaped(address).split(/[^\w.*-]/);
  return parts.filter((part) => mayBePuzzle.test(part)).join(' ');
}
