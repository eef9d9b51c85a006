import {
  isRunnable,
  type Runnable,
  languageOfCode,
  type ProgramLanguage,
} from '../../../debugger/languages.ts';
import {
  isSameProgram,
  mentionsSudoku,
  seemsToDefine,
  programOf,
  type Program,
} from '../../../debugger/program.ts';
import type { Stored } from '../../common/storage.ts';
import { overwrites } from './draft-lines.ts';
import { skeletonIn, starterName, ourProgramsIn } from './starters.ts';
import {
  parseDrafts,
  printDrafts,
  type DraftEntry,
  type Drafts,
  type EarlierDraft,
} from './stored-drafts.ts';

export const MOST_EARLIER_DRAFTS = 10;

/** What the browser took of the latest change. */
type Saved = 'all' | 'not-all-earlier' | 'nothing';

/** The program in the editor, and those it has replaced. Every change is stored at once. */
export class ProgramDraft {
  /** Whether its storage is of a kind that the browser may soon clear. */
  readonly mayNotLast: boolean;
  private drafts: Drafts;
  private saved = $state<Saved>('all');
  /** What this tab last read or wrote. Any other text in storage is another tab's. */
  private knownText: string | null;
  private readonly stored: Stored;

  constructor(stored: Stored, first?: Program | null, mayNotLast = false) {
    this.stored = stored;
    this.mayNotLast = mayNotLast;
    this.knownText = stored.read();
    const program = first ?? programOf('python', skeletonIn('python'));
    this.drafts = $state.raw(parseDrafts(this.knownText) ?? { program, call: '', earlier: [] });
  }

  get program(): Program {
    return this.drafts.program;
  }

  get call(): string {
    return this.drafts.call;
  }

  /** The user's own drafts that others have replaced, newest first. */
  get earlier(): readonly EarlierDraft[] {
    return this.drafts.earlier;
  }

  /** Whether it holds any work of the user's. */
  get isOwn(): boolean {
    const [{ text }, ...others] = this.program.files;
    return others.length > 0 || (text.trim() !== '' && !starterName(text));
  }

  /** Whether the browser has refused to keep the latest change. */
  get isUnsaved(): boolean {
    return this.saved === 'nothing';
  }

  /** Whether the browser had room for this draft, but not for all the earlier ones. */
  get isEarlierUnsaved(): boolean {
    return this.saved === 'not-all-earlier';
  }

  /** Takes up what another tab has stored, unless that would lose a change that only this one has. */
  refresh(): void {
    const text = this.stored.read();
    if (this.isUnsaved || text === this.knownText) return;
    this.knownText = text;
    this.drafts = parseDrafts(text) ?? this.drafts;
  }

  /** This also brings back an earlier draft, which then leaves the history. */
  replace(program: Program, call = ''): void {
    this.change({ program, call }, !isSameProgram(this.program, program));
  }

  /** The language follows the text only when that has come to look like another, so a choice stands. */
  edit(file: number, text: string): void {
    const { language, files } = this.program;
    const looksLike = file === 0 ? languageOfCode(text) : null;
    const hasChanged = looksLike !== null && looksLike !== languageOfCode(files[0].text);
    const isAlone = files.length === 1;
    // Python has no use for JavaScript's modules, nor the other way round.
    if (hasChanged && !isAlone && (looksLike === 'python') !== (language === 'python')) {
      this.replace(programOf(looksLike, text), this.call);
      return;
    }
    const edited = { language, files: files.with(file, { ...files[file], text }) };
    const program = hasChanged && isAlone ? programOf(looksLike, text) : edited;
    this.change({ program, call: this.call }, overwrites(files[file].text, text));
  }

  setCall(call: string): void {
    this.store({ ...this.drafts, call });
  }

  setLanguage(language: ProgramLanguage): void {
    const { text } = this.program.files[0];
    if (this.isOwn || !isRunnable(language)) {
      this.replace(programOf(language, text), this.call);
      return;
    }
    const starter = ourProgramsIn(language)[starterName(text) ?? ''] ?? skeletonIn(language);
    this.replace(programOf(language, starter), mentionsSudoku(this.program) ? '' : this.call);
  }

  /** The newest of the user's own drafts that seems to have a function of this name. */
  latestThatDefines(name: string): DraftEntry | undefined {
    const own = this.isOwn ? [this.drafts, ...this.earlier] : this.earlier;
    return own.find(({ program }) => seemsToDefine(program, name));
  }

  /** The language of any program of ours that is opened next. */
  get runnableLanguage(): Runnable {
    const { language } = this.program;
    return isRunnable(language) ? language : 'python';
  }

  private change(next: DraftEntry, losesCurrent: boolean): void {
    let earlier = this.drafts.earlier.filter((draft) => !isSameDraft(draft, next));
    if (losesCurrent && this.isOwn) {
      const left = { program: this.program, call: this.call, replacedAt: Date.now() };
      earlier = [left, ...earlier.filter((draft) => !isSameDraft(draft, left))];
    }
    this.store({ ...next, earlier: earlier.slice(0, MOST_EARLIER_DRAFTS) });
  }

  /** Earlier drafts make room for the current one, the largest first. This tab still has them all. */
  private store(drafts: Drafts): void {
    this.drafts = drafts;
    let { earlier } = drafts;
    while (!this.write({ ...drafts, earlier })) {
      if (earlier.length === 0) {
        this.saved = 'nothing';
        return;
      }
      earlier = withoutLargest(earlier);
    }
    this.saved = earlier === drafts.earlier ? 'all' : 'not-all-earlier';
  }

  private write(drafts: Drafts): boolean {
    const text = printDrafts(drafts);
    const isWritten = this.stored.write(text);
    if (isWritten) this.knownText = text;
    return isWritten;
  }
}

function isSameDraft(a: DraftEntry, b: DraftEntry): boolean {
  return a.call === b.call && isSameProgram(a.program, b.program);
}

function withoutLargest(drafts: EarlierDraft[]): EarlierDraft[] {
  const sizes = drafts.map(({ program }) => sizeOf(program));
  return drafts.toSpliced(sizes.lastIndexOf(Math.max(...sizes)), 1);
}

function sizeOf({ files }: Program): number {
  return files.reduce((total, { text }) => total + text.length, 0);
}
