// Finds the decision that went wrong, from the lines that ran. No rule looks at a program's text.
import { EMPTY } from '../../sudoku/board.ts';
import type { Session } from '../judge/session.ts';
import { stepCount, type Recording } from '../record/recording.ts';
import type { Trace } from '../record/trace.ts';
import type { Explanation, Result } from '../report.ts';
import type { Cause, Suspicion } from './cause.ts';
import { Evidence } from './evidence.ts';
import { inquiryOf } from './inquiry.ts';
import { retrace } from './retrace.ts';
import { droppedAnswer } from './returns.ts';
import { wrongType } from './writes.ts';
import { wrongCell } from './wrong-cell.ts';

const MOST_LINES_NAMED = 3;
const OPENING = { moves: 10, steps: 200, undos: 3, lines: 4000 };

/** With `keepsOpening`, the first moves are traced even if there is nothing to explain. */
export async function explain(
  session: Session,
  result: Result,
  keepsOpening: boolean,
): Promise<Explanation> {
  const { recording, verdict, remarks } = result;
  if (recording.tree) return openingOfTree(session, recording, keepsOpening);
  // What an earlier call left behind is not in this run.
  const isOpen =
    (verdict === 'wrong' || verdict === 'unfinished') &&
    remarks.every(({ kind }) => kind !== 'keeps-state');
  const inquiry = isOpen ? inquiryOf(result) : null;
  if (verdict === 'not-run' || !(inquiry || keepsOpening)) return { cause: null, traces: [] };

  const first = await retrace(
    session,
    recording,
    openingOf(recording, inquiry !== null),
    OPENING.lines,
  );
  if (typeof first === 'string') return { cause: null, traces: [], noTrace: first };
  const opening = new Evidence(first, recording);
  const errors: string[] = [];
  const early = inquiry && attempt(() => wrongType(opening) ?? wrongCell(opening), errors);
  if (!inquiry || early) return { cause: early && causeOf(early, first), traces: [first] };

  const second = await retrace(session, recording, inquiry.moves);
  if (typeof second === 'string')
    return { cause: null, traces: [first], noTrace: second, ruleError: errors.at(0) };
  const near = new Evidence(second, recording);
  const isWhole = second.cutAfter === null || result.fault?.kind === 'crash';
  const suspicion =
    isWhole &&
    attempt(() => droppedAnswer(near) ?? wrongCell(near) ?? inquiry.rule(near, opening), errors);
  return {
    cause: suspicion && suspicion.lines.some(Boolean) ? causeOf(suspicion, second) : null,
    traces: [second, first],
    ruleError: errors.at(0),
  };
}

async function openingOfTree(
  session: Session,
  recording: Recording,
  isWanted: boolean,
): Promise<Explanation> {
  if (!isWanted || stepCount(recording) === 0) return { cause: null, traces: [] };
  const trace = await retrace(session, recording, [...Array(OPENING.steps).keys()], OPENING.lines);
  if (typeof trace === 'string') return { cause: null, traces: [], noTrace: trace };
  return { cause: null, traces: [trace] };
}

/**
 * A program may be unlike any that a rule expects. That must not cost it its verdict, so what the
 * rule throws is added to `errors`.
 */
function attempt(rules: () => Suspicion | null, errors: string[]): Suspicion | null {
  try {
    return rules();
  } catch (error) {
    errors.push(String(error));
    return null;
  }
}

/** The first moves, and for an inquiry those around the first guesses that were erased at once. */
function openingOf({ moves }: Recording, withUndos: boolean): number[] {
  const undos: number[] = [];
  for (
    let index = 1;
    withUndos && index < moves.cell.length && undos.length < OPENING.undos;
    index++
  )
    if (moves.digit[index] === EMPTY && moves.cell[index - 1] === moves.cell[index])
      undos.push(index + 1);
  return [...Array(OPENING.moves).keys(), ...undos.flatMap((move) => [move - 2, move - 1, move])];
}

function causeOf({ lines, step, read = [], ...rest }: Suspicion, { steps }: Trace): Cause {
  const known = [...new Set(lines)].filter((line): line is number => Boolean(line));
  const lineStep = steps.filter(({ move }) => move === step.move).indexOf(step) + 1;
  return { ...rest, lines: known.slice(0, MOST_LINES_NAMED), move: step.move, lineStep, read };
}
