import { CLASSIC } from '../../../sudoku/examples.ts';
import { orNull, type Stored } from '../../common/storage.ts';
import { parseBookmarks, printBookmark, type Bookmark } from '../../core/bookmark.ts';
import type { Catalogue } from '../../core/catalogue.ts';

const VERSION = 1;

/** The lesson that was last edited in this browser, for a teacher who comes back without its link. */
export class LastLesson {
  private readonly catalogue: Catalogue;
  private readonly stored: Stored;

  constructor(catalogue: Catalogue, stored: Stored) {
    this.catalogue = catalogue;
    this.stored = stored;
  }

  read(): Bookmark[] {
    const { version, marks } = orNull(() => JSON.parse(this.stored.read() ?? '')) ?? {};
    return version === VERSION ? parseBookmarks(marks, CLASSIC, this.catalogue, []) : [];
  }

  write(bookmarks: readonly Bookmark[]): void {
    const marks = bookmarks.map((mark) => printBookmark(mark, this.catalogue));
    this.stored.write(JSON.stringify({ version: VERSION, marks }));
  }
}
