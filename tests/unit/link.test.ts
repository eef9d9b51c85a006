import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../src/algorithms/names.ts';
import { startOf } from '../../src/links/place.ts';
import { DEFAULT_SETTINGS, parseLink, printLink } from '../../src/links/link.ts';
import { parseLine, SIZES } from '../../src/sudoku/board.ts';
import { CLASSIC } from '../../src/puzzles/examples.ts';
import { anyBoard, SEED } from './boards.ts';

const SMALL = '.2..4..2.3.4..13';
const parse = (fragment) => parseLink(fragment, CLASSIC);

const moment = (size) =>
  fc.record({
    puzzle: anyBoard(size).map((board) => board.with(0, 1)),
    algorithm: fc.constantFrom(...ALGORITHMS),
    step: fc.maxSafeNat(),
  });

const place = fc.constantFrom(...SIZES).chain((size) =>
  fc
    .tuple(
      moment(size),
      fc.option(
        fc.record({
          cell: fc.option(fc.nat(size * size - 1)),
          digits: fc.constantFrom(null, [size, 1]),
        }),
      ),
      fc.option(fc.record({ cell: fc.constant(0), from: moment(size) })),
    )
    .map(([moment, comparison, trial]) => ({ ...moment, comparison, trial })),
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
      predict: 'on',
    }),
    bookmarks: fc.array(
      fc.record({
        place,
        caption,
        tab: fc.constantFrom(undefined, 'none'),
        predict: fc.constantFrom(undefined, 'on'),
      }),
      { maxLength: 4 },
    ),
  });
  fc.assert(
    fc.property(link, (link) => {
      const { hash } = new URL(printLink(link), 'https://example.org/');
      expect(hash).toBe(printLink(link));
      expect(parse(hash)).toEqual({ link, problems: [] });
    }),
    { seed: SEED },
  );
});

// Teachers' slides hold links like this one. It must open the same in every later release.
test('a version 1 link with every key opens whole', () => {
  const fragment =
    `#v=1&puzzle=12..4..2.3.4..13&algorithm=look-ahead&step=9&view=compare&cell=r1c3&digits=3,4` +
    `&guess=r1c1&from=${SMALL},in-order,1&tab=tree&language=java&stride=digit&layout=present` +
    `&clicker=mark&predict=on&mark=puzzle:${SMALL};step:5;tab:stack;predict:on;caption:First;+then:+this` +
    `&mark=algorithm:seen-set;step:7;view:compare;cell:r4c1;caption:Last`;
  const small = startOf(parseLine(SMALL));
  const link = {
    place: {
      puzzle: small.puzzle.with(0, 1),
      algorithm: 'look-ahead',
      step: 9,
      comparison: { cell: 2, digits: [3, 4] },
      trial: { cell: 0, from: { puzzle: small.puzzle, algorithm: 'in-order', step: 1 } },
    },
    settings: {
      tab: 'tree',
      language: 'java',
      stride: 'digit',
      layout: 'present',
      clicker: 'mark',
      predict: 'on',
    },
    bookmarks: [
      { place: { ...small, step: 5 }, tab: 'stack', predict: 'on', caption: 'First; then: this' },
      {
        place: { ...small, algorithm: 'seen-set', step: 7, comparison: { cell: 12, digits: null } },
        caption: 'Last',
      },
    ],
  };
  expect(parse(fragment)).toEqual({ link, problems: [] });
  expect(printLink(link)).toBe(fragment);
});

test('every key may be left out, and unknown keys are ignored', () => {
  const link = { place: startOf(CLASSIC), settings: DEFAULT_SETTINGS, bookmarks: [] };
  expect(parse('')).toEqual({ link, problems: [] });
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
  ['tab=oops', /tab “oops”/],
  ['mark=step:x;caption:Hello', /Bookmark 1 \(“Hello”\).*step “x”/],
])('the damage in #%s is named', (fragment, problem) => {
  expect(parse(fragment).problems).toEqual([expect.stringMatching(problem)]);
});

test('the step of a lost puzzle is not shown on another', () => {
  expect(parse('puzzle=123&step=28').link.place).toEqual(startOf(CLASSIC));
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
      expect(parse(printLink(link))).toEqual({ link, problems: [] });
    }),
    { seed: SEED },
  );
});
