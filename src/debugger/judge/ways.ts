// A way to run a program says how a puzzle goes in, and where the answer comes out.
import { sizeOf, toLine, type Board } from '../../sudoku/board.ts';
import { codeOf, isCode, withoutComments, type Program, type ProgramFile } from '../program.ts';
import type { FunctionCall } from '../record/recorder.ts';
import type { Delivery } from '../report.ts';
import { isBoardName, isLeetCode, isSizeName, type Entry } from './entries.ts';
import { formsFor, LEETCODE_FORM, valuesOf, type BoardForm } from './forms.ts';
import type { AnswerPlace } from './judge.ts';
import { withBoard } from './literal.ts';
import type { Orders } from './orders.ts';
import { nearlySolved, shifted } from './trial-puzzles.ts';

export interface Way {
  /** Only a function is given several puzzles, and it is called once with each. */
  orders(puzzles: Board[]): Orders;
  answer: AnswerPlace;
  delivery?: Delivery;
  entry?: Entry;
  /** The puzzle that it solves if it is given none. */
  own?: Board;
}

/** A script as it is, which takes no puzzle from us. */
export function asWritten(own?: Board): Way {
  return { orders: () => ({}), answer: 'anywhere', own };
}

/** The user's line, with `board` in each usual form. It may keep its answer anywhere. */
export function codeWays(code: string, program: Program): Way[] {
  return formsFor(codeOf(program)).map((form) => ({
    answer: 'anywhere',
    delivery: { kind: 'code', code, form },
    orders(puzzles) {
      const boards = puzzles.map((puzzle) => valuesOf(puzzle, form));
      return { entry: { call: { code }, shape: form.shape, boards } };
    },
  }));
}

export function callWays(entry: Entry, program: Program): Way[] {
  const { path, file, parameters } = entry;
  const boardAt = parameters.findIndex(isBoardName);
  // A function with no parameter for a board must get it through its constructor.
  const isMethod = path.includes('.');
  if (boardAt < 0 && !isMethod && parameters.length !== 1) return [];
  const valuesWith = (n: number): FunctionCall['values'] =>
    parameters.map((name, at) =>
      at === (isMethod ? boardAt : Math.max(0, boardAt)) ? 'board' : isSizeName(name) ? n : 0,
    );

  function wayOf(form: BoardForm, passesSize: boolean): Way {
    const isOnLeetCode = isLeetCode(entry) && form === LEETCODE_FORM;
    return {
      entry,
      answer: isOnLeetCode ? 'in-place' : valuesWith(0).includes('board') ? 'given' : 'anywhere',
      delivery: isOnLeetCode ? undefined : { kind: 'call', entry: path, form },
      orders(puzzles) {
        const values = valuesWith(passesSize ? sizeOf(puzzles[0]) : 0);
        const boards = puzzles.map((puzzle) => valuesOf(puzzle, form));
        return { entry: { call: { path, file, values }, shape: form.shape, boards } };
      },
    };
  }

  // Other sites use LeetCode's names with 0 as the blank. But with '.', the digits are strings.
  const forms = formsFor(codeOf(program)).filter(
    ({ digits, blank }) => !(isLeetCode(entry) && digits === 'numbers' && blank === '.'),
  );
  // A parameter `n` may be the size, or the cell to begin at.
  const readings = parameters.some(isSizeName) ? [true, false] : [false];
  return readings.flatMap((passesSize) => forms.map((form) => wayOf(form, passesSize)));
}

/**
 * Writes each puzzle over the program's own, or gives `null` if that is not written out. The other
 * puzzles that it has `written` are made quick.
 */
export function literalWay(program: Program, own: Board, written: Board[]): Way | null {
  const replace = (files: ProgramFile[], old: Board, board: Board): ProgramFile[] =>
    files.map((file, at) => {
      const code = isCode(file, at) ? withoutComments(file.text, program.language) : file.text;
      return { ...file, text: withBoard(file.text, code, old, board) };
    });
  const quick = nearlySolved(sizeOf(own));
  const changed = replace(program.files, own, quick).findIndex(
    ({ text }, at) => text !== program.files[at].text,
  );
  if (changed < 0) return null;

  const others = written.filter(
    (other) => other.length === own.length && toLine(other) !== toLine(own),
  );
  let hastened: ProgramFile[] | undefined;
  return {
    own,
    answer: 'anywhere',
    orders([puzzle]) {
      if (toLine(puzzle) === toLine(own)) return {};
      hastened ??= others.reduce(
        (files, other) => replace(files, other, shifted(quick, 1)),
        program.files,
      );
      return { replaced: replace(hastened, own, puzzle) };
    },
  };
}

/** The same, with more that a script needs: Enter to be pressed, or a function to be called. */
export function withOrders(way: Way, more: Orders): Way {
  return { ...way, orders: (puzzles) => ({ ...way.orders(puzzles), ...more }) };
}
