import { keyOf } from './identity.ts';
import { recordedOf } from './recorded.ts';
import { RemoteRun } from './remote-run.svelte.ts';
import type { Reports } from './reports.ts';
import type { Run } from './run.ts';
import type { TimelinesApi } from './worker/thread.ts';

/** Runs that nobody uses are kept, so that coming back to one does not count it again. */
const MOST_UNUSED = 8;

/** The worker's runs, shared by key among all who use them. */
export class OpenRuns {
  /** The one that was let go longest ago comes first. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `inUse` is all that is watched
  private readonly entries = new Map<string, { remote: RemoteRun; users: number }>();
  private inUse = $state.raw<RemoteRun[]>([]);
  private readonly api: TimelinesApi;
  private readonly reports: Reports;
  private opened = 0;

  constructor(api: TimelinesApi, reports: Reports) {
    this.api = api;
    this.reports = reports;
  }

  /** Whether any run on screen is being counted, such as those that a chart compares. */
  get isCounting(): boolean {
    return this.inUse.some(({ progress }) => progress.isCounting);
  }

  stopCounting(): void {
    for (const remote of this.inUse) remote.hosted.rest();
  }

  /** The caller must `release` it. A metered run also counts the checks that choose its cells. */
  use(run: Run, isMetered: boolean = false): RemoteRun {
    const key = `${keyOf(run)} ${isMetered}`;
    const recording = this.reports.of(run)?.recording;
    const entry = this.entries.get(key) ?? {
      remote: new RemoteRun(
        this.api,
        this.opened++,
        run,
        isMetered,
        recording && recordedOf(recording),
      ),
      users: 0,
    };
    this.entries.set(key, entry);
    if (entry.users++ === 0) entry.remote.hosted.shelve(false);
    this.listThoseInUse();
    return entry.remote;
  }

  release(remote: RemoteRun): void {
    const [key, entry] = [...this.entries].find(([, entry]) => entry.remote === remote)!;
    if (--entry.users > 0) return;
    remote.hosted.shelve(true);
    this.entries.delete(key);
    this.entries.set(key, entry);
    this.listThoseInUse();

    const unused = [...this.entries].filter(([, { users }]) => users === 0);
    for (const [key, { remote }] of unused.slice(0, -MOST_UNUSED)) {
      this.entries.delete(key);
      remote.close();
    }
  }

  private listThoseInUse(): void {
    const used = [...this.entries.values()].filter(({ users }) => users > 0);
    this.inUse = used.map(({ remote }) => remote);
  }
}
