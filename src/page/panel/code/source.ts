import javaValidator from '../../../../static/listings/Validator.java?raw';
import pythonValidator from '../../../../static/listings/validator.py?raw';
import typescriptValidator from '../../../../static/listings/validator.ts?raw';
import type { Task } from '../../../problems/task.ts';
import type { Unit } from '../../../search/problem.ts';
import { isSolver } from '../../../sudoku/algorithms.ts';
import { lookOf } from '../../problems/looks.ts';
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

const VALIDATORS: Record<Language, string> = {
  python: pythonValidator,
  java: javaValidator,
  typescript: typescriptValidator,
};

const SECTION = /^ *(?:#|\/\/) == (\S+) ==$/;
const TAG = / +(?:#|\/\/) @/;
const NAME_SUFFIX = /__\w+(?=\()/;

/** One algorithm's whole program, without the markers that static/listings/README.md describes. */
export function sourceOf(task: Omit<Task, 'puzzle'>, language: Language): SourceLine[] {
  const { algorithm, findsAll } = task;
  const file = (isSolver(algorithm) ? lookOf(task).listings : VALIDATORS)[language];
  const sections = ['program', 'all', algorithm, ...(findsAll ? ['every'] : [])];
  const lines: SourceLine[] = [];
  let section = '';
  for (const line of file.split(/\r?\n/)) {
    const heading = SECTION.exec(line);
    if (heading) {
      section = heading[1];
    } else if (sections.includes(section)) {
      const [text, ...roles] = line.replace(NAME_SUFFIX, '').split(TAG);
      lines.push({ text, roles: roles as Role[], shown: section !== 'program' });
    }
  }
  return lines;
}
