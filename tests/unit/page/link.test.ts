import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentOf } from '../../../src/page/core/link.ts';
import { placeIn } from '../../../src/page/core/place.ts';
import { DEFAULT_SETTINGS } from '../../../src/page/core/settings.ts';
import { withComparison } from '../../../src/page/features/compare/view.ts';
import { leftToSolver, plainRun } from '../../../src/player/run.ts';
import { ALGORITHMS, isSolver } from '../../../src/sudoku/algorithms.ts';
import { parseLine, SIZES } from '../../../src/sudoku/board.ts';
import { CLASSIC } from '../../../src/sudoku/examples.ts';
import { anyBoard, SEED } from '../boards.ts';
import { parse, print } from '../links.ts';

const SMALL = '.2..4..2.3.4..13';

const comparison = (size) =>
  fc.record({ cell: fc.option(fc.nat(size * size - 1)), digits: fc.constantFrom(null, [size, 1]) });

const opening = (size) =>
  fc.record({
    guesses: fc.constantFrom(
      [{ cell: 0, digit: 1 }],
      [
        { cell: 1, digit: 3 },
        { cell: 0, digit: 2 },
      ],
    ),
    origin: fc.record({
      algorithm: fc.constantFrom(...ALGORITHMS),
      step: fc.maxSafeNat(),
      cell: fc.nat(1),
      digits: fc.constantFrom(null, [size, 1]),
    }),
  });

const run = (size) =>
  fc
    .tuple(
      fc.record({
        puzzle: anyBoard(size).map((board) => board.with(0, 0).with(1, 0)),
        title: fc.constantFrom(undefined, 'Grid 30', 'a;caption:b&c=d 100% + #<b>é'),
      }),
      fc.constantFrom(...ALGORITHMS),
      fc.option(opening(size), { nil: undefined }),
    )
    .map(([subject, algorithm, opening]) =>
      isSolver(algorithm)
        ? leftToSolver(subject, algorithm, opening)
        : plainRun(subject, algorithm),
    );

const place = fc.constantFrom(...SIZES).chain((size) =>
  fc
    .tuple(run(size), fc.maxSafeNat(), fc.boolean(), fc.option(comparison(size)))
    .map(([run, step, isPredicting, compared]) => {
      const place = placeIn(
        run,
        step,
        isPredicting && run.kind !== 'validator' ? 'predict' : undefined,
      );
      return compared ? withComparison(place, compared) : place;
    }),
);

const caption = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('a;caption:b&step=3#x', '100% + <b>\n', ';puzzle:1234'),
);

test('any link reads back, also after a browser has tidied it', () => {
  const link = fc.record({
    place,
    settings: fc.constantFrom(DEFAULT_SETTINGS, {
      ...DEFAULT_SETTINGS,
      tab: 'tree',
    }),
    bookmarks: fc.array(
      fc.record({
        place,
        caption,
        tab: fc.constantFrom(undefined, 'none'),
      }),
      { maxLength: 4 },
    ),
  });
  fc.assert(
    fc.property(link, fc.nat(), (parts, pick) => {
      const link = { ...parts, stop: pick % (parts.bookmarks.length + 1) };
      const { hash } = new URL(print(link), 'https://example.org/');
      expect(hash).toBe(print(link));
      expect(parse(hash)).toEqual({ link, problems: [] });
    }),
    { seed: SEED },
  );
});

// Teachers' slides hold links like this one. It must open the same in every later release.
const CLASSIC_START = placeIn(plainRun({ puzzle: CLASSIC }, 'in-order'), 0);

test('a version 1 link with every key opens whole', () => {
  const fragment =
    `#v=1&puzzle=12..4..2.3.4..13&algorithm=look-ahead&step=9&view=compare&cell=r1c3&digits=3,4` +
    `&guess=r1c1&from=${SMALL},in-order,1&tab=tree&language=java&stride=digit&layout=present` +
    `&clicker=mark&predict=on&mark=puzzle:${SMALL};step:5;tab:stack;predict:on;caption:First;+then:+this` +
    `&mark=algorithm:seen-set;step:7;view:compare;cell:r4c1;caption:Last`;
  const puzzle = parseLine(SMALL);
  const origin = { algorithm: 'in-order', step: 1, cell: 0, digits: null };
  const link = {
    place: {
      run: leftToSolver({ puzzle }, 'look-ahead', { guesses: [{ cell: 0, digit: 1 }], origin }),
      step: 9,
      cover: { view: 'compare', choice: { cell: 2, digits: [3, 4] } },
      mode: 'predict',
    },
    settings: {
      tab: 'tree',
      code: 'off',
      stage: 'board',
      language: 'java',
      stride: 'digit',
      layout: 'present',
      clicker: 'mark',
      repeats: 'off',
      part: '1',
      hints: '0',
    },
    bookmarks: [
      {
        place: { mode: 'predict', run: plainRun({ puzzle }, 'in-order'), step: 5 },
        tab: 'stack',
        caption: 'First; then: this',
      },
      {
        place: {
          run: plainRun({ puzzle }, 'seen-set'),
          step: 7,
          cover: { view: 'compare', choice: { cell: 12, digits: null } },
        },
        caption: 'Last',
      },
    ],
    stop: 0,
  };
  expect(parse(fragment)).toEqual({ link, problems: [] });
  expect(print(link)).toBe(fragment);
});

