import { EXERCISES } from '../../../debugger/exercises/exercises.ts';
import { RUNNABLE, type Runnable } from '../../../debugger/languages.ts';
import { skeletonOf } from './recursion/skeletons.ts';

const FILES = import.meta.glob<string>('../../../../static/starters/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const EXTENSIONS: Record<Runnable, string> = { python: 'py', javascript: 'js', typescript: 'ts' };

function fileIn(language: Runnable, name: string): string {
  return FILES[`../../../../static/starters/${name}.${EXTENSIONS[language]}`];
}

/** The programs to start from, by their names in the menu. The first is what Your code opens with. */
export function startersIn(language: Runnable): Record<string, string> {
  const file = (name: string): string => fileIn(language, name);
  const solver = file('solver');
  return {
    'A skeleton to fill in': file('skeleton'),
    'A working solver': solver,
    'A working validator': file('validator'),
    'Find the bug: 1': solver.replace(/^.*board\[r\]\[c\] = ['"]\.['"].*\n/m, ''),
    'Find the bug: 2': solver.replace('123456789', '12345678'),
    'Find the bug: 3': solver.replace(/c - \(?c % 3\)?/, 'c % 3'),
  };
}

/** Working programs that are not about Sudoku, by their names in the same menu. */
export function recursionsIn(language: Runnable): Record<string, string> {
  return {
    'Dice sums': fileIn(language, 'dice-sums'),
    Subsets: fileIn(language, 'subsets'),
    Permutations: fileIn(language, 'permutations'),
  };
}

/** All that we may have put in the editor. */
export function ourProgramsIn(language: Runnable): Record<string, string> {
  const skeletons = EXERCISES.map((exercise) => [exercise.name, skeletonOf(exercise, language)]);
  return { ...startersIn(language), ...recursionsIn(language), ...Object.fromEntries(skeletons) };
}

export function skeletonIn(language: Runnable): string {
  return Object.values(startersIn(language))[0];
}

let names: Map<string, string> | undefined;

/** The name of each of our programs, by its text. It is made on demand, as the first screen needs none. */
export function starterNames(): Map<string, string> {
  names ??= new Map(
    RUNNABLE.flatMap((language) =>
      Object.entries(ourProgramsIn(language)).map(([name, text]) => [text, name]),
    ),
  );
  return names;
}

/** Its name, if it is one of ours. */
export function starterName(text: string): string | undefined {
  return starterNames().get(text);
}
