import javaSolver from '../../../../static/listings/Solver.java?raw';
import pythonSolver from '../../../../static/listings/solver.py?raw';
import typescriptSolver from '../../../../static/listings/solver.ts?raw';
import javaValidator from '../../../../static/listings/Validator.java?raw';
import pythonValidator from '../../../../static/listings/validator.py?raw';
import typescriptValidator from '../../../../static/listings/validator.ts?raw';
import type { Unit } from '../../../search/problem.ts';
import { isSolver, type Algorithm } from '../../../sudoku/algorithms.ts';
import type { Language } from './languages.ts';

/** What a tagged line does. */
export type Role =
  | 'start' // the function's first line
  | 'choose' // calls nextCell
  | 'solved' // the base case
  | 'select'
  | 'digits' // the loop over digits
  | 'ask' // calls isValid
  | 'place'
  | 'recurse' // calls solve, and passes true on
  | 'undo'
  | 'dead-end'
  | 'box-index' // works out a cell's box
  | 'valid'
  | 'invalid'
  | `${'scan' | 'check' | 'invalid'}-${Unit}`;

export interface SourceLine {
  text: string;
  roles: Role[];
  /** False for the lines that only a whole program needs. */
  shown: boolean;
  /** What a mistake has done to it. */
  edit?: 'dropped' | 'changed';
}

const FILES: Record<Language, { solver: string; validator: string }> = {
  python: { solver: pythonSolver, validator: pythonValidator },
  java: { solver: javaSolver, validator: javaValidator },
  typescript: { solver: typescriptSolver, validator: typescriptValidator },
};

const SECTION = /^ *(?:#|\/\/) == (\S+) ==$/;
const TAG = / +(?:#|\/\/) @/;
const NAME_SUFFIX = /__\w+(?=\()/;

/** One algorithm's whole program, without the markers that static/listings/README.md describes. */
export function sourceOf(algorithm: Algorithm, language: Language): SourceLine[] {
  const file = FILES[language][isSolver(algorithm) ? 'solver' : 'validator'];
  const lines: SourceLine[] = [];
  let section = '';
  for (const line of file.split(/\r?\n/)) {
    const heading = SECTION.exec(line);
    if (heading) {
      section = heading[1];
    } else if (['program', 'all', algorithm].includes(section)) {
      const [text, ...roles] = line.replace(NAME_SUFFIX, '').split(TAG);
      lines.push({ text, roles: roles as Role[], shown: section !== 'program' });
    }
  }
  return lines;
}
