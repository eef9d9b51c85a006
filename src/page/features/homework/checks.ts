// The parts of setting a task that run the teacher's code, or read their puzzles.
import { isRunnable } from '../../../debugger/languages.ts';
import type { Program } from '../../../debugger/program.ts';
import type { Task } from '../../../debugger/tasks/task.ts';
import { readCalls } from '../../../debugger/tasks/typed-calls.ts';
import { verdictSentence } from '../../../debugger/words/verdicts.ts';
import { parseLine } from '../../../sudoku/board.ts';
import { isValid } from '../../../sudoku/rules.ts';
import { loadRunner } from '../your-code/side-scripts.svelte.ts';
import type { Form } from './form.ts';

const UNHEARD = { onStage() {}, onVerdict() {}, onProgress() {} };

/** A skeleton must not give the solution away, and must have what the trials call. */
export async function checkSkeleton(task: Task, signal: AbortSignal): Promise<void> {
  if (!isRunnable(task.skeleton.language)) return;
  const runner = await loadRunner();
  const wanted = { program: task.skeleton, task, seeksCause: false };
  const report = await runner.examine(wanted, signal, UNHEARD);
  if (report.verdict === 'right')
    throw new Error(
      'This skeleton passes every trial, so it would give the solution away. Take out what the students are to write.',
    );
  if (['no-function', 'not-a-solver', 'not-a-validator'].includes(report.obstacle ?? ''))
    throw new Error(`The skeleton does not suit these trials. ${verdictSentence(report).rest}`);
}

/** The same calls, each with the answer that was typed, or else with the program's. */
export async function withAnswers(
  typed: string,
  program: Program,
  signal: AbortSignal,
): Promise<string> {
  const { name, calls } = readCalls(typed);
  const open = calls.filter(({ answer }) => answer === undefined);
  if (open.length === 0)
    throw new Error('Every call has its answer. Take one away to have it filled in.');
  const runner = await loadRunner();
  const answers = await runner.answers(
    program,
    name,
    open.map(({ args }) => args),
    signal,
  );
  const lines = calls.map((call) => {
    const answer = open.includes(call) ? answers[open.indexOf(call)] : call.answer;
    return `${call.text} -> ${JSON.stringify(answer)}`;
  });
  return lines.join('\n');
}

export async function puzzlesTyped({ puzzles: typed, trials }: Form): Promise<string[]> {
  if (typed.trim() === '') return [];
  const { puzzles, problems } = await (await loadRunner()).readPuzzles(typed);
  if (problems.length > 0) throw new Error(problems[0].message);
  const lines = puzzles.map(({ line }) => line);
  const broken = trials === 'solver' ? lines.findIndex((line) => !isValid(parseLine(line))) : -1;
  if (broken >= 0)
    throw new Error(`Puzzle ${broken + 1} has a digit twice in a row, column or box.`);
  return lines;
}
