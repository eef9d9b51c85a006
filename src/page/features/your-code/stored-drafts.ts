import { isProgram, programOf, type Program } from '../../../debugger/program.ts';
import { orNull } from '../../common/storage.ts';

const VERSION = 3;

export interface DraftEntry {
  program: Program;
  /** How the program is to be called, or '' if that is left to us. */
  call: string;
}

export interface EarlierDraft extends DraftEntry {
  /** In milliseconds since 1970. Version 2 did not store it. */
  replacedAt?: number;
}

export interface Drafts extends DraftEntry {
  /** The user's own drafts that others have replaced, newest first. */
  earlier: EarlierDraft[];
}

export function printDrafts(drafts: Drafts): string {
  return JSON.stringify({ version: VERSION, ...drafts });
}

/** Version 1 had one text, and no files. Version 2 had one earlier program, and no calls. */
export function parseDrafts(text: string | null): Drafts | null {
  const { version, language, source, program, call, earlier } =
    orNull(() => JSON.parse(text ?? '')) ?? {};
  switch (version) {
    case 1:
      return checked({ program: programOf(language, source), call: '', earlier: [] });
    case 2:
      return checked({ program, call: '', earlier: [{ program: earlier, call: '' }] });
    case VERSION:
      return checked({ program, call, earlier: Array.isArray(earlier) ? earlier : [] });
    default:
      return null;
  }
}

/** A damaged earlier draft must not cost the others. */
function checked(drafts: Drafts): Drafts | null {
  if (!isProgram(drafts.program)) return null;
  const earlier = drafts.earlier.filter((draft) => isProgram(draft?.program));
  return { ...withCall(drafts), earlier: earlier.map(withCall) };
}

function withCall<T extends DraftEntry>(draft: T): T {
  return typeof draft.call === 'string' ? draft : { ...draft, call: '' };
}
