import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { callsAt, moveCount } from '../../src/debugger/record/recording.ts';
import { parseReport } from '../../src/debugger/saved-report.ts';
import { debug, JAVA, JAVASCRIPT, PYTHON, saved } from './command.ts';

async function recordingOf(files) {
  const program = saved(files);
  const page = join(dirname(program), 'run.html');
  await debug(program, ['--html', page]);
  const [, text] = /id="saved-report" type="text\/plain">([\w+/=]+)</.exec(
    readFileSync(page, 'utf8'),
  );
  return (await parseReport(text)).report.recording;
}

const digitIn = ({ variables }) => Number(/\b(?:d|digit|value) = .(\d)/.exec(variables)?.[1]);
const cellIn = ({ variables }) => Number(/\bat = (\d+)/.exec(variables)[1]);

test.each([
  [
    'a.py',
    `${PYTHON.replace('board[r][c] = digit', 'place(board, r, c, digit)')}
def place(board, r, c, value):
    board[r][c] = value`,
  ],
  [
    'a.js',
    `${JAVASCRIPT.replace('board[r][c] = digit', 'place(board, r, c, digit)')}
    function place(board, r, c, value) { board[r][c] = value; }`,
  ],
  [
    'A.java',
    JAVA.replace('board[r][c] = d;', 'place(board, r, c, d);').replace(
      /}\s*$/,
      'void place(char[][] board, int r, int c, char value) { board[r][c] = value; } }',
    ),
  ],
])('every open call is true at every move, when %s writes through a helper', async (name, text) => {
  const recording = await recordingOf({ [name]: text });
  const { cell, digit } = recording.moves;
  const board = [...recording.puzzle];
  const untrue = [];
  for (let move = 1; move <= moveCount(recording); move++) {
    const erased = board[cell[move - 1]];
    board[cell[move - 1]] = digit[move - 1];
    const calls = [...callsAt(recording, move)];
    const solves = calls.filter(({ name }) => name === 'solve');
    const isTrue = (call, depth) =>
      cellIn(call) === cell[move - 1] - depth &&
      (recording.puzzle[cellIn(call)] > 0 || digitIn(call) === (board[cellIn(call)] || erased));
    const isHelperTrue = erased > 0 || digitIn(calls[0]) === digit[move - 1];
    if (solves.length !== cell[move - 1] + 1 || !solves.every(isTrue) || !isHelperTrue)
      untrue.push(move);
  }
  expect([moveCount(recording), untrue.slice(0, 5)]).toEqual([8365, []]);
});
