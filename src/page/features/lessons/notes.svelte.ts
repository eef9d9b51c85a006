import { orNull, type Stored } from '../../common/storage.ts';
import { printBookmark, type Bookmark } from '../../core/bookmark.ts';
import type { Catalogue } from '../../core/catalogue.ts';

const VERSION = 1;
/** The element of a teacher's own offline file that holds their notes. */
export const SAVED_NOTES_ID = 'saved-notes';

/** A teacher's private notes on their stops. They are never in the address, so no link can give them away. */
export class Notes {
  /** Whether the browser has refused to keep the latest change. */
  isUnsaved = $state(false);
  private texts: Record<string, string>;
  private readonly catalogue: Catalogue;
  private readonly stored: Stored;

  constructor(catalogue: Catalogue, stored: Stored, inFile?: string) {
    this.catalogue = catalogue;
    this.stored = stored;
    const fromFile = inFile ? orNull(() => decodeURIComponent(inFile)) : null;
    this.texts = $state.raw({ ...parsed(fromFile), ...parsed(stored.read()) });
  }

  of(mark: Bookmark): string {
    return this.texts[this.keyOf(mark)] ?? '';
  }

  set(mark: Bookmark, text: string): void {
    if (text === this.of(mark)) return;
    // Another tab may have stored notes too.
    this.texts = { ...this.texts, ...parsed(this.stored.read()), [this.keyOf(mark)]: text };
    this.isUnsaved = !this.stored.write(printed(this.texts));
  }

  /** Those of one lesson, for an offline file. Nothing in it can end the element that holds it. */
  packed(marks: readonly Bookmark[]): string {
    const texts = Object.fromEntries(marks.map((mark) => [this.keyOf(mark), this.of(mark)]));
    return encodeURIComponent(printed(texts));
  }

  private keyOf(mark: Bookmark): string {
    return printBookmark(mark, this.catalogue);
  }
}

function printed(texts: Record<string, string>): string {
  return JSON.stringify({ version: VERSION, texts });
}

function parsed(text: string | null): Record<string, string> {
  const { version, texts } = orNull(() => JSON.parse(text ?? '')) ?? {};
  return version === VERSION ? texts : {};
}
