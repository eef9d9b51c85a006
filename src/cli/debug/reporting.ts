// What `debug` and `tree` share: running a program's file, and saving or serving its report.
import { examine, type Examination, type Listener } from '../../debugger/judge/examine.ts';
import { isRunnable, languageOfFile, type Runnable } from '../../debugger/languages.ts';
import { isTooLarge, TOO_MANY_FILES } from '../../debugger/program.ts';
import type { Report } from '../../debugger/report.ts';
import { searchProgress } from '../../debugger/words/causes.ts';
import { Refusal, type Option, type Options } from '../command.ts';
import { loadText } from '../input.ts';
import { showProgress } from '../output.ts';
import { PORT_OPTION } from '../serve.ts';
import { ProgramFolder } from './program-files.ts';
import { withRecorder } from './recorders.ts';
import { checkWritable, savePage } from './saved-page.ts';
import { withToolbox } from './toolbox.ts';
import { watch, type Examine } from './watch.ts';

export const SAFETY_HELP = [
  'What it writes to files goes to a scratch folder, and it may start no other program.',
  'It still runs with your own rights: only run a program that you trust.',
];

export const PAGE_OPTIONS: Record<string, Option> = {
  html: { value: 'FILE', help: 'Write an offline page with the code and the recording' },
  watch: { help: 'Serve the run on localhost, and run the program again at each save' },
  port: PORT_OPTION,
};

export interface Reporter {
  packedTask?: string;
  /** What is asked of a program. */
  wanted(): Promise<Omit<Examination, 'program'>>;
  /** The report of a file that is no program that we can run. */
  ofText(source: string, wanted: Omit<Examination, 'program'>): Report;
  /** Before the search for a cause, if there is to be one. */
  tellVerdict?(report: Report): Promise<void>;
  tell(report: Report, isVerdictTold: boolean): Promise<void>;
}

/** With `--watch` it gives no report, as it goes on. */
export async function runReporter(
  reporter: Reporter,
  path: string,
  options: Options,
): Promise<Report | undefined> {
  if (options.html) checkWritable(options.html);
  if ('port' in options && !('watch' in options)) throw new Refusal('--port goes with --watch.');
  if ('watch' in options && path === '-') throw new Refusal('--watch needs a file to watch.');

  const examineAndTell: Examine = async (onRead, signal, onVerdict) => {
    onRead(path);
    const source = await loadText(path);
    const keepsLines = 'html' in options || 'watch' in options;
    const wanted = { ...(await reporter.wanted()), keepsLines };
    const language = runnableLanguageOf(path);
    const folder = language && new ProgramFolder(path, language, source, onRead);
    let isVerdictTold = false;
    const listener: Listener = {
      async onVerdict(report) {
        isVerdictTold = true;
        if (!signal.aborted)
          await Promise.all([reporter.tellVerdict?.(report), onVerdict?.(report)]);
      },
      onProgress: (editsTried) => showProgress(() => searchProgress(editsTried)),
    };
    const report = folder
      ? await examineFolder(folder, language, wanted, signal, listener)
      : reporter.ofText(source, wanted);
    for (const name of report.lacked ?? [])
      for (const place of folder ? folder.placesOf(name) : []) onRead(place);
    if (signal.aborted) return report;
    await reporter.tell(report, isVerdictTold);
    if (options.html)
      await savePage(options.html, report, [...(folder?.read ?? [])], reporter.packedTask);
    return report;
  };
  if (!('watch' in options)) return examineAndTell(() => {}, new AbortController().signal);
  await watch(path, options, examineAndTell, reporter.packedTask);
}

export function runnableLanguageOf(path: string): Runnable | 'java' | null {
  const language = languageOfFile(path);
  return language && (isRunnable(language) || language === 'java') ? language : null;
}

async function examineFolder(
  folder: ProgramFolder,
  language: Runnable | 'java',
  wanted: Omit<Examination, 'program'>,
  signal: AbortSignal,
  listener?: Listener,
): Promise<Report> {
  if (isTooLarge([folder.main])) throw new Refusal(TOO_MANY_FILES);
  const program = { language, files: [folder.main] };
  return withToolbox((toolbox) =>
    withRecorder(toolbox, language, folder, (recorder) =>
      examine({ ...wanted, program }, recorder, signal, listener),
    ),
  );
}
