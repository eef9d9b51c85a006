import { reportOfLog } from '../../debugger/judge/log.ts';
import { isRunnable, languageOf, looksLikeValidator } from '../../debugger/languages.ts';
import { decisive, refused, type Report } from '../../debugger/report.ts';
import { idOfTask } from '../../debugger/tasks/packed-task.ts';
import { whyNoMend } from '../../debugger/words/causes.ts';
import { LOG_ADVICE, LOG_RECIPES, NO_LOG_OF_VALIDATOR } from '../../debugger/words/log-recipes.ts';
import { verdictSentence } from '../../debugger/words/verdicts.ts';
import { toLine, type Board } from '../../sudoku/board.ts';
import { wholeNumber } from '../arguments.ts';
import { failWith, NOT_SOLVED_OR_VALID, Refusal, REFUSED, type Command } from '../command.ts';
import { harmless, print, warn } from '../output.ts';
import { puzzlesOf, TASK_OPTION, taskIn } from './asked.ts';
import { describeCause } from './cause.ts';
import { describe, recordOf } from './diagnosis.ts';
import { PAGE_OPTIONS, runReporter, SAFETY_HELP, type Reporter } from './reporting.ts';

export const debug: Command = {
  summary: 'Run your own solver, validator or exercise, and find where it goes wrong',
  operand: {
    name: 'PROGRAM',
    wanted: 'a .py, .js, .ts or .java file, or a log of boards',
    help: [
      'PROGRAM is a .py, .js, .ts or .java file, or a log of the boards that a program printed.',
      ...SAFETY_HELP,
      'Exit status: 0 if it is right, 2 if it was not run, and otherwise 1.',
    ],
  },
  options: {
    puzzle: {
      value: 'INPUT',
      help: "Use these puzzles (default: the program's own, or the classic example)",
    },
    entry: { value: 'NAME', help: 'Call this function, as in solve or Solver.solve' },
    call: { value: 'CODE', help: 'Run this line after loading it; in it, board is the puzzle' },
    task: TASK_OPTION,
    hints: {
      value: 'N',
      help: 'Give 1 (the line), 2 (the value) or 3 (the change); 0 seeks no cause',
    },
    ...PAGE_OPTIONS,
    json: { help: 'Print one line of JSON' },
  },
  async run(options, path) {
    const { puzzle, entry, call } = options;
    if (call && entry) throw new Refusal('Give --call or --entry, and not both.');
    const hints = wholeNumber(options, 'hints', 0, 3) ?? 1;
    const { task, packedTask } = await taskIn(options);
    if (task && (call || entry))
      throw new Refusal('A task says what to call. Leave out --call and --entry.');
    const isJson = 'json' in options;
    const reporter: Reporter = {
      packedTask,
      wanted: async () => ({
        entry,
        call,
        task,
        taskId: packedTask && idOfTask(packedTask),
        seeksCause: hints > 0 && task?.hints !== 0,
        chosen: puzzle === undefined ? [] : await puzzlesOf(puzzle, task),
      }),
      ofText(source, { chosen = [] }) {
        if (task)
          throw new Refusal(`--task needs a .py, .js, .ts or .java file, and “${path}” is none.`);
        return reportOfText(source, chosen);
      },
      tellVerdict: async (report) => {
        if (!isJson) await print(describe(decisive(report), true).map(harmless));
      },
      tell: (report, isTold) => tell(decisive(report), isJson, isTold ? hints : 0),
    };
    const report = await runReporter(reporter, path, options);
    const verdict = report ? decisive(report).verdict : 'right';
    if (verdict !== 'right') failWith(verdict === 'not-run' ? REFUSED : NOT_SOLVED_OR_VALID);
  },
};

/** With `hints`, the verdict has been told already. */
async function tell(report: Report, isJson: boolean, hints: number): Promise<void> {
  const words = (): string[] =>
    hints > 0 ? describeCause(report, hints) : describe(report, false);
  await print(isJson ? [JSON.stringify(recordOf(report, hints))] : words().map(harmless));
  if (isJson && report.ourError) warn(whyNoMend(report));
  if (isJson && report.verdict === 'not-run') warn(verdictSentence(report).rest);
}

function reportOfText(source: string, chosen: Board[]): Report {
  const report = reportOfLog(source);
  if (report.obstacle === 'no-log') for (const line of adviceOn(source)) warn(line);
  const own = toLine(report.recording.puzzle);
  const isOtherPuzzle = !report.obstacle && chosen.some((puzzle) => toLine(puzzle) !== own);
  return isOtherPuzzle ? { ...report, ...refused(report, 'own-puzzle') } : report;
}

/** For source code that was not run. */
function adviceOn(source: string): string[] {
  const language = languageOf(source);
  if (!language) return [];
  if (isRunnable(language) || language === 'java')
    return ['To run a program, give its file the ending .py, .js, .ts or .java.'];
  if (looksLikeValidator(source)) return [NO_LOG_OF_VALIDATOR];
  return [...LOG_RECIPES[language].split('\n'), `${LOG_ADVICE} Then debug what it prints.`];
}
