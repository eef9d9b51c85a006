import type { ProgramFile } from '../program.ts';
import type { Request } from '../record/recorder.ts';

type Ordered = 'entry' | 'args' | 'input' | 'isWatched' | 'seed' | 'tree';

/** What is asked of one run, besides the program's own files. */
export interface Orders extends Partial<Pick<Request, Ordered>> {
  /** These take the place of its files of the same names. */
  replaced?: ProgramFile[];
  /** The text of each file that it looks for in vain. */
  filling?: string;
}
