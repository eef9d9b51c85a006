import { readFileSync } from 'node:fs';

/** The manual's JavaScript examples. The comment after a `console.log` is what it prints. */
export const examples = [
  ...readFileSync('docs/command-line.md', 'utf8').matchAll(/^```js\r?\n([^]+?)^```/gm),
].map(([, code], index) => ({
  number: index + 1,
  code,
  prints: [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line),
}));
