// Says which decision went wrong, and then looks for a change that cures it.
import { capitalised } from '../../search/words.ts';
import { count } from '../../sudoku/lists.ts';
import type { Session } from '../judge/session.ts';
import { Experiment, type Candidate } from '../mend/experiment.ts';
import { Laboratory, type Version } from '../mend/laboratory.ts';
import { stepCount, type Recording } from '../record/recording.ts';
import type { LineStep } from '../record/trace.ts';
import type { Explanation, Result } from '../report.ts';
import type { Cause, Moment, Statement } from './cause.ts';
import { FACTS } from './facts.ts';
import { mendOf } from './mended-run.ts';
import { movesAround, OPENING, openingOf } from './moves.ts';
import { retrace, traceAgain } from './retrace.ts';
import { Seen } from './seen.ts';

export interface Inquiry {
  session: Session;
  result: Result;
  /** Whether a version would be judged right, if it were handed in. */
  confirm(version: Version): Promise<boolean>;
  onProgress(editsTried: number): void;
}

/** The lines of a run's first moves, for a page that replays them. */
export async function opening(
  session: Session,
  { recording, verdict }: Result,
): Promise<Explanation> {
  const hasLines = recording.tree ? stepCount(recording) > 0 : verdict !== 'not-run';
  if (!hasLines) return { cause: null, traces: [] };
  const trace = await retrace(session, recording, openingOf(recording), OPENING.lines);
  return typeof trace === 'string'
    ? { cause: null, traces: [], noTrace: trace }
    : { cause: null, traces: [trace] };
}

export async function explain({
  session,
  result,
  confirm,
  onProgress,
}: Inquiry): Promise<Explanation> {
  const { recording, trials } = result;
  const tape = await traceAgain(session, recording, movesAround(result));
  const seen = typeof tape === 'string' ? null : new Seen(tape, result);
  const fact = seen && firstFactOf(seen);
  const traces = typeof tape === 'string' ? [] : [tape.trace];
  const noTrace = typeof tape === 'string' ? tape : undefined;

  const unmended = seen && fact && { ...seen.momentOf(fact), lines: [fact.step.line] };
  // No small change fills in a skeleton.
  const isSkeleton =
    fact?.isUnwritten && session.program.files.some(({ text }) => /to ?do\b/i.test(text));
  if (isSkeleton) return { cause: unmended, traces };

  const laboratory = new Laboratory(session);
  const nearest = seen ? linesBackFrom(seen, fact) : [];
  const plan = { program: session.program, laboratory, nearest, confirm, onProgress };
  const found = trials && (await new Experiment({ ...plan, trialsFor: trials }).findMend());
  if (!found) {
    const search = { editsTried: laboratory.editsTried, isStopped: session.isStopped };
    return { cause: unmended, traces, noTrace, search };
  }

  const { mend, seen: atParting } = await mendOf(session, laboratory, result, found);
  // The hints are about one moment, if a decision stands out where the two runs part.
  const moment =
    (atParting?.fault && momentIn(atParting, firstFactOf(atParting))) ||
    momentIn(seen, fact) ||
    momentIn(seen, seen && visitTo(seen, found, mend.parting));
  const cause: Cause = { ...(moment ?? unseen(recording)), lines: found.lines, mend };
  return { cause, traces: atParting ? [...traces, atParting.trace] : traces, noTrace };
}

function momentIn(seen: Seen | null, statement: Statement | null): Moment | null {
  return seen && statement && seen.momentOf(statement);
}

function firstFactOf(seen: Seen): Statement | null {
  for (const fact of FACTS) {
    const statement = fact(seen);
    if (statement) return statement;
  }
  return null;
}

/** Where no decision stands out, the lines that ran most often come first. */
function linesBackFrom({ steps }: Seen, fact: Statement | null): number[] {
  const times = (line: number): number => count(steps, (step) => step.line === line);
  if (!fact) return [...new Set(steps.map(({ line }) => line))].sort((a, b) => times(b) - times(a));
  const end = steps.indexOf(fact.step) + 1;
  return [
    ...new Set(
      steps
        .slice(0, end)
        .map(({ line }) => line)
        .reverse(),
    ),
  ];
}

/** Where no decision stands out, the last time that the line to change runs before the runs part. */
function visitTo(seen: Seen, { lines }: Candidate, parting?: Moment): Statement | null {
  const end = parting ? seen.steps.indexOf(seen.after(parting.move)[parting.lineStep - 1]) + 1 : 0;
  const isVisit = ({ line, back }: LineStep): boolean => line === lines[0] && back === undefined;
  const step = seen.steps.slice(0, end).findLast(isVisit) ?? seen.steps.find(isVisit);
  if (!step) return null;
  const lead = `${capitalised(seen.lineName(step.line))} runs here${seen.valuesUsedBy(step)}.`;
  return { step, lead, rest: '' };
}

/** Where we have no line of the run to show. */
function unseen(recording: Recording): Omit<Cause, 'lines'> {
  return { lead: '', rest: '', move: stepCount(recording) + 1, lineStep: 0, read: [] };
}
