import { isRunnable } from '../../../debugger/languages.ts';
import { mentionsSudoku } from '../../../debugger/program.ts';
import type { Report } from '../../../debugger/report.ts';
import { asksForCall } from '../../../debugger/words/verdicts.ts';
import type { ProgramDraft } from './program-draft.svelte.ts';

/** The draft, and the run that is on screen. */
interface Work {
  readonly draft: ProgramDraft;
  readonly report: Report | undefined;
  readonly isCurrent: boolean;
}

/** What the Call box shows. */
export class CallLine {
  /** The report whose suggested call the user has cleared. */
  private declined = $state.raw<Report>();
  private readonly work: Work;

  constructor(work: Work) {
    this.work = work;
  }

  /** What Run will call: the user's line, or a likely one for a program that we could not run. */
  get text(): string {
    const { draft, report, isCurrent } = this.work;
    const isSuggested = report && report !== this.declined && isCurrent && asksForCall(report);
    return draft.call || (isSuggested ? report.likelyCall! : '');
  }

  set text(text: string) {
    this.declined = this.work.report;
    this.work.draft.setCall(text);
  }

  /** Whether there is a call to show, or to ask for. */
  get isWanted(): boolean {
    const { draft, report } = this.work;
    const isAsked = report !== undefined && (report.call !== undefined || asksForCall(report));
    return (
      isRunnable(draft.program.language) && (draft.call !== '' || isAsked || this.mayBeRecursion)
    );
  }

  /** Whether the draft may be any recursion, for all that we know before it is run. */
  get mayBeRecursion(): boolean {
    const { draft, report, isCurrent } = this.work;
    const isShownAsSudoku = isCurrent && !report!.recording.tree;
    return !isShownAsSudoku && !mentionsSudoku(draft.program);
  }
}
