import type { Request } from '../recorder.ts';
import type { Keyboard } from './keyboard.ts';
import type { Timers } from './timers.ts';
import type { Watcher } from './watcher.ts';

/** What differs between Node and the page. */
export interface Host {
  /** The folder that the program runs in. */
  folder: string;
  /** Globals that it has in the place of the engine's own. */
  names: Record<string, unknown>;
  /** Any module that is not one of the program's files. */
  require(name: string): unknown;
  /** Settles once the engine has done what it can without a timer. */
  idle(): Promise<void>;
  /** Whether `idle` waits for everything, so that a promise still pending then will never settle. */
  isIdleForGood: boolean;
}

export interface Surroundings {
  request: Request;
  watcher: Watcher;
  keyboard: Keyboard;
  timers: Timers;
}

export type MakeHost = (surroundings: Surroundings) => Host;