test('every key may be left out, and unknown keys are ignored', () => {
  const link = { place: CLASSIC_START, settings: DEFAULT_SETTINGS, bookmarks: [], stop: 0 };
  expect(parse('#v=1')).toEqual({ link, problems: [] });
  expect(parse('').link).toEqual({ ...link, settings: { ...DEFAULT_SETTINGS, tab: 'none' } });
  expect(parse('#colour=red&constructor=1')).toEqual({ link, problems: [] });
});

test.each([
  ['v=2', /v “2”/],
  ['puzzle=123', /puzzle “123”.*3 cells/],
  [`puzzle=${SMALL.replace('4', '7')}`, /r2c1 is “7”/],
  ['algorithm=magic', /algorithm “magic”/],
  ['step=-1', /step “-1”/],
  ['step=1.5', /step “1.5”/],
  ['step=1,5', /step “1,5”/],
  ['step=', /step “”/],
  ['step=1&step=2', /given twice/],
  ['view=compare&cell=r10c1', /cell “r10c1”/],
  ['view=compare&digits=4,4', /digits “4,4”/],
  ['guess=r1c3', /guess “r1c3”.*empty/],
  [`puzzle=${SMALL}&guess=r1c2&from=1...............,in-order,0`, /from “1.*not the puzzle/],
  ['algorithm=look-ahead&mistake=no-undo', /mistake “no-undo”.*not in look-ahead/],
  ['moves=none&mistake=no-undo', /mistake “no-undo”.*plain in-order/],
  ['stop=2&mark=step:1', /stop “2”.*0 to 1/],
  ['tab=oops', /tab “oops”/],
  ['mark=step:x;caption:Hello', /Bookmark 1 \(“Hello”\).*step “x”/],
])('the damage in #%s is named', (fragment, problem) => {
  expect(parse(fragment).problems).toEqual([expect.stringMatching(problem)]);
});

test('the step of a lost puzzle is not shown on another', () => {
  expect(parse('puzzle=123&step=28').link.place).toEqual(CLASSIC_START);
});

test('a bookmark never takes the wrong puzzle from a damaged one before it', () => {
  const marks = ['puzzle:12;step:1', 'step:2', `puzzle:${SMALL};step:3`];
  const { link, problems } = parse(marks.map((mark) => `mark=${mark}`).join('&'));
  expect(link.bookmarks.map(({ place }) => place.step)).toEqual([3]);
  expect(problems).toHaveLength(2);
});

test('any text at all gives a page that works', () => {
  const key = fc.constantFrom('puzzle', 'step', 'cell', 'digits', 'guess', 'from', 'mark', '%');
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.string())), (entries) => {
      const { link } = parse(entries.map((entry) => entry.join('=')).join('&'));
      expect(parse(print(link))).toEqual({ link, problems: [] });
    }),
    { seed: SEED },
  );
});

test('a link with no stop is at the bookmark that it opens on', () => {
  const stopAt = (step) => parse(`step=${step}&mark=step:60&mark=step:28`).link.stop;
  expect([60, 28, 30].map(stopAt)).toEqual([1, 2, 0]);
});

test.each([
  ['https://course.test/a?b#v=1&step=3 ', '#v=1&step=3'],
  [`#puzzle=${SMALL}&mark=step:1`, `#puzzle=${SMALL}&mark=step:1`],
  [`https://other.test/#puzzle=${SMALL}`, undefined],
  ['See #v=1&step=3 and #v=1&step=4', undefined],
])('the text %s is our link %s', (text, fragment) => {
  expect(fragmentOf(text)).toBe(fragment);
});
