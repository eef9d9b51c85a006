import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import programs from '../fixtures/programs/expected.json';
import verdicts from '../fixtures/verdicts/expected.json';
import { APART, debug, JAVA, PYTHON, resultOf, saved, wordsOf } from './command.ts';
import { plainVerdict, SAMPLES, SCRIPTS } from './plain-runs.ts';

const PROGRAMS = 'tests/fixtures/programs';
const JDK_25 = process.env.JDK_25;
const examinations = new Map();

/** Several tests ask about the same sample, which is examined once. */
async function examined(file, args = [], env) {
  const key = JSON.stringify([file, args]);
  if (!examinations.has(key)) examinations.set(key, debug(file, ['--json', ...args], env));
  const { stdout, stderr, status } = await examinations.get(key);
  if (!stdout) throw new Error(stderr);
  return { result: JSON.parse(stdout), status };
}

const javaWith = (code) => saved({ 'A.java': JAVA.replace('solve(board, 0);', code) });
const pythonWith = (code) => saved({ 'a.py': PYTHON.replace('self.solve(board)', code) });
const ENDLESS_LOOPS = [
  pythonWith('while True:\n            while not self.fits(board, 0, 2, "1"): pass'),
  javaWith(
    "board[0][2] = '4';\nwhile (board != null)\nfor (int k = 0; k < 999; k++) board[0][2] = '4';",
  ),
  javaWith("board[0][2] = '4'; while (board != null) {} solve(board, 0);"),
];
const ENDLESS_SAMPLES = [
  join(PROGRAMS, 'endless.py'),
  join(PROGRAMS, 'no-return-false.py'),
  join(SAMPLES, 'endless-scan.py'),
  join(SAMPLES, 'singles-only.py'),
];
let endless;

// These run until their real time is up. That is time on the clock, so they share it.
beforeAll(async () => {
  const [python, java, afterOneMove] = ENDLESS_LOOPS;
  endless = await Promise.all([
    wordsOf(python, [], APART),
    wordsOf(java, [], APART),
    resultOf(afterOneMove, [], APART),
    ...ENDLESS_SAMPLES.map((file) => examined(file, [], APART)),
  ]);
}, 120_000);

test('an endless loop is named, and the moves before it are kept', () => {
  const [python, java, afterOneMove] = endless;
  expect(python).toContain('Unfinished: it is stuck in the loop at line 8.');
  expect(java).toContain('Unfinished: it is stuck in the loop at line 4.');
  expect(python + java).not.toContain('guess back');
  expect(afterOneMove).toMatchObject({ verdict: 'unfinished', moves: 1 });
});

describe('a program in a usual shape', () => {
  test.each(Object.entries(programs))('%s', async (name, expected) => {
    const { result, status } = await examined(join(PROGRAMS, name));
    expect(result).toMatchObject(expected);
    expect(status).toBe({ right: 0, 'not-run': 2 }[expected.verdict] ?? 1);
  });
});

describe('a program that is hard to judge', () => {
  test.each(Object.entries(verdicts))('%s', async (name, expected) => {
    const { verdict, kinds, line, puzzle, followed, says, never, args, env } = expected;
    const call = [join(SAMPLES, name), args, env];
    const { result } = await examined(...call);
    expect([verdict].flat()).toContain(result.verdict);
    if (kinds) expect(kinds).toContain(result.fault.kind);
    if (line) expect(result.fault.line).toBe(line);
    if (puzzle) expect(result.puzzle).toBe(puzzle);
    if (followed) expect(result.moves).toBeGreaterThan(0);
    if (never) expect(await wordsOf(...call)).not.toMatch(new RegExp(never, 'i'));
    if (says) expect(await wordsOf(...call)).toMatch(new RegExp(says, 'i'));
  });
});

describe('the verdict is true of a plain run of', () => {
  test.for(Object.keys(SCRIPTS))('%s', async (name, { skip }) => {
    const isNew = name.startsWith('jdk-25');
    skip(isNew && !(JDK_25 && existsSync(JDK_25)), 'Set JDK_25 to the bin folder of that JDK.');
    const env = isNew ? { PATH: `${JDK_25}:${process.env.PATH}` } : undefined;
    const { result } = await examined(join(SAMPLES, name), [], env);
    expect(result.verdict).toBe(
      await plainVerdict(name, result.puzzle, { ...process.env, ...env }),
    );
  });
});
