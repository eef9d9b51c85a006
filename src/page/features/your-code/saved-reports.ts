import type { Program } from '../../../debugger/program.ts';
import { parseReport, SAVED_REPORT_ID, type NamedReport } from '../../../debugger/saved-report.ts';
import type { Reports } from '../../../player/reports.ts';
import { keptRuns } from './kept-runs.ts';
import { ProgramDraft } from './program-draft.svelte.ts';
import { EXAMPLE } from './recursion/example.ts';
import { isFramed } from '../../common/framing.ts';
import { stored, type Stored } from '../../common/storage.ts';

/** What Your code starts with. */
export class SavedWork {
  readonly draft: ProgramDraft;
  /** Where the latest report is kept for a reload. */
  readonly lastReport: Stored;
  /** Why a file's recording could not be read. */
  readonly problems: string[];

  constructor(draft: ProgramDraft, lastReport: Stored, problems: string[]) {
    this.draft = draft;
    this.lastReport = lastReport;
    this.problems = problems;
  }
}

/** Reads the draft, and adds the reports that an offline file holds or a reload has left. */
export async function restoreWork(reports: Reports): Promise<SavedWork> {
  const problems: string[] = [];
  const lastReport = stored('sessionStorage', 'report');
  const inFile = document.getElementById(SAVED_REPORT_ID)?.textContent;
  const inTab = lastReport.read();
  const handedIn =
    inFile !== undefined
      ? await parseReport(inFile).catch((error) => {
          problems.push(`This file’s recording can’t be read: ${error.message}.`);
        })
      : undefined;
  const left = inTab ? await parseReport(inTab).catch(() => undefined) : undefined;

  // A file that a student has handed in must not take the place of the teacher's own draft.
  const storage = handedIn
    ? stored('sessionStorage', `program.${location.pathname}`)
    : stored('localStorage', 'program');
  // Session storage ends with the tab, and some browsers clear a frame's storage when they close.
  const mayNotLast = handedIn !== undefined || isFramed();
  const draft = openDraft(storage, handedIn?.report.program, mayNotLast);
  if (handedIn) takeUp(handedIn, draft);
  for (const stop of [EXAMPLE, ...(await keptRuns(stored('localStorage', 'lesson-runs')))])
    reports.keep(stop);
  for (const report of [handedIn, left]) if (report) reports.add(report);
  return new SavedWork(draft, lastReport, problems);
}

/** It follows what other tabs store. */
export function openDraft(
  storage: Stored,
  first?: Program | null,
  mayNotLast: boolean = isFramed(),
): ProgramDraft {
  const draft = new ProgramDraft(storage, first, mayNotLast);
  // A tab that was frozen or cached has missed the events.
  for (const event of ['storage', 'pageshow', 'focus'])
    addEventListener(event, () => draft.refresh());
  return draft;
}

/** `debug --watch` serves each new run at one address. What was typed over the last joins the drafts. */
function takeUp({ id, report: { program, call } }: NamedReport, draft: ProgramDraft): void {
  const lastId = stored('sessionStorage', `recording.${location.pathname}`);
  if (program && lastId.read() !== id) draft.replace(program, call);
  lastId.write(id);
}
