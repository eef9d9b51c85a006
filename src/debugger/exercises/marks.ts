import type { Ending } from '../record/recording.ts';
import type { Slip } from '../recursion/slips.ts';
import type { Mismatch } from './compare.ts';

/** What the trials of an exercise have shown. The calls are as the program's author would type them. */
export interface Marks {
  name: string;
  /** The call whose tree is shown. Unless the verdict is `right`, it is the one that failed. */
  call: string;
  /** How many different calls it passed, and whether the one that is shown is among them. */
  passed: number;
  isCallJudged: boolean;
  mismatch?: Mismatch;
  /** How the call that failed ended, in the run that was not recorded. */
  ending?: Ending;
  /** It fails only after these calls. */
  earlier?: string[];
  slip?: Slip;
}
