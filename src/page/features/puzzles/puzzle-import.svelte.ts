import { fileOfBytes } from '../../../debugger/data-files.ts';
import { programOfFiles, withFiles } from '../../../debugger/dropped.ts';
import { languageOf, languageOfCode, languageOfFile } from '../../../debugger/languages.ts';
import {
  isTooLarge,
  MOST_CHARACTERS,
  programOf,
  TOO_MANY_FILES,
  type Program,
} from '../../../debugger/program.ts';
import type { NumberedPuzzle, ReadingSummary } from '../../../player/worker/jobs.ts';
import type { JobsApi } from '../../../player/worker/thread.ts';
import { parseLine } from '../../../sudoku/board.ts';
import { decode, MAX_INPUT_BYTES, TOO_LARGE } from '../../../sudoku/read/decode.ts';
import type { ReadingProblem } from '../../../sudoku/read/read.ts';
import { fragmentOf, parseLink } from '../../core/link.ts';
import type { App } from '../../core/app.svelte.ts';
import { Workbench } from '../your-code/workbench.svelte.ts';
import type { Draft } from './draft.svelte.ts';

/** A longer file would make a text box crawl, and is better corrected where it came from. */
const LONGEST_KEPT_FILE = 200_000;

/** A title goes into every link, and a button shows only the start of it. */
const LONGEST_TITLE = 80;

export interface Collection extends ReadingSummary {
  page(from: number, count: number): Promise<NumberedPuzzle[]>;
  /** Where the puzzle with this number is, or else the next that could be read. */
  indexOf(number: number): Promise<number>;
}

export type Imported = 'loaded' | 'collection' | 'program' | 'refused';

/** A program that has been pasted, and waits for the user to say what to do with it. */
export interface Offer {
  program: Program;
  hasBoard: boolean;
}

/** Takes in what is pasted, dropped or typed. */
export class PuzzleImport {
  /** Text for the user to correct, and why it was refused. */
  text = $state('');
  refusal = $state.raw<ReadingProblem[]>([]);
  collection = $state.raw<Collection | null>(null);
  /** The first puzzle on the picker's page. */
  browsedTo = $state(0);
  isReading = $state(false);
  offer = $state.raw<Offer | null>(null);

  private refusedText = '';
  /** They end the worker that is reading, and the one that holds the collection. */
  private reading = new AbortController();
  private keeping = new AbortController();
  private readonly app: App;
  private readonly workbench: Workbench;

  constructor(app: App) {
    this.app = app;
    this.workbench = app.stateOf(Workbench);
    this.workbench.readLog = (text) => this.read(text);
  }

  /** Reads a paste or a drop. `null` if it is only text, which a text box is waiting for. */
  receive(data: DataTransfer, isInTextBox: boolean, draft?: Draft): Promise<Imported> | null {
    const text = data.getData('text/plain');
    const files = [...data.files];
    // A spreadsheet copies a picture of the cells along with their text.
    const wanted = files.filter(({ type }) => !(text && type.startsWith('image/')));
    if (wanted.length > 0) return this.readFiles(wanted, draft);
    return isInTextBox ? null : this.read(text, draft);
  }

  /** Several files are a program with its modules and data. Of anything else, one is read. */
  async readFiles(files: File[], draft?: Draft): Promise<Imported> {
    const program = draft ? null : await this.programIn(files);
    if (program === 'too large') return this.refuse('', [{ message: TOO_MANY_FILES }]);
    if (program) return ((this.offer = { program, hasBoard: false }), 'program');
    const imported = await this.read(files[0], draft);
    const warning = `Only ${files[0].name} was read. Drop one puzzle file at a time.`;
    const others = this.app.notice?.lines.filter((line) => line !== warning) ?? [];
    if (files.length > 1) this.app.notify('problem', [warning, ...others]);
    return imported;
  }

  takeOfferedBoard(): Promise<Imported> {
    return this.read(this.offer!.program.files[0].text, undefined, true);
  }

