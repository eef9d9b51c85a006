// Examines one submission, in a folder that no other submission can read.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { examine, type Examination } from '../../debugger/judge/examine.ts';
import { isTooLarge, TOO_MANY_FILES } from '../../debugger/program.ts';
import { decisive, hasCause, type Report } from '../../debugger/report.ts';
import { Refusal } from '../command.ts';
import { ProgramFolder } from '../debug/program-files.ts';
import { withRecorder, type LocalRecorder } from '../debug/recorders.ts';
import { runnableLanguageOf } from '../debug/reporting.ts';
import type { Toolbox } from '../debug/toolbox.ts';
import { loadText } from '../input.ts';
import { Submission } from './submissions.ts';

/** A run that had less of a core was held back by the machine, unless it was not trying to run at all. */
const FAIR_SHARE = 0.6;
const IDLE_SHARE = 0.01;
const MOST_PATIENCE = 20;

export interface Marking {
  toolbox: Toolbox;
  /** Where the other students' work and their marks are. */
  secrets: string[];
  wanted: Omit<Examination, 'program'>;
}

export interface Marked {
  report: Report;
  /** The file that was started, and the student's other code that it was not seen to use. */
  main: string;
  unused: string[];
}

export async function markOne(
  path: string,
  { toolbox, secrets, wanted }: Marking,
): Promise<Marked> {
  mkdirSync(join(toolbox.root, 'students'), { recursive: true });
  const own = mkdtempSync(join(toolbox.root, 'students', 'one-'));
  try {
    // Node looks upwards for this, and may not look further.
    writeFileSync(join(own, 'package.json'), '{}');
    const submission = new Submission(path, join(own, 'work'));
    const handedIn = submission.sourceNames.map((name) => basename(name));
    const main = submission.mainFile(wanted.task);
    const language = runnableLanguageOf(main)!;
    const seal = { own, others: [join(toolbox.root, 'students'), ...secrets] };
    const folder = new ProgramFolder(main, language, await loadText(main), () => {}, seal);
    if (isTooLarge([folder.main])) throw new Refusal(TOO_MANY_FILES);
    const examination = { ...wanted, program: { language, files: [folder.main] }, isMarked: true };

    const report = await withRecorder(toolbox, language, folder, (recorder) =>
      examinePatiently(examination, recorder),
    );
    const used = report.program?.files.map(({ name }) => basename(name)) ?? [];
    return {
      report,
      main: basename(main),
      unused: handedIn.filter((name) => !used.includes(name)),
    };
  } finally {
    rmSync(own, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A program that ran out of time on a busy machine is examined again, with as much more as it lacked. */
async function examinePatiently(
  examination: Examination,
  recorder: LocalRecorder,
): Promise<Report> {
  const { patience } = recorder;
  recorder.hurry();
  const wasHeldBack = (): boolean =>
    recorder.leastShare > IDLE_SHARE &&
    recorder.leastShare * patience < FAIR_SHARE &&
    patience < MOST_PATIENCE;
  const stopping = new AbortController();
  const onVerdict = (): unknown => wasHeldBack() && stopping.abort();
  const report = decisive(await examine(examination, recorder, stopping.signal, { onVerdict }));
  const isSettled =
    report.verdict === 'right' || (hasCause(report) ? !stopping.signal.aborted : !wasHeldBack());
  if (isSettled) return report;
  recorder.beginAgain(Math.min(MOST_PATIENCE, 1.25 / recorder.leastShare));
  return examinePatiently(examination, recorder);
}
