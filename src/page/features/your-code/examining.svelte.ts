import type { Examination } from '../../../debugger/judge/examine.ts';
import { decisive, type Report } from '../../../debugger/report.ts';
import { tracesOf } from './lines/traces.svelte.ts';
import type { Runner, Stage } from './sandbox/runner.ts';
import { editorScript, loadRunner } from './side-scripts.svelte.ts';

/** Where the reports go. */
export interface Audience {
  show(report: Report): void;
  /** A report that has been shown now has its cause. */
  renew(shown: Report, whole: Report): void;
}

/** The examination that is under way: first its verdict, and then the search for its cause. */
export class Examining {
  /** Until the verdict. */
  stage = $state<Stage | null>(null);
  /** After the verdict. */
  search = $state.raw<{ report: Report; editsTried: number } | null>(null);
  /** Why the last one came to nothing. */
  problem = $state<string | null>(null);
  private awaited: AbortController | null = null;
  private searching: AbortController | null = null;
  private readonly audience: Audience;

  constructor(audience: Audience) {
    this.audience = audience;
  }

  async start(wanted: Examination, onShown?: () => void): Promise<void> {
    this.stopSearch();
    const stopping = new AbortController();
    const isAwaited = (): boolean => this.awaited === stopping;
    let shown: Report | undefined;
    this.awaited = stopping;
    // Once the runner is there, it says how far Python has got.
    const mustLoad = wanted.program.language === 'python' && !editorScript.isLoaded;
    this.stage = mustLoad ? 'loading' : 'running';
    this.problem = null;
    try {
      const runner = await loadRunner();
      stopping.signal.throwIfAborted();
      const whole = await runner.examine(wanted, stopping.signal, {
        onStage: (stage) => {
          if (isAwaited()) this.stage = stage;
        },
        onVerdict: (report) => {
          if (!isAwaited()) return;
          shown = traceable(report, wanted, runner);
          this.searching = stopping;
          this.search = { report, editsTried: 0 };
          this.deliver(report, onShown);
        },
        onProgress: (editsTried) => {
          if (this.searching === stopping) this.search = { report: shown!, editsTried };
        },
      });
      traceable(whole, wanted, runner);
      if (shown) this.audience.renew(shown, whole);
      else if (isAwaited()) this.deliver(whole, onShown);
    } catch (error) {
      if (!stopping.signal.aborted) this.problem = (error as Error).message;
    }
    if (isAwaited()) this.stopAwaiting();
    if (this.searching === stopping) this.search = null;
  }

  /** What has been recorded is shown. Before the program has begun there is nothing to show. */
  stop(): void {
    if (this.stage === 'running') this.awaited?.abort();
    else this.abandon();
  }

  /** What was seen of the wrong decision is still told. */
  stopSearch(): void {
    this.searching?.abort();
  }

  /** Its verdict would take the user from wherever they have gone. */
  abandon(): void {
    this.awaited?.abort();
    this.stopAwaiting();
    this.problem = null;
  }

  private deliver(report: Report, onShown?: () => void): void {
    this.stopAwaiting();
    this.audience.show(report);
    onShown?.();
  }

  private stopAwaiting(): void {
    this.awaited = null;
    this.stage = null;
  }
}

/** Lets the lines of any of its moves be fetched, by running the program again. */
function traceable(report: Report, { program }: Examination, runner: Runner): Report {
  for (const each of [report, decisive(report)])
    tracesOf(each, (moves) => runner.retrace(program, each.recording, moves));
  return report;
}
