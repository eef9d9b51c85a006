import type { Run } from '../player/run.ts';
import { MISTAKE_LESSONS } from '../player/mistake-watcher.ts';

/** Who is running, for wherever a run is shown. */
export function runName({ algorithm, mistake, moves, recording }: Run): string {
  if (recording) return 'your program';
  if (moves) return `hand-played + ${algorithm}`;
  return mistake ? `broken in-order (${MISTAKE_LESSONS[mistake].habit})` : algorithm;
}

/** What became of a guess that failed. Only a correct solver proves that it could not have worked. */
export function fateOf({ mistake, moves, recording }: Run): 'led nowhere' | 'given up' {
  return mistake || moves || recording ? 'given up' : 'led nowhere';
}

export type Fate = ReturnType<typeof fateOf>;
