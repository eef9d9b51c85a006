// Examines one submission, in a folder that no other submission can read.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examine, type Examination } from '../../debugger/judge/examine.ts';
import { isTooLarge, TOO_MANY_FILES } from '../../debugger/program.ts';
import { decisive, type Report } from '../../debugger/report.ts';
import { Refusal } from '../command.ts';
import { ProgramFolder } from '../debug/program-files.ts';
import { withRecorder } from '../debug/recorders.ts';
import { runnableLanguageOf } from '../debug/reporting.ts';
import type { Toolbox } from '../debug/toolbox.ts';
import { loadText } from '../input.ts';
import { Submission } from './submissions.ts';

/** A run that had less of a core was held back by the machine, unless it was not trying to run at all. */
const FAIR_SHARE = 0.7;
const IDLE_SHARE = 0.01;
const MOST_PATIENCE = 20;

export interface Marking {
  toolbox: Toolbox;
  /** Where the other students' work and their marks are. */
  secrets: string[];
  wanted: Omit<Examination, 'program'>;
}

export async function markOne(
  path: string,
  { toolbox, secrets, wanted }: Marking,
): Promise<Report> {
  mkdirSync(join(toolbox.root, 'students'), { recursive: true });
  const own = mkdtempSync(join(toolbox.root, 'students', 'one-'));
  try {
    // Node looks upwards for this, and may not look further.
    writeFileSync(join(own, 'package.json'), '{}');
    const main = new Submission(path, join(own, 'work')).mainFile(wanted.task);
    const language = runnableLanguageOf(main)!;
    const seal = { own, others: [join(toolbox.root, 'students'), ...secrets] };
    const folder = new ProgramFolder(main, language, await loadText(main), () => {}, seal);
    if (isTooLarge([folder.main])) throw new Refusal(TOO_MANY_FILES);
    const examination = { ...wanted, program: { language, files: [folder.main] }, isMarked: true };

    return await withRecorder(toolbox, language, folder, async (recorder) => {
      for (;;) {
        const report = decisive(await examine(examination, recorder, new AbortController().signal));
        const { leastShare, patience } = recorder;
        const wasHeldBack = leastShare > IDLE_SHARE && leastShare * patience < FAIR_SHARE;
        if (report.verdict === 'right' || !wasHeldBack || patience === MOST_PATIENCE) return report;
        recorder.beginAgain(Math.min(MOST_PATIENCE, 1.25 / leastShare));
      }
    });
  } finally {
    rmSync(own, { recursive: true, force: true, maxRetries: 5 });
  }
}
