import javascript from '../../../static/starters/solver.js?raw';
import python from '../../../static/starters/solver.py?raw';
import typescript from '../../../static/starters/solver.ts?raw';
import type { Runnable } from '../../debugger/languages.ts';

/** What Your code opens with: a short solver in LeetCode's signature. */
export const STARTERS: Record<Runnable, string> = { python, javascript, typescript };
