// Why a program was not run. None of these blames it for what is ours.
import type { Obstacle, Report } from '../report.ts';
import { actor, atLine } from './faults.ts';

const MODULE_NAME = /module (?:named )?['“]([^'”]+)|package (\S+) does not exist/i;

const OBSTACLES: Record<Obstacle, string> = {
  'line-numbers': 'Its lines begin with line numbers. Copy the code again without them.',
  'smart-quotes':
    'LINE has smart quotes, such as “ or ’, which a word processor or a slide puts in. Type straight ones in their place.',
  'odd-spaces':
    'LINE has non-breaking spaces, which look like plain ones and come from copying a web page. Type plain spaces in their place.',
  'python-2':
    'It is written in Python 2, and only Python 3 runs here. LINE is the first to fail. In Python 3, print needs brackets, raw_input is input, and // divides whole numbers.',
  'no-solver':
    'We found no solver in it that we can follow. It should fill a list of rows, as in board[r][c] = digit.',
  'no-validator':
    'It seems to be a validator, but it accepted neither an empty board nor a solved one, in any usual form.',
  'no-layout': 'It asks for input, and took no puzzle in any of the usual layouts.',
  'no-argument': 'It needs an argument on its command line, and none that we tried would do.',
  unfollowed:
    'We saw it solve no Sudoku. It may be another kind of search, make its own puzzle, or need more set up than a board.',
  'unclear-entry':
    'More than one function writes in the board, and we cannot tell which is the solver.',
  'unknown-entry': 'It has no function of that name.',
  'own-puzzle': 'It uses a board of its own, and we could not put your puzzle in its place.',
  size: 'It seems to be written for boards of another size.',
  'no-function':
    'The task asks for a function named NAME, and it has none that takes those arguments.',
  'not-a-solver': 'The task asks for a solver, and this is a validator.',
  'not-a-validator': 'The task asks for a validator, and this is a solver.',
  'no-log': 'It is no program that can be run, and no log of two or more boards.',
  'late-log':
    'The start of this log may be missing: its first board has no solution, and holds digits that are changed later. Print the board once before solving.',
};

/** Homework has no call that its author could change. */
const ABOUT_THE_CALL =
  ' If it keeps its answer elsewhere, end the call with an expression that gives the solved board. If it is a validator, end it with one that is true or false.';

export function whyNotRun(report: Report): string {
  const { obstacle, delivery, call, recording, hasSolved, asked = '' } = report;
  const { reason, line, message } = recording.ending;
  const who = actor(recording, line);
  const where = atLine(recording, line);
  const code = delivery?.kind === 'code' ? delivery.code : call;
  const we = delivery?.kind === 'call' ? `We called ${delivery.entry}` : code && `We ran “${code}”`;
  if (obstacle === 'no-solver' && we)
    return reason === 'crash'
      ? `${we}, perhaps not as it expects, and it crashed${where}. ${message}`
      : `${we}, and saw no write such as board[r][c] = digit.${report.sheet ? '' : ABOUT_THE_CALL}`;
  if (obstacle) return OBSTACLES[obstacle].replace('LINE', () => who).replace('NAME', () => asked);

  const solved = hasSolved ? 'It solves the board, but cannot go on. ' : '';
  const module = MODULE_NAME.exec(message)?.slice(1).join('');
  switch (reason) {
    case 'syntax':
      return `It does not compile${where}. ${message}`;
    case 'input':
      return `${who} asks for input, and we could not tell what to type.`;
    case 'call':
      return `The call itself fails. ${message}`;
    case 'page':
      return `${solved}${who} needs a web page, or another of its scripts. ${message}`;
    case 'no-file':
      return `${solved}${who} opens ${message || 'a file'}, which is not here.`;
    case 'refused':
      return `${solved}${who} ${message}. We do not allow that, to keep your files safe, so we stopped there.`;
    case 'missing':
      return (
        solved +
        (module
          ? `${who} imports ${module}, which is not here.`
          : `${who} needs something that is not here. ${message}`)
      );
    default:
      return `${solved}We could not run it${where}. ${message}`;
  }
}
