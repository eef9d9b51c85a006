// Decides what a program is: a solver or a validator of Sudoku, an exercise, or a recursion to watch.
import { CLASSIC } from '../../sudoku/examples.ts';
import { withoutChange } from '../explain/cause.ts';
import { explain, opening } from '../explain/explain.ts';
import type { Version } from '../mend/laboratory.ts';
import { damageAt } from '../pasted.ts';
import { mentionsSudoku, type Program } from '../program.ts';
import type { Recorder } from '../record/recorder.ts';
import { moveCount } from '../record/recording.ts';
import { hasCalls, judgeIfExercise, watchProgram } from '../recursion/examine.ts';
import {
  hasCause,
  refused,
  type Explanation,
  type Remark,
  type Report,
  type Result,
} from '../report.ts';
import { judgeTask, withOurInput } from '../tasks/judge.ts';
import { puzzlesOf, trialCount, type Task } from '../tasks/task.ts';
import { callable, isOutermost, type Entry } from './entries.ts';
import { puzzlesIn, runFirst } from './first-run.ts';
import { likelyCall } from './likely-call.ts';
import { Session } from './session.ts';
import type { Outcome } from './sheet.ts';
import { judgeSudoku, type Finding, type SudokuExamination } from './sudoku.ts';

const UNEXPLAINED: Explanation = { cause: null, traces: [] };
const PENDING: Explanation = { ...UNEXPLAINED, isPending: true };
/** A mended program with one of these is right by the letter, and may still have its bug. */
const SIGNS_OF_LUCK: Remark['kind'][] = ['illegal-digit', 'idle-script'];

export interface Examination extends SudokuExamination {
  /** Any file after the first is only there for it to find. */
  program: Program;
  /** With `either`, the calls are watched if there is nothing to judge. The default is a verdict. */
  wants?: 'verdict' | 'calls' | 'either';
  /** Whether to keep the lines of its first moves, for a page that replays them. */
  keepsLines?: boolean;
  /** Whether to look for the cause of a failure. The default is to. */
  seeksCause?: boolean;
  /** It is judged by this task's trials alone. `plays` is the number of the one to show. */
  task?: Task;
  taskId?: string;
  plays?: number;
  /** Whether it is a student's work that is being marked, with a task or without. */
  isMarked?: boolean;
}

/** It hears of a verdict only if a search for its cause is to follow. */
export interface Listener {
  onVerdict?(report: Report): unknown;
  onProgress?(editsTried: number): void;
}

export async function examine(
  wanted: Examination,
  recorder: Recorder,
  signal: AbortSignal,
  { onVerdict, onProgress = () => {} }: Listener = {},
): Promise<Report> {
  const { session, functions, result: found } = await find(wanted, recorder, signal);
  const result = withDamageNamed(wanted.isMarked ? withOurInput(found) : found, session.program);
  const { task, taskId } = wanted;
  const sheet = task || wanted.isMarked ? await sheetFor(wanted, result, recorder) : undefined;
  const { original: program, lacked } = session.files;

  function reportOf(result: Result, explanation: Explanation): Report {
    const likely = result.recording.tree
      ? outlineOfCall(functions)
      : likelyCall(functions, program.language);
    const known = {
      ...result,
      trials: undefined,
      tryEach: undefined,
      onChosen: undefined,
      sheet,
      taskId,
    };
    return { ...known, ...explanation, program, lacked, call: wanted.call, likelyCall: likely };
  }

  async function confirm({ file, text }: Version): Promise<boolean> {
    const { files } = session.program;
    const unused = session.files.othersThan(files);
    const mended = {
      ...program,
      files: [...files.with(file, { ...files[file], text }), ...unused],
    };
    const { verdict, remarks } = (await find({ ...wanted, program: mended }, recorder, signal))
      .result;
    return verdict === 'right' && !remarks.some(({ kind }) => SIGNS_OF_LUCK.includes(kind));
  }

  const linesOf = (each: Result): Promise<Explanation> | Explanation =>
    wanted.keepsLines ? opening(session, each) : UNEXPLAINED;
  const { onChosen } = result;
  const withChosen = (report: Report, lines: Explanation): Report =>
    onChosen ? { ...reportOf(onChosen, lines), failure: report } : report;

  const seeksCause =
    (wanted.seeksCause ?? task?.hints !== 0) && hasCause(result) && !session.isStopped;
  if (seeksCause) await onVerdict?.(withChosen(reportOf(result, PENDING), UNEXPLAINED));
  const lines = await linesOf(result);
  const linesOfChosen = onChosen ? await linesOf(onChosen) : UNEXPLAINED;
  if (!seeksCause) return withChosen(reportOf(result, lines), linesOfChosen);
  recorder.hurry?.();
  const explanation = await explain({ session, result, confirm, onProgress }).catch(
    (error): Explanation => ({ ...UNEXPLAINED, ourError: String(error) }),
  );
  const traces = [...explanation.traces, ...lines.traces];
  const cause = task && task.hints < 3 ? withoutChange(explanation.cause) : explanation.cause;
  return withChosen(reportOf(result, { ...explanation, cause, traces }), linesOfChosen);
}

