import {
  isRunnable,
  languageOf,
  PROGRAM_LANGUAGES,
  type ProgramLanguage,
} from '../../debugger/languages.ts';
import { isSameProgram, programOf, type Program } from '../../debugger/program.ts';
import { skeletonIn, starterName, startersIn } from './starters.ts';
import { orNull, type Stored } from '../common/storage.ts';

const VERSION = 2;

interface Kept {
  program: Program;
  /** The user's last program that another has replaced. The editor's undo would not outlast a reload. */
  earlier: Program | null;
}

/** The program in the editor. Every change is stored at once, so nothing that follows can lose it. */
export class ProgramDraft {
  private kept: Kept;
  private hasFailed = $state(false);
  private readonly stored: Stored;

  constructor(stored: Stored, first?: Program | null) {
    this.stored = stored;
    const program = first ?? programOf('python', skeletonIn('python'));
    this.kept = $state.raw(parseDraft(stored.read()) ?? { program, earlier: null });
  }

  get program(): Program {
    return this.kept.program;
  }

  get earlier(): Program | null {
    return this.kept.earlier;
  }

  /** Whether it holds any work of the user's. */
  get isOwn(): boolean {
    const [{ text }, ...others] = this.program.files;
    return others.length > 0 || (text.trim() !== '' && !starterName(text));
  }

  /** Whether the browser has refused to keep the latest change. */
  get isUnsaved(): boolean {
    return this.hasFailed;
  }

  /** Takes up what another tab has stored, unless that would lose a change that only this one has. */
  refresh(): void {
    const kept = this.hasFailed ? null : parseDraft(this.stored.read());
    if (kept && JSON.stringify(kept) !== JSON.stringify(this.kept)) this.kept = kept;
  }

  replace(program: Program): void {
    const { program: old, earlier } = this.kept;
    const isLost = this.isOwn && !isSameProgram(old, program);
    this.store({ program, earlier: isLost ? old : program === earlier ? null : earlier });
  }

  /** The language follows the text only when that has come to look like another, so a choice stands. */
  edit(file: number, text: string): void {
    const { language, files } = this.program;
    const looksLike = file === 0 ? languageOf(text) : null;
    const hasChanged = looksLike !== null && looksLike !== languageOf(files[0].text);
    const isAlone = files.length === 1;
    // Python has no use for JavaScript's modules, nor the other way round.
    if (hasChanged && !isAlone && (looksLike === 'python') !== (language === 'python'))
      return this.replace(programOf(looksLike, text));
    const edited = { language, files: files.with(file, { ...files[file], text }) };
    const program = hasChanged && isAlone ? programOf(looksLike, text) : edited;
    this.store({ ...this.kept, program });
  }

  setLanguage(language: ProgramLanguage): void {
    const keepsText = this.isOwn || !isRunnable(language);
    const { text } = this.program.files[0];
    const starter = keepsText
      ? text
      : (startersIn(language)[starterName(text) ?? ''] ?? skeletonIn(language));
    this.replace(programOf(language, starter));
  }

  private store(kept: Kept): void {
    this.kept = kept;
    this.hasFailed = !this.stored.write(JSON.stringify({ version: VERSION, ...kept }));
  }
}

/** Version 1 had one text, and no files. */
function parseDraft(text: string | null): Kept | null {
  return orNull(() => {
    const { version, language, source, program, earlier } = JSON.parse(text!);
    if (version === 1) return { program: checked(programOf(language, source)), earlier: null };
    return version === VERSION
      ? { program: checked(program), earlier: earlier && checked(earlier) }
      : null;
  });
}

function checked(program: Program): Program {
  const { language, files } = program;
  const areFiles =
    files.length > 0 &&
    files.every(({ name, text }) => typeof name === 'string' && typeof text === 'string');
  if (PROGRAM_LANGUAGES.includes(language) && areFiles) return program;
  throw new TypeError('The draft is damaged.');
}
