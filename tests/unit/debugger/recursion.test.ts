import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../../src/debugger/exercises/exercises.ts';
import { stepCount } from '../../../src/debugger/record/recording.ts';
import { searchOf } from '../../../src/debugger/recursion/search.ts';
import { parseReport, printReport } from '../../../src/debugger/saved-report.ts';
import { slipSentence } from '../../../src/debugger/words/recursion.ts';
import { StepWords } from '../../../src/debugger/words/steps.ts';
import { foldedLayout } from '../../../src/page/features/your-code/recursion/folded-layout.ts';
import { labelOf } from '../../../src/page/features/your-code/recursion/labels.ts';
import { leap } from '../../../src/page/features/your-code/recursion/leaps.ts';
import { skeletonOf } from '../../../src/page/features/your-code/recursion/skeletons.ts';
import {
  gridAt,
  rowAt,
  variablesOf,
} from '../../../src/page/features/your-code/recursion/variables.ts';
import { wholeLayout } from '../../../src/page/features/your-code/recursion/whole-layout.ts';
import { recursionsIn } from '../../../src/page/features/your-code/starters.ts';
import { examined, verdictWords } from './in-process.ts';

const { Subsets: SUBSETS } = recursionsIn('javascript');
const FIBONACCI = 'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}';
const ROOM = { width: 700, height: 480, fontSize: 16 };

const watched = (source, call, language) => examined(source, { call, language, wants: 'either' });
const searchIn = async (source, call) => searchOf((await watched(source, call)).recording.tree);
const labelsOf = (search) => (call) => labelOf(search, call, 'javascript');

function sentencesOf({ recording }) {
  const words = new StepWords(recording, 'javascript');
  return Array.from({ length: stepCount(recording) }, (_, at) => {
    const { lead, rest } = words.sentence(at + 1, false);
    return `${lead} ${rest}`;
  });
}

describe('the roles of variables', () => {
  test('come from the run, and not from their names', async () => {
    const swapped = SUBSETS.replace(/found|path/g, (name) => (name === 'path' ? 'found' : 'path'));
    const search = await searchIn(swapped, 'subsets([1, 2])');
    expect([search.lead, search.answers.name]).toEqual(['found', 'path']);
  });

  test('give choose, explore and unchoose their sentences', async () => {
    const sentences = sentencesOf(await watched(SUBSETS, 'subsets([1])'));
    expect(sentences.slice(2, 4)).toEqual([
      'Line 8 adds 1 to path. Choose: path is now [1].',
      'Line 9 calls search(1). Explore: path has gained 1.',
    ]);
    expect(sentences.at(-2)).toContain('Unchoose: path is back as this call found it.');
  });

  test('are not claimed of a plain recursion, whose repeats are counted', async () => {
    const report = await watched(FIBONACCI, 'fib(5)');
    expect(sentencesOf(report).join()).not.toMatch(/choose|explore|dead end|nowhere/i);
    expect([report.verdict, searchOf(report.recording.tree).repeatCount]).toEqual(['not-run', 9]);
  });
});

describe('an exercise', () => {
  test.each(['javascript', 'typescript'])('that we offer in %s is right', async (language) => {
    const programs = Object.values(recursionsIn(language));
    const verdicts = [];
    for (const source of programs)
      verdicts.push((await watched(source, undefined, language)).verdict);
    expect(verdicts).toEqual(['not-run', 'right', 'right']);
  });

  test.each(EXERCISES)('has a skeleton that is known as $name, and is wrong', async (exercise) => {
    const { verdict, marks } = await watched(
      skeletonOf(exercise, 'typescript'),
      undefined,
      'typescript',
    );
    expect([verdict, marks.name]).toEqual(['wrong', exercise.name]);
  });

  test.each([
    ['path.pop();', '', 'subsets([1, 2])', 'left path changed.'],
    ['[...path]', 'path', 'subsets([1])', 'An answer changed after it was stored.'],
  ])('with %s made “%s” fails its smallest call, and is told why', async (from, to, call, lead) => {
    const report = await watched(SUBSETS.replace(from, to));
    expect(verdictWords(report)).toContain(`Wrong on ${call}. It lacks the answer`);
    expect(slipSentence(report.marks.slip, report.recording, 'javascript').lead).toContain(lead);
  });

  test('that keeps its answers from an earlier call is told so', async () => {
    const report = await watched(`const found = [];\n${SUBSETS.replace('const found = [];', '')}`);
    expect(report.marks.slip).toMatchObject({ kind: 'left-over', name: 'found' });
  });

  test.each(['subset([1])', 'subsets([1)'])('has no verdict beside the call %s', async (call) => {
    const report = await watched(SUBSETS, call);
    expect([report.verdict, verdictWords(report)]).toEqual([
      'not-run',
      expect.stringMatching(/^Not run. The call/),
    ]);
  });

  test('is saved whole', async () => {
    const report = await watched(SUBSETS);
    const opened = await parseReport(await printReport({ id: 'a', report }));
    expect(sentencesOf(opened.report)).toEqual(sentencesOf(report));
  });
});

