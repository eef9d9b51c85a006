import { describe, expect, test } from 'vitest';
import { answersOf } from '../../../src/debugger/tasks/answers.ts';
import { packedTaskIn, packTask, unpackTask } from '../../../src/debugger/tasks/packed-task.ts';
import { trialLabels } from '../../../src/debugger/tasks/task.ts';
import { readCalls } from '../../../src/debugger/tasks/typed-calls.ts';
import { recursionsIn, startersIn } from '../../../src/page/features/your-code/starters.ts';
import { toLine } from '../../../src/sudoku/board.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { FIBONACCI, taskWith, VERSION_1 } from '../../sample-task.ts';
import { examined, explained, sessionOf, verdictWords } from './in-process.ts';

const STARTERS = startersIn('javascript');
const SOLVER = STARTERS['A working solver'];
const FIB = 'function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}';
const SUDOKU = taskWith({ kind: 'solver', puzzles: [toLine(CLASSIC)] });
const marks = ({ sheet }) => sheet.map((outcome) => outcome[0]).join('');

describe('a packed task', () => {
  const task = { ...FIBONACCI, title: 'Élan </script> 🙂' };
  const packed = packTask(task);

  test('is one safe word, which opens as it was', () => {
    expect(packed).toMatch(/^1\.[\w-]+\.[0-9a-f]{8}$/);
    expect(unpackTask(packed)).toEqual(task);
  });

  test('of version 1 opens whole', () => {
    expect(unpackTask(VERSION_1)).toEqual(FIBONACCI);
  });

  test('says so wherever it is cut short, and whichever letter is changed', () => {
    for (let at = 2; at < packed.length; at++) {
      const changed = packed.slice(0, at) + (packed[at] === 'a' ? 'b' : 'a') + packed.slice(at + 1);
      for (const damaged of [packed.slice(0, at), changed])
        expect(() => unpackTask(damaged)).toThrow('cut short or damaged');
    }
  });

  test('of a later version, or with a file outside its folder, is refused', () => {
    expect(() => unpackTask(`2${packed.slice(1)}`)).toThrow('it is of version 2');
    const skeleton = { language: 'python', files: [{ name: '../a.py', text: '' }] };
    expect(() => unpackTask(packTask({ ...task, skeleton }))).toThrow('damaged');
  });

  test('is found in a link, in a file and alone', () => {
    const texts = [
      `https://school.test/page.html#v=1&step=0&task=${packed}`,
      `<!doctype html><script id="saved-task" type="text/plain">${packed}</script>`,
      ` ${packed}\n`,
    ];
    expect(texts.map(packedTaskIn)).toEqual([packed, packed, packed]);
  });
});

describe('typed calls', () => {
  test('are read in the spelling of any language', () => {
    const typed = `join(['a)', "it's"], True) -> ('x', None)\n\nnew Solution().join(new String[]{“b”}, false); == 1.5\njoin([], 0)`;
    expect(readCalls(typed).calls.map(({ args, answer }) => [args, answer])).toEqual([
      [
        [['a)', "it's"], true],
        ['x', null],
      ],
      [[['b'], false], 1.5],
      [[[], 0], undefined],
    ]);
  });

  test.each([
    ['f(1)\ng(2)', 'Line 2 of the calls calls g'],
    ['f(1)\nf(1) -> 2', 'repeats an earlier call'],
    ['f(x)', 'more than plain numbers'],
    ['f(1) -> 9007199254740993', 'not one plain value'],
    ['f 1', 'not of the form'],
    ['', 'at least one call'],
  ])('%j is refused', (typed, why) => {
    expect(() => readCalls(typed)).toThrow(why);
  });

  test('get their answers from a solution, unless it has none', async () => {
    expect(await answersOf(sessionOf(FIB), 'fib', [[1], [10]])).toEqual([1, 55]);
    await expect(answersOf(sessionOf('function fib(n) {}'), 'fib', [[1]])).rejects.toThrow(
      'fib(1) returned nothing',
    );
  });
});

describe('a task', () => {
  test.each([
    ['a right program', FIB, 'right', 'pppp'],
    ['one that fails some trials', FIB.replace('n < 2', 'n < 3'), 'wrong', 'ppfu'],
    [
      'one that crashes on the first',
      FIB.replace('return n;', 'return n || missing;'),
      'wrong',
      'fpfu',
    ],
    [
      'a loop',
      'function fib(n) { let [a, b] = [0, 1]; while (n--) [a, b] = [b, a + b]; return a; }',
      'wrong',
      'pppf',
    ],
    ['another function', 'function fob(n) {}', 'not-run', 'uuuu'],
  ])('of own calls marks %s', async (_, source, verdict, sheet) => {
    const report = await examined(source, { task: FIBONACCI });
    expect([report.verdict, marks(report)]).toEqual([verdict, sheet]);
  });

  test('has a label for each outcome', () => {
    expect(trialLabels(FIBONACCI)).toEqual(['fib(0)', 'fib(1)', 'fib(10)', 'Uses recursion']);
  });

  test('plays the trial that is chosen, with its own answer', async () => {
    const report = await examined(FIB.replace('return n;', 'return 1;'), {
      task: FIBONACCI,
      plays: 2,
    });
    expect(verdictWords(report)).toBe('Wrong on fib(10). It returned 89, and the answer is 55.');
  });

  test('compares lists in order, unless it says otherwise', async () => {
    const calls = [{ args: [], answer: [1, 2] }];
    const verdictWith = async (isInAnyOrder) =>
      (
        await examined('const f = () => [2, 1];', {
          task: taskWith({ kind: 'calls', name: 'f', isInAnyOrder, calls }),
        })
      ).verdict;
    expect([await verdictWith(false), await verdictWith(true)]).toEqual(['wrong', 'right']);
  });

  test('of an exercise is judged as that exercise is', async () => {
    const { Subsets } = recursionsIn('javascript');
    const source = Subsets.replace('path.pop();', '');
    const task = taskWith({ kind: 'exercise', name: 'subsets' });
    expect((await examined(source, { task })).marks).toEqual((await examined(source)).marks);
  });

  test('of Sudoku takes a solver, and neither a validator nor one printed answer', async () => {
    const reports = [
      await examined(SOLVER, { task: { ...SUDOKU, needsRecursion: true } }),
      await examined(STARTERS['A working validator'], { task: SUDOKU }),
      await examined(
        `console.log("534678912672195348198342567859761423426853791713924856961537284287419635345286179")`,
        { task: SUDOKU },
      ),
    ];
    expect(reports.map(({ verdict }) => verdict)).toEqual(['right', 'not-run', 'not-run']);
    expect(marks(reports[0])).toBe('p'.repeat(14));
  });

  test('withholds the change, or every hint', async () => {
    const source = FIB.replace('return n;', 'return 1;');
    const { cause } = await explained(source, { task: { ...FIBONACCI, hints: 2 } });
    expect([cause.lines, JSON.stringify(cause).includes('return n')]).toEqual([[2], false]);

    const none = await examined(source, {
      task: { ...FIBONACCI, hints: 0 },
      seeksCause: undefined,
    });
    expect([none.verdict, none.cause]).toEqual(['wrong', null]);
  });
});
