import { expect, test } from 'vitest';
import { keyed } from '../../../src/page/common/keyed.ts';

test('every item is kept in order, and no key comes twice', () => {
  const entries = keyed([7, 3, 7, 7], (item) => item);
  expect(entries.map(([, item]) => item)).toEqual([7, 3, 7, 7]);
  expect(entries.slice(0, 2).map(([key]) => key)).toEqual([7, 3]);
  expect(new Set(entries.map(([key]) => key)).size).toBe(4);
});