test('an endless recursion keeps its tree, and is asked for its base case', async () => {
  const report = await watched('const f = (n) => n * f(n - 1);', 'f(3)');
  expect(verdictWords(report)).toMatch(/^It went too deep, after [\d,]{3,} calls. .* base case/);
});

describe('the drawing', () => {
  function expectTidy({ nodes }) {
    for (const a of nodes) {
      expect(Math.abs(a.x - ROOM.width / 2) + a.width / 2).toBeLessThanOrEqual(ROOM.width / 2);
      expect(a.y + a.height / 2).toBeLessThanOrEqual(ROOM.height);
      const touches = (b) => b.y === a.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
      expect(nodes.filter(touches)).toEqual([a]);
    }
  }

  test.each([1, 4, 7, 9])('of fib(%i) is whole, with no node on another', async (n) => {
    const search = await searchIn(FIBONACCI, `fib(${n})`);
    const layout = wholeLayout(search, labelsOf(search), ROOM);
    expect(layout.nodes).toHaveLength(search.callCount);
    expectTidy(layout);
  });

  test('of a large run folds, and has the current call at any step', async () => {
    const search = await searchIn(FIBONACCI, 'fib(15)');
    expect(wholeLayout(search, labelsOf(search), ROOM)).toBeNull();
    for (let step = 1; step <= search.stepCount; step += 97) {
      const layout = foldedLayout(search, labelsOf(search), ROOM, step);
      expect(layout.nodes.map(({ call }) => call)).toContain(search.callAt(step));
      expectTidy(layout);
    }
  });

  test('gives each answer the step that found it', async () => {
    const search = await searchIn(SUBSETS, 'subsets([1])');
    const { cells } = rowAt(search, search.answers, search.stepCount, 'javascript');
    expect(cells.map(({ text, step }) => [text, step])).toEqual([
      ['[]', 2],
      ['[1]', 5],
    ]);
  });

  test('puts the cells that were visited on their maze', async () => {
    const source = `const maze = ['..', '#.'];
      const seen = [[false, false], [false, false]];
      function walk(r, c) {
        if (maze[r]?.[c] !== '.') return;
        seen[r][c] = true;
        walk(r, c + 1);
        seen[r][c] = false;
      }`;
    const search = await searchIn(source, 'walk(0, 0)');
    const grid = gridAt(search, variablesOf(search), 4, 'javascript');
    expect(grid.flat().map(({ text, tone, isNew }) => `${text} ${tone} ${isNew}`)).toEqual([
      '. guess false',
      '. guess true',
      '# plain false',
      '. plain false',
    ]);
  });
});

// The steps of fib(3): call 3, call 2, call 1, return, call 0, return, return 2, call 1, return, return 3.
test.each([
  [1, 'over', 1, 7],
  [8, 'over', -1, 2],
  [3, 'out', 1, 4],
  [4, 'out', 1, 7],
  [6, 'out', -1, 5],
  [5, 'out', -1, 2],
  [10, 'out', 1, 11],
])(
  'from step %i, a step %s in direction %i lands on %i',
  async (step, jump, direction, landing) => {
    expect(leap(await searchIn(FIBONACCI, 'fib(3)'), step, jump, direction)).toBe(landing);
  },
);
