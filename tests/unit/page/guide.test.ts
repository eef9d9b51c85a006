// A browser test checks that each stop of the lesson shows what the guide says.
import { expect, test } from 'vitest';
import { isAt } from '../../../src/page/core/bookmark.ts';
import { parseLink } from '../../../src/page/core/link.ts';
import { LESSONS } from '../../../src/page/features/lessons/lessons.ts';
import { CATALOGUE } from '../../../src/page/shell/features.ts';
import { LINKS, STOPS } from '../../guide.ts';

test('the guide has a link for each stop, and one for the whole lesson', () => {
  expect([...STOPS.map(({ name }) => name), 'the whole lesson']).toEqual([...LINKS.keys()]);
  expect(STOPS).toHaveLength(LESSONS.guide.length);
});

test.each(STOPS.map(({ name }, order) => [name, LESSONS.guide[order]]))(
  'the link “%s” opens its stop of the lesson',
  (name, stop) => {
    const { link, problems } = parseLink(LINKS.get(name), CATALOGUE);
    const { place, settings } = link;
    expect([problems, isAt(place, stop), place.mode]).toEqual([[], true, stop.place.mode]);
    const hasPanel = !place.mode && !place.cover;
    if (hasPanel && settings.tab) expect(settings.tab).toBe(stop.tab);
    expect([settings.code, settings.stage]).toEqual([stop.code, stop.stage]);
  },
);
