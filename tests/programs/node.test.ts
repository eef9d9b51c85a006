import { describe, expect, test } from 'vitest';
import { CLASSIC, FOLLOWED, JAVASCRIPT, resultOf, saved, wordsOf } from './command.ts';

const BARE = JAVASCRIPT.replace('solveSudoku', 'start');
const ROWS = CLASSIC.match(/.{9}/g).join('\n');

describe('a program for Node', () => {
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

  const SCRIPT = `${BARE}\nstart(${JSON.stringify(ROWS.split('\n').map((row) => [...row]))});\n`;

  test.each([
    [
      'a.js',
      `await new Promise((done) => process.stdout.write('', done));
      await (await import('timers/promises')).setTimeout(60_000);
      new URL('.', import.meta.url); import.meta.resolve('node:fs');\n${SCRIPT}`,
      'right',
    ],
    [
      'a.js',
      `const t = setInterval(() => { clearInterval(t); t.hasRef(); }, 60_000);
      process.on('uncaughtException', (error) => error.message.includes('null') || process.abort());
      ${SCRIPT}setTimeout(() => null.x);`,
      'right',
    ],
    ['a.mjs', `${SCRIPT}require('fs');`, 'wrong'],
    ['a.js', `import 'fs';\n${SCRIPT}__dirname;`, 'wrong'],
    ['a.js', `${SCRIPT}let size: number;`, 'not-run'],
  ])('in %s gets the verdict of plain Node, case %#', async (name, text, verdict) => {
    expect((await resultOf(saved({ [name]: text }))).verdict).toBe(verdict);
  });

  test('is a module if its package says so', async () => {
    const files = { 'a.js': `${SCRIPT}undeclared = 1;`, 'package.json': '{ "type": "module" }' };
    expect((await resultOf(saved(files))).fault.kind).toBe('crash');
  });

  test('may be TypeScript that imports its solver with no ending', async () => {
    const files = {
      'main.ts': `import { start } from './solver';\n${SCRIPT.replace(BARE, '')}`,
      'solver.ts': `export ${BARE.replace('(board)', '(board: string[][])')}`,
    };
    expect(await resultOf(saved(files))).toEqual(FOLLOWED);
  });

  test('that waits for a promise that never settles is told so', async () => {
    const source = 'async function solveSudoku(board) { await new Promise(() => {}); }';
    expect(await wordsOf(saved({ 'a.js': source }))).toMatch(/^Unfinished.*never settles/);
  });
});
