import { join } from 'node:path';

/** What every recorder is told when it is started, as its arguments. */
export interface Places {
  /** The one folder that the program may write in. */
  scratch: string;
  /** It runs in the first. A relative path that is not found there is tried in the others. */
  folders: string[];
}

/** For a program that is marked among others: of these folders, it may read only its own. */
export interface Seal {
  own: string;
  others: string[];
}

/** The variable by which `guard.py` and `Disk.java` are given a seal: its folders, its own first. */
export const SEAL_VARIABLE = 'SUDOKU_REWIND_SEAL';

/** Where the copy of a file is kept. `disk.py` and `Disk.java` follow the same rule. */
export function copyPathOf(scratch: string, wholePath: string): string {
  return join(scratch, 'copies', wholePath.replaceAll(':', ''));
}
