import { describe, expect, test } from 'vitest';
import { CLASSIC, FOLLOWED, JAVASCRIPT, resultOf, saved, wordsOf } from './command.ts';

const BARE = JAVASCRIPT.replace('solveSudoku', 'start');
const ROWS = CLASSIC.match(/.{9}/g).join('\n');

describe.concurrent('a program for Node', () => {
  test.each([
    [
      'requires its solver, and reads a file beside it',
      {
        'main.js': `const { start } = require('./lib/solver');
          const text = require('fs').readFileSync(require('path').join(__dirname, 'grid.txt'), 'utf8');
          start(text.trim().split('\\n').map((row) => [...row]));`,
        'lib/solver.js': `${BARE}module.exports = { start };`,
        'grid.txt': ROWS,
      },
    ],
    [
      'imports its solver, and reads lines from standard input',
      {
        'main.mjs': `import { createInterface } from 'node:readline';
          import { start } from './solver.mjs';
          const board = [];
          for await (const line of createInterface({ input: process.stdin })) board.push([...line]);
          start(board);`,
        'solver.mjs': `export ${BARE}`,
      },
    ],
    [
      'prints much more than a pipe holds',
      { 'a.js': JAVASCRIPT.replace('board[r][c] = digit;', '$& console.log(board.join());') },
    ],
  ])('is followed move by move if it %s', async (_, files) => {
    expect(await resultOf(saved(files))).toEqual(FOLLOWED);
  });

  test('that waits for a promise that never settles is told so', async () => {
    const source = 'async function solveSudoku(board) { await new Promise(() => {}); }';
    expect(await wordsOf(saved({ 'a.js': source }))).toMatch(/^Unfinished.*never settles/);
  });
});
