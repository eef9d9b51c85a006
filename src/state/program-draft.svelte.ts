import {
  isRunnable,
  languageOf,
  PROGRAM_LANGUAGES,
  type ProgramLanguage,
} from '../debugger/languages.ts';
import { STARTERS } from '../teaching/starters.ts';
import { orNull, type Stored } from './storage.ts';

const VERSION = 1;

export interface Program {
  language: ProgramLanguage;
  source: string;
}

/** The program in the editor. Every change is stored at once, so nothing that follows can lose it. */
export class ProgramDraft {
  /** The text at the start, if it was the user's. The editor begins with it, so that undo leads back there. */
  readonly original?: string;
  private current: Program;
  private readonly stored: Stored;

  constructor(stored: Stored, first?: Program | null) {
    const { version, language, source } = orNull(() => JSON.parse(stored.read()!)) ?? {};
    const isSound =
      version === VERSION && PROGRAM_LANGUAGES.includes(language) && typeof source === 'string';
    this.stored = stored;
    this.current = $state.raw(
      isSound ? { language, source } : (first ?? { language: 'python', source: STARTERS.python }),
    );
    this.original = this.isOwn ? this.current.source : undefined;
  }

  get program(): Program {
    return this.current;
  }

  /** Whether it holds any work of the user's. */
  get isOwn(): boolean {
    const { source } = this.current;
    return source.trim() !== '' && !Object.values(STARTERS).includes(source);
  }

  replace({ language, source }: Program): void {
    this.current = { language, source: source.replace(/\r\n?/g, '\n') };
    this.stored.write(JSON.stringify({ version: VERSION, ...this.current }));
  }

  /** The language follows the text only when that has come to look like another, so a choice stands. */
  edit(source: string): void {
    const looksLike = languageOf(source);
    const hasChanged = looksLike !== null && looksLike !== languageOf(this.current.source);
    this.replace({ source, language: hasChanged ? looksLike : this.current.language });
  }

  setLanguage(language: ProgramLanguage): void {
    const keepsText = this.isOwn || !isRunnable(language);
    this.replace({ language, source: keepsText ? this.current.source : STARTERS[language] });
  }
}
