import { EMPTY, sizeOf, type Board } from '../../sudoku/board.ts';
import { isValid } from '../../sudoku/rules.ts';
import type { Tape } from '../record/tape.ts';
import { truthOf, usesUndefinedName } from '../record/texts.ts';
import { refused, withRemarks, type Remark, type Result } from '../report.ts';
import { ALLOWANCES, type Allowance, type Session } from './session.ts';
import { allPassed, sheetOf, type Outcome } from './sheet.ts';
import { EMPTY_BOARD, FULL_BOARDS, fullBoards, SIZE, validatorBoards } from './validator-boards.ts';
import { validatorTrials } from './validator-trials.ts';
import type { Way } from './ways.ts';

const MOST_PAIRS_TRIED = 12;

/** `puzzle` stays on screen unless a board is misjudged. The user's `chosen` boards are tried last. */
export async function tryValidator(
  session: Session,
  ways: Way[],
  puzzle: Board,
  chosen: Board[],
): Promise<Result> {
  const asked = chosen.filter((board) => sizeOf(board) === SIZE);
  const partly = await bestSitting(session, ways, [...validatorBoards(), ...asked]);
  const { passed, way, tape } = partly;
  const isFaulty = tape.ending!.reason === 'time' || usesUndefinedName(tape.ending!.message);
  if (passed > 0 || way.answer === 'in-place' || isFaulty) return resultOf(session, partly, puzzle);

  // One that fails even the empty board may want full boards, or a form that we have not thought of.
  const askedFull = asked.filter((board) => !board.includes(EMPTY));
  const full = await bestSitting(session, ways, [...fullBoards(), ...askedFull]);
  if (full.passed > 0)
    return withRemarks(await resultOf(session, full, puzzle), { kind: 'full-boards' });
  const obstacle = full.tape.ending!.reason === 'crash' ? 'no-solver' : 'no-validator';
  return refused(resultOn(session, full, puzzle), obstacle);
}

async function resultOf(session: Session, sitting: Sitting, puzzle: Board): Promise<Result> {
  const { way, tape, boards, passed } = sitting;
  const tryEach = (asked: Board[]): Promise<Outcome[]> => {
    const groups = [
      ...asked.map((board) => [board]),
      boards.filter((board) => !asked.some((each) => String(each) === String(board))),
    ];
    if (passed === boards.length) return Promise.resolve(allPassed(groups.length));
    return sheetOf(groups.length, async (at) => [
      (await sit(session, way, groups[at], ALLOWANCES.sheet)).passed === groups[at].length
        ? 'passed'
        : 'failed',
    ]);
  };
  if (passed === boards.length)
    return { ...resultOn(session, sitting, puzzle), verdict: 'right', fault: null, tryEach };

  // If it judges that board rightly on its own, something is left over from an earlier call.
  const board = boards[passed];
  const alone = await sit(session, way, [board]);
  const earlier =
    alone.passed === 0 ? [] : await earlierBoards(session, way, boards.slice(0, passed), board);
  const remarks: Remark[] =
    earlier.length > 0 ? [{ kind: 'keeps-state', earlier, later: board }] : [];
  const result = {
    ...resultOn(session, sitting, board),
    trials: validatorTrials(way, boards),
    tryEach,
  };
  const returned = tape.answers.at(passed)?.returned;
  if (returned === undefined)
    return { ...result, remarks: tape.ending!.reason === 'crash' ? remarks : [] };
  const place = { move: null, cell: null, line: null };
  const fault = { kind: 'wrong-answer', ...place, isValid: isValid(board), returned } as const;
  return { ...result, verdict: 'wrong', fault, remarks };
}

function resultOn(session: Session, { way, tape, boards, passed }: Sitting, board: Board): Result {
  const result = session.resultOf(tape, way, board, passed);
  // To be traced, it is given this board alone.
  const request = { ...tape.request!, ...way.orders([board]) };
  const recording = { ...result.recording, request };
  return { ...result, recording, flaw: undefined, isUnsolvable: false, boardsTried: boards.length };
}

/**
 * It is given the benefit of any blank. But a row is a list as a board is, so it may answer something
 * for a board of the wrong shape. Another shape than rows counts only if it can tell full boards apart.
 */
async function bestSitting(session: Session, ways: Way[], boards: Board[]): Promise<Sitting> {
  const sittings: Sitting[] = [];
  for (const way of ways) {
    const { shape } = way.orders([EMPTY_BOARD]).entry!;
    const isUsual = shape === 'rows' || shape === 'numpy';
    if (!isUsual && (await sit(session, way, FULL_BOARDS)).passed < FULL_BOARDS.length) continue;
    const sitting = await sit(session, way, boards);
    sittings.push(sitting);
    const isLeetCode =
      way === ways[0] && way.answer === 'in-place' && sitting.tape.ending!.reason !== 'ours';
    if (sitting.passed === boards.length || isLeetCode || session.isStopped) break;
  }
  // Where no form does better, LeetCode's signature is held to LeetCode's form.
  const rank = ({ passed, way }: Sitting): number => passed + (way.answer === 'in-place' ? 0.5 : 0);
  return sittings.reduce((best, sitting) => (rank(sitting) > rank(best) ? sitting : best));
}

/** One process that is given many boards, and how many it judged rightly before its first miss. */
interface Sitting {
  way: Way;
  tape: Tape;
  boards: Board[];
  passed: number;
}

async function sit(
  session: Session,
  way: Way,
  boards: Board[],
  allowance: Allowance = ALLOWANCES.plainRun,
): Promise<Sitting> {
  const tape = await session.runPlainly(way, boards, allowance);
  const missed = boards.findIndex(
    (board, call) => truthOf(tape.answers[call]?.returned) !== isValid(board),
  );
  return { way, tape, boards, passed: missed < 0 ? boards.length : missed };
}

/** One of the boards before it that is enough to make it go wrong, or else all of them. */
async function earlierBoards(
  session: Session,
  way: Way,
  before: Board[],
  board: Board,
): Promise<Board[]> {
  for (const earlier of before.slice(-MOST_PAIRS_TRIED).reverse())
    if ((await sit(session, way, [earlier, board])).passed === 1) return [earlier];
  return before;
}
