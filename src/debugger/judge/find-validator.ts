// A validator is known by what it does: it leaves a board as it is, and says yes or no.
import { EMPTY, type Board } from '../../sudoku/board.ts';
import { digitIn } from '../record/follower.ts';
import type { Answer } from '../record/tape.ts';
import { truthOf } from '../record/texts.ts';
import { hasValidatorsName, isLeetCode } from './entries.ts';
import { ALLOWANCES, type Session } from './session.ts';
import { nearlySolved, solutionOf } from './trial-puzzles.ts';
import { SIZE } from './validator-boards.ts';
import type { Way } from './ways.ts';

const PUZZLE = nearlySolved(SIZE);
const SOLUTION = solutionOf(PUZZLE)!;
const BROKEN = SOLUTION.with(0, SOLUTION[1]);
/** Valid and not, full and not. A solver fills in the first, and is quick on them all. */
const SAMPLES: Board[] = [PUZZLE, SOLUTION, BROKEN, PUZZLE.with(0, PUZZLE[1])];

type Conduct = 'solves' | 'tells-apart' | 'always-same' | 'other';

/**
 * Each candidate is the ways to call one function. Gives those of the validator among them, unless
 * one is a solver, which the others only help.
 */
export async function findValidator(
  session: Session,
  candidates: Way[][],
  isNamed: boolean,
): Promise<Way[] | null> {
  let validator: Way[] | null = null;
  for (const ways of candidates) {
    const entry = ways.at(0)?.entry;
    if (entry && isLeetCode(entry)) return hasValidatorsName(entry.name) ? ways : null;
    const conduct = await conductOf(session, ways);
    if (conduct === 'solves') return null;
    // One that cannot tell any two boards apart, or crashes, shows only by its name what it is for.
    const isMeantTo = entry ? hasValidatorsName(entry.name) : false;
    const mayBeBroken = isNamed || candidates.length === 1;
    if (isNamed && conduct === 'always-same') return ways;
    if (conduct === 'tells-apart' || (isMeantTo && (conduct === 'always-same' || mayBeBroken)))
      validator ??= ways;
  }
  return validator;
}

async function conductOf(session: Session, ways: Way[]): Promise<Conduct> {
  let conduct: Conduct = 'other';
  for (const way of ways) {
    // A solver may work on a copy, and so must be watched.
    const { recording } = await session.record(way, [PUZZLE], ALLOWANCES.probe);
    if (recording.moves.cell.some((cell) => PUZZLE[cell] === EMPTY)) return 'solves';
    if (recording.ending.reason !== 'returned') continue;

    const { answers } = await session.runPlainly(way, SAMPLES, ALLOWANCES.probe);
    if (answers.some(fillsCells)) return 'solves';
    const said = answers.map(({ returned }) => truthOf(returned));
    // A solver that works out of our sight says yes and no too, but takes any full board as solved.
    if (said.includes(true) && said[SAMPLES.indexOf(BROKEN)] === false) return 'tells-apart';
    if (said.every((truth) => truth === null)) return conduct;
    // One that could have written to the board may be a solver that gives up.
    if (recording.calls.name.length === 0) conduct = 'always-same';
  }
  return conduct;
}

/** Digits are counted, as a validator may sort a row in place. */
function fillsCells({ cells }: Answer, sample: number): boolean {
  const givens = SAMPLES[sample].filter((digit) => digit !== EMPTY);
  return cells.filter((value) => digitIn(value, SIZE)).length > givens.length;
}