/** Every trial is passed only by a program that is right. */
async function sheetFor(
  { task, chosen = [] }: Examination,
  result: Result,
  recorder: Recorder,
): Promise<Outcome[]> {
  const { verdict, remarks, tryEach } = result;
  const untried = Array<Outcome>(trialCount(task, chosen)).fill('untried');
  if (verdict === 'not-run' || !tryEach) return untried;
  recorder.hurry?.();
  const sheet = await tryEach([...(task ? puzzlesOf(task) : []), ...chosen]);
  const lacksRecursion = remarks.some(({ kind }) => kind === 'no-recursion');
  if (task?.needsRecursion)
    sheet.push(verdict === 'right' ? 'passed' : lacksRecursion ? 'failed' : 'untried');
  const looksRight = sheet.every((outcome) => outcome === 'passed');
  return looksRight && verdict !== 'right' ? [...sheet, 'failed'] : sheet;
}

async function find(
  wanted: Examination,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<Finding> {
  const { program, call, entry, chosen = [], puzzle = CLASSIC, wants = 'verdict' } = wanted;
  if (wanted.task) return judgeTask({ ...wanted, task: wanted.task }, recorder, signal);
  const asSudoku = (): Promise<Finding> => judgeSudoku(program, wanted, recorder, signal);
  const isAskedOfSudoku = entry !== undefined || chosen.length > 0;
  const isSudoku = isAskedOfSudoku || mentionsSudoku(program) || puzzlesIn(program).length > 0;
  if (isSudoku && wants !== 'calls') return asSudoku();

  const session = new Session(program, recorder, signal);
  const { functions } = await runFirst(session, false);
  const judged = wants === 'calls' ? null : await judgeIfExercise(session, functions, call);
  if (judged) return { session, functions, result: judged };
  if (wants === 'verdict') return asSudoku();

  const watch = async (): Promise<Finding> => {
    return { session, functions, result: await watchProgram(session, functions, puzzle, call) };
  };
  if (wants === 'calls' || (call !== undefined && !/\bboard\b/.test(call))) return watch();
  const script = call === undefined ? await watch() : null;
  if (script && isWholeScript(script)) return script;
  // A solver need not say that it is one.
  const sudoku = await asSudoku();
  return showsSudoku(sudoku.result) ? sudoku : (script ?? watch());
}

/** It has made calls, with no puzzle of its own and none that it asked for. */
function isWholeScript({ session, result }: Finding): boolean {
  const { ending, facts } = result.recording;
  const asks = ['input', 'no-file'].includes(ending.reason) || facts.includes('arguments');
  const isPlain =
    !asks && !mentionsSudoku(session.program) && puzzlesIn(session.program).length === 0;
  return session.isStopped || (hasCalls(result) && isPlain);
}

/** Whether it did anything with a board that we gave it. */
function showsSudoku({ recording, verdict, delivery, boardsTried, obstacle }: Result): boolean {
  const hasMoved = moveCount(recording) > 0 || obstacle === 'unclear-entry';
  return hasMoved || boardsTried !== undefined || (verdict !== 'not-run' && delivery !== undefined);
}

/** Such as `fib(n)`, for its author to fill in. */
function outlineOfCall(functions: Entry[]): string | undefined {
  const candidates = callable(functions);
  const entry = candidates.findLast((each) => isOutermost(each, functions)) ?? candidates.at(-1);
  return entry && `${entry.name}(${entry.parameters.join(', ')})`;
}

/** Code that was harmed in copying, or is for another Python, has no fault of its own to show. */
function withDamageNamed(result: Result, program: Program): Result {
  const damage = damageAt(program, result.recording.ending);
  if (!damage) return result;
  const { line } = result.recording.ending;
  return { ...refused(result, damage), fault: { kind: 'crash', move: null, cell: null, line } };
}
