import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { SAVED_LINK_ID, savedLinkScript } from '../links/offline-link.ts';
import { examine } from '../debugger/judge/examine.ts';
import { isRunnable, languageOf, languageOfFile } from '../debugger/languages.ts';
import { reportOfLog } from '../debugger/judge/log.ts';
import type { Report } from '../debugger/report.ts';
import { named, printReport, SAVED_REPORT_ID } from '../debugger/saved-report.ts';
import { parseLine, toLine, type Board } from '../sudoku/board.ts';
import { LOG_ADVICE, LOG_RECIPES } from '../teaching/log-recipes.ts';
import { stepOfFault } from '../teaching/program-faults.ts';
import { verdictSentence } from '../teaching/program-verdicts.ts';
import { counted } from '../teaching/words.ts';
import {
  failWith,
  NOT_SOLVED_OR_VALID,
  Refusal,
  REFUSED,
  type Command,
  type Options,
} from './command.ts';
import { describe, recordOf } from './diagnosis.ts';
import { loadPuzzles, loadText } from './input.ts';
import { harmless, print, warn } from './output.ts';
import { recorderFor } from './recorders.ts';

export const debug: Command = {
  summary: 'Run your own solver or validator, and find the move where it goes wrong',
  operand: {
    name: 'PROGRAM',
    wanted: 'a .py, .js, .ts or .java file, or a log of boards',
    help: [
      'PROGRAM is a .py, .js, .ts or .java file, or a log of the boards that a program printed.',
      'It is run with your own rights, and in no sandbox: only debug a program that you trust.',
      'Exit status: 0 if it is right, 2 if it was not run, and otherwise 1.',
    ],
  },
  options: {
    puzzle: {
      value: 'INPUT',
      help: "Use this puzzle (default: the program's own, or the classic example)",
    },
    entry: { value: 'NAME', help: 'Call this function, as in solve or Solver.solve' },
    html: { value: 'FILE', help: 'Write an offline page with the code and the recording' },
    json: { help: 'Print one line of JSON' },
  },
  async run(options, path) {
    const report = await reportOf(path, options);
    if (report.verdict !== 'right')
      failWith(report.verdict === 'not-run' ? REFUSED : NOT_SOLVED_OR_VALID);
    await print(
      'json' in options ? [JSON.stringify(recordOf(report))] : describe(report).map(harmless),
    );
    if ('json' in options && report.verdict === 'not-run') warn(verdictSentence(report).rest);
    if (options.html) await savePage(options.html, path, report);
  },
};

async function reportOf(path: string, { puzzle: input, entry }: Options): Promise<Report> {
  const source = await loadText(path);
  const puzzle = input === undefined ? undefined : await firstPuzzleOf(input);
  const language = languageOfFile(path);
  if (language && (isRunnable(language) || language === 'java')) {
    const wanted = { language, source, puzzle, replacesOwn: puzzle !== undefined, entry };
    return examine(wanted, recorderFor(language, resolve(path)), new AbortController().signal);
  }

  const report = reportOfLog(source);
  const unrun = report.obstacle && languageOf(source);
  if (unrun && (isRunnable(unrun) || unrun === 'java'))
    warn('To run a program, give its file the ending .py, .js, .ts or .java.');
  else if (unrun)
    for (const line of [
      ...LOG_RECIPES[unrun].split('\n'),
      `${LOG_ADVICE} Then debug what it prints.`,
    ])
      warn(line);
  const isOtherPuzzle =
    !report.obstacle && puzzle && toLine(puzzle) !== toLine(report.recording.puzzle);
  return isOtherPuzzle
    ? { ...report, verdict: 'not-run', fault: null, obstacle: 'own-puzzle' }
    : report;
}

async function firstPuzzleOf(input: string): Promise<Board> {
  const { puzzles } = await loadPuzzles(input);
  if (puzzles.length === 0) throw new Refusal('--puzzle names no puzzle that can be read.');
  if (puzzles.length > 1) warn(`Note: using the first of ${counted(puzzles.length, 'puzzle')}.`);
  return parseLine(puzzles[0].line);
}

async function savePage(file: string, programPath: string, report: Report): Promise<void> {
  if (resolve(file) === resolve(programPath))
    throw new Refusal('--html would overwrite the program. Name another file.');
  const page = await readFile(new URL('index.html', import.meta.url), 'utf8');
  const saved = named(report);
  const { fault, recording } = report;
  const step = fault ? stepOfFault(fault, recording) : 0;
  const fragment = `#v=1&puzzle=${toLine(recording.puzzle)}&step=${step}&view=program&recording=${saved.id}`;
  const scripts = `<script id="${SAVED_LINK_ID}">${savedLinkScript(fragment)}</script><script id="${SAVED_REPORT_ID}" type="text/plain">${await printReport(saved)}</script>`;
  const end = page.lastIndexOf('</head>');
  await writeFile(file, page.slice(0, end) + scripts + page.slice(end)).catch(({ message }) => {
    throw new Refusal(`“${file}” cannot be written: ${message}`);
  });
  warn(`Wrote ${file}. Open it in a browser.`);
}
