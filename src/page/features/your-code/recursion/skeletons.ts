import type { Exercise } from '../../../../debugger/exercises/exercises.ts';
import type { Runnable } from '../../../../debugger/languages.ts';

const TO_DO = [
  'To do: if the path is complete, keep the answer, and return.',
  'To do: for each option, choose it, explore with search, and unchoose it.',
];

/** An exercise's function, with the three actions left for the student. */
export function skeletonOf(
  { name, parameters, returns = 'string[]' }: Exercise,
  language: Runnable,
): string {
  const isYesOrNo = returns === 'boolean';
  if (language === 'python')
    return [
      `def ${name}(${parameters.map(({ name }) => name).join(', ')}):`,
      `    found = ${isYesOrNo ? 'False' : '[]'}`,
      '    path = []',
      '',
      '    def search():',
      ...(isYesOrNo ? ['        nonlocal found'] : []),
      ...TO_DO.map((line) => `        # ${line}`),
      '        pass',
      '',
      '    search()',
      '    return found',
      '',
    ].join('\n');

  const typed = (type: string): string => (language === 'typescript' ? `: ${type}` : '');
  const signature = parameters.map(({ name, type }) => name + typed(type)).join(', ');
  return [
    `function ${name}(${signature})${typed(returns)} {`,
    isYesOrNo ? '  let found = false;' : `  const found${typed(returns)} = [];`,
    `  const path${typed('unknown[]')} = [];`,
    '',
    `  function search()${typed('void')} {`,
    ...TO_DO.map((line) => `    // ${line}`),
    '  }',
    '',
    '  search();',
    '  return found;',
    '}',
    '',
  ].join('\n');
}
