// The stops of the lesson, as docs/teaching.md gives them.
import { readFileSync } from 'node:fs';

const guide = readFileSync('docs/teaching.md', 'utf8');

export const LINKS = new Map(
  [...guide.matchAll(/^\[(.+)\]: \.\.\/dist\/index\.html(#.+)$/gm)].map(([, name, hash]) => [
    name,
    hash,
  ]),
);

export const STOPS = [...guide.matchAll(/Open \[(.+?)\]: “(.+?)\.?”/gs)].map(([, name, quote]) => ({
  name,
  quote: quote.replace(/\s+/g, ' '),
  step: new URLSearchParams(LINKS.get(name)).get('step'),
}));
