import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { wholeProgram } from '../../src/page/panel/code/listing.ts';
import { casesUpTo, expectedOf, withCounters } from './cases.ts';

function python(args: string[], input?: string): string {
  return execFileSync('python3', ['-S', ...args], { input, encoding: 'utf8', timeout: 100_000 });
}

// Fewer steps than in the other languages: choosing cells is slow in Python.
test.each(casesUpTo(200_000))('$algorithm agrees with the engine on $name', (run) => {
  const { output, counts } = expectedOf(run);
  expect(python(['-'], wholeProgram(run, 'python'))).toBe(output);

  const { program, initial } = withCounters(run, 'python');
  expect(python(['-'], `N = [${initial}]\n${program}\nprint(*N[1:])`)).toBe(output + counts);
});

test('the files run as they stand', () => {
  expect(python(['static/listings/solver.py'])).toMatch(/^5 3 4 6 7 8 9 1 2\n/);
  expect(python(['static/listings/queens.py'])).toBe('1 5 8 6 3 7 2 4\n');
  expect(python(['static/listings/permutations.py'])).toBe('A B C\n');
  expect(python(['static/listings/validator.py'])).toBe('Valid.\n');
});
