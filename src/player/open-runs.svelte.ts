import { keyOf } from './identity.ts';
import { RemoteRun } from './remote-run.svelte.ts';
import type { Reports } from './reports.ts';
import type { Run } from './run.ts';
import type { TimelinesApi } from './worker/thread.ts';

/** Runs that nobody uses are kept, so that coming back to one does not count it again. */
const MOST_UNUSED = 8;

/** The worker's runs, shared by key among all who use them. */
export class OpenRuns {
  /** The one that was let go longest ago comes first. */
  private readonly entries = new Map<string, { remote: RemoteRun; users: number }>();
  private readonly api: TimelinesApi;
  private readonly reports: Reports;
  private opened = 0;

  constructor(api: TimelinesApi, reports: Reports) {
    this.api = api;
    this.reports = reports;
  }

  /** The caller must `release` it. A metered run also counts the checks that choose its cells. */
  use(run: Run, isMetered: boolean = false): RemoteRun {
    const key = `${keyOf(run)} ${isMetered}`;
    const moves = this.reports.of(run)?.recording.moves;
    const entry = this.entries.get(key) ?? {
      remote: new RemoteRun(
        this.api,
        this.opened++,
        run,
        isMetered,
        moves && { cell: moves.cell, digit: moves.digit },
      ),
      users: 0,
    };
    this.entries.set(key, entry);
    if (entry.users++ === 0) entry.remote.hosted.shelve(false);
    return entry.remote;
  }

  release(remote: RemoteRun): void {
    const [key, entry] = [...this.entries].find(([, entry]) => entry.remote === remote)!;
    if (--entry.users > 0) return;
    remote.hosted.shelve(true);
    this.entries.delete(key);
    this.entries.set(key, entry);

    const unused = [...this.entries].filter(([, { users }]) => users === 0);
    for (const [key, { remote }] of unused.slice(0, -MOST_UNUSED)) {
      this.entries.delete(key);
      remote.close();
    }
  }
}
