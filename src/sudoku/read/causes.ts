import type { Findings, ReadingProblem } from './findings.ts';

const CELL_FIELD = /\b(val|value|digit|num|number|v)["']?: ?(["']?[\d."']|null)/gi;
/** An array's row that is never closed, or never opened. */
const UNPAIRED =
  /[[{(] ?["'\d][\d\s.,"'-]{7,99}([[{(]|$)|(?<=[\]})],\s*)["'\d][\d .,"'-]{7,}[\]})]/;
/** Unevenly spaced digits with no other blank, on three short lines or on one long one. */
const SPACED = /^(?=[1-9\s]{0,60}( \d\d|\d\d |\d {3}))((( *[1-9]){1,7} *[\r\n]+){3}|[1-9 ]{60,}$)/m;

/** Why a text gave no puzzle, where its look tells that better than a count of cells does. */
export function causeIn(input: string, findings: Findings): ReadingProblem | undefined {
  const text = input.slice(0, 20_000).replaceAll('\u00a0', ' ');
  if ((text.match(CELL_FIELD)?.length ?? 0) >= 16)
    return { message: 'This is JSON with an object for each cell. Give rows of digits.' };
  if (findings.problems.length === 0 && !findings.inProgram && /^\s*https?:\/\//m.test(text))
    return {
      message: 'This link has no puzzle, or packs it in its site’s own way. Copy the grid.',
    };
  const unpaired = UNPAIRED.exec(text);
  const found = unpaired ?? SPACED.exec(text);
  if (!found) return undefined;
  const line = text.slice(0, found.index).split(/\r\n?|\n/).length;
  const what = unpaired ? 'a row that lacks a bracket' : 'spaces for blanks. Use dots instead';
  return { message: `Line ${line} has ${what}.`, line };
}
