import { realpathSync, writeSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { trialCount } from '../../debugger/tasks/task.ts';
import { Refusal, type Command, type Options } from '../command.ts';
import { puzzlesOf, TASK_OPTION, taskIn } from '../debug/asked.ts';
import { withToolbox } from '../debug/toolbox.ts';
import { clearProgress, harmless, print, showProgress, warn } from '../output.ts';
import { markOne, type Marking } from './mark-one.ts';
import { Replays } from './replays.ts';
import { rowOf, rowOfNoProgram, type Row } from './row.ts';
import { submissionsIn } from './submissions.ts';
import { checkCsv, writeCsv } from './table.ts';

/** One thread takes in what all the programs report, and could not keep up with more. */
const MOST_AT_ONCE = 8;

export const mark: Command = {
  summary: "Run a whole class's homework, and make one table of it",
  operand: {
    name: 'FOLDER',
    wanted: "a folder, in which each file or folder is one student's work",
    help: [
      "Each file, zip or folder in FOLDER is one student's work. Each is run apart from the others,",
      'but with your own rights: mark work that you do not trust in a container.',
      'Exit status: 0 if every one got a row, whatever its verdict.',
    ],
  },
  options: {
    task: TASK_OPTION,
    puzzle: { value: 'INPUT', help: 'Also try these puzzles, which the students have not seen' },
    csv: { value: 'FILE', help: 'Write the table for a spreadsheet' },
    html: { value: 'FOLDER', help: 'Write the table as a page, with a replay of each run' },
    json: { help: 'Print a line of JSON for each student' },
  },
  run: markFolder,
};

async function markFolder(options: Options, folder: string): Promise<void> {
  const { csv, html, puzzle } = options;
  const { task } = await taskIn(options);
  const chosen = puzzle === undefined ? [] : await puzzlesOf(puzzle, task);
  // What the teacher keeps in the same folder is nobody's work.
  const teachers = [csv, html, puzzle, options.task].flatMap((path) => (path ? resolve(path) : []));
  const names = submissionsIn(folder).filter((name) => !teachers.includes(resolve(folder, name)));
  if (names.length === 0) throw new Refusal(`“${folder}” holds no work to mark.`);
  if (csv) checkCsv(csv);
  const replays = html ? new Replays(html, task?.title ?? basename(resolve(folder))) : undefined;
  await replays?.begin();

  const rows = new Map<string, Row>();
  const unprinted = [...names];
  const lineOf = (row: Row): string => ('json' in options ? JSON.stringify(row) : describe(row));
  function save(): void {
    const finished = names.flatMap((name) => rows.get(name) ?? []);
    if (csv) writeCsv(csv, finished);
    replays?.writeIndex(finished, names.length);
  }

  async function rowFor(name: string, marking: Marking): Promise<Row> {
    const marked = await markOne(join(folder, name), marking).catch((error: Error) => error);
    if (marked instanceof Error)
      return rowOfNoProgram(name, marked.message, trialCount(task, chosen));
    await replays?.add(name, names.indexOf(name) + 1, marked.report);
    return rowOf(name, marked);
  }

  async function markInTurn(waiting: string[], marking: Marking): Promise<void> {
    while (waiting.length > 0) {
      const name = waiting.shift()!;
      rows.set(name, await rowFor(name, marking));
      save();
      while (rows.has(unprinted[0])) await print([lineOf(rows.get(unprinted.shift()!)!)]);
    }
  }

  save();
  const ticking = setInterval(
    () => showProgress(() => `Marked ${rows.size} of ${names.length}`),
    100,
  );
  // After Ctrl+C, the rows that were waiting for their turn are printed too.
  const stopListening = onExit(() => {
    clearProgress();
    for (const name of unprinted) if (rows.has(name)) writeSync(1, `${lineOf(rows.get(name)!)}\n`);
  });
  try {
    await withToolbox(async (toolbox) => {
      const secrets = [folder, csv, html].flatMap((path) => (path ? realpathSync(path) : []));
      const wanted = { task, chosen, seeksCause: true, keepsLines: html !== undefined };
      const waiting = [...names];
      const length = Math.min(availableParallelism(), MOST_AT_ONCE);
      await Promise.all(
        Array.from({ length }, () => markInTurn(waiting, { toolbox, secrets, wanted })),
      );
    });
  } finally {
    clearInterval(ticking);
    stopListening();
  }
  for (const written of [csv, html && join(html, 'index.html')])
    if (written) warn(`Wrote ${written}.`);
}

function describe({ name, passed, total, line, feedback }: Row): string {
  const score = total > 0 ? `, ${passed} of ${total}` : '';
  return harmless(`${name}${score}${line ? `, line ${line}` : ''}: ${feedback}`);
}