  /** While a draft is being edited, a single puzzle goes into that, even from a program. */
  async read(
    input: string | File,
    draft?: Draft,
    wantsPuzzles: boolean = draft !== undefined,
  ): Promise<Imported> {
    this.cancel();
    if (typeof input !== 'string' && input.size > MAX_INPUT_BYTES)
      return this.refuse(input, [{ message: TOO_LARGE }]);
    const fragment = typeof input === 'string' && fragmentOf(input);
    if (fragment && !draft) return this.follow(fragment);

    const { jobs } = this.app.workers.start(this.reading.signal);
    this.isReading = true;
    const summary = await jobs.read(input).catch((error: Error) => unreadable(error));
    const asProgram = wantsPuzzles ? null : await this.takeAsProgram(input, summary, jobs);
    if (asProgram) return (this.cancel(), asProgram);

    const [first] = await jobs.puzzlesRead(0, 1);
    if (summary.count > 1) {
      // The worker that has read it stays to hold it, and the one that held the last is ended below.
      const last = this.keeping;
      this.keeping = this.reading;
      this.reading = last;
      this.browsedTo = 0;
      this.collection = {
        ...summary,
        page: (from, count) => jobs.puzzlesRead(from, count),
        indexOf: (number) => jobs.indexOfPuzzle(number),
      };
    }
    this.cancel();
    if (!first) return this.refuse(input, summary.problems);

    const { problems, notes } = summary;
    this.refusal = problems;
    this.text = this.refusedText = problems.length > 0 ? await textOf(input) : '';
    if (summary.count > 1) return 'collection';
    if (draft) draft.change(parseLine(first.line));
    else this.load(first.line, first.title);
    if (problems.length + notes.length > 0)
      this.app.notify(problems.length ? 'problem' : 'note', [
        ...problems.map(({ message }) => message),
        ...notes,
      ]);
    return 'loaded';
  }

  cancel(): void {
    this.reading.abort();
    this.reading = new AbortController();
    this.isReading = false;
  }

  choose({ line, title, number }: NumberedPuzzle): void {
    this.load(line, title ?? `Puzzle ${number}`);
  }

  /** In Your code, files that the draft names are added to it. */
  private async programIn(dropped: File[]): Promise<Program | 'too large' | null> {
    const hasCode = dropped.some(({ name }) => languageOfFile(name));
    if (dropped.some(({ size }) => size > MOST_CHARACTERS)) return hasCode ? 'too large' : null;
    const files = await Promise.all(
      dropped.map(async (file) => fileOfBytes(file.name, await bytesIn(file))),
    );
    const { view } = this.app;
    const { draft, report } = this.workbench;
    const added = view === 'program' ? withFiles(draft.program, files, report?.lacked) : null;
    const program = added ?? (files.length > 1 ? programOfFiles(files) : null);
    return program && isTooLarge(program.files) ? 'too large' : program;
  }

  /** A program is only offered, and never run. A log is no code, so it is judged at once. */
  private async takeAsProgram(
    input: string | File,
    { count, isLog, problems }: ReadingSummary,
    jobs: JobsApi,
  ): Promise<Imported | null> {
    if (isLog) return (this.workbench.show(await jobs.judgeLog(input)), 'loaded');
    const source = (await textOf(input)).replace(/\r\n?/g, '\n');
    // Taking a broken board shows what is wrong with it.
    const hasBoard = count > 0 || problems.some(({ line }) => line !== undefined);
    const language =
      (typeof input !== 'string' && source && languageOfFile(input.name)) ||
      (hasBoard ? languageOf(source) : languageOfCode(source));
    // A file of source code that only holds a board is a puzzle.
    if (!language || (count > 0 && !languageOf(source))) return null;
    const named = typeof input !== 'string' && programOfFiles([{ name: input.name, text: source }]);
    this.offer = { program: named || programOf(language, source), hasBoard };
    return 'program';
  }

  private load(line: string, title?: string): void {
    this.app.load(parseLine(line), title && [...title].slice(0, LONGEST_TITLE).join(''));
  }

  /** One of our own links opens whole, in the layout on screen. One with no lesson leaves the user's. */
  private follow(fragment: string): 'loaded' {
    const { app } = this;
    const { link, problems } = parseLink(fragment, app.catalogue);
    const settings = { ...link.settings, layout: app.settings.layout };
    const bookmarks = link.bookmarks.length > 0 ? link.bookmarks : app.link.bookmarks;
    if (link.bookmarks.length > 0 || link.lesson) app.open({ ...link, settings, bookmarks });
    else {
      app.begin(link.place);
      app.choose(settings);
    }
    this.text = '';
    this.refusal = [];
    app.notify('problem', problems);
    return 'loaded';
  }

  private async refuse(input: string | File, problems: ReadingProblem[]): Promise<'refused'> {
    // What the user has typed since is kept, but an earlier refusal's text is not what this one is about.
    const typed = this.text === this.refusedText ? '' : this.text;
    this.text = (this.refusedText = await textOf(input)) || typed;
    this.refusal = problems;
    return 'refused';
  }
}

function unreadable(error: Error): ReadingSummary {
  const message = `The file could not be read: ${error.message}`;
  return { count: 0, notes: [], problems: [{ message }] };
}

async function textOf(input: string | File): Promise<string> {
  if (typeof input === 'string') return input;
  if (input.size > LONGEST_KEPT_FILE) return '';
  return decode(await bytesIn(input)).text;
}

async function bytesIn(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}
