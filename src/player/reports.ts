import { stepCount } from '../debugger/record/recording.ts';
import type { Report } from '../debugger/report.ts';
import type { NamedReport } from '../debugger/saved-report.ts';
import { isSameRun } from './identity.ts';
import { programRun, recursionRun, type Run } from './run.ts';

/** About 200 MB. Back goes to earlier runs of a program, as far as these last. */
const MOST_STEPS = 5_000_000;

/** The run that plays a report. */
export function runOf({ id, report }: NamedReport, title?: string): Run {
  const { puzzle, tree } = report.recording;
  return tree
    ? recursionRun({ puzzle, title }, report.marks?.name, id)
    : programRun({ puzzle, title }, id);
}

/** The reports of the programs that have been run, by the names that runs and links know them by. */
export class Reports {
  private kept: NamedReport[] = [];
  private readonly builtIn: NamedReport[] = [];

  /** One that comes with the page is never dropped. */
  addBuiltIn(report: NamedReport): void {
    this.builtIn.push(report);
  }

  add(latest: NamedReport): void {
    let steps = stepCount(latest.report.recording);
    const earlier = this.kept.filter(
      ({ report }) => (steps += stepCount(report.recording)) <= MOST_STEPS,
    );
    this.kept = [latest, ...earlier];
  }

  /** For a report of the same run, which has more to say. */
  renew(renewed: NamedReport): void {
    this.kept = this.kept.map((named) => (named.id === renewed.id ? renewed : named));
  }

  of(run: Run): Report | undefined {
    return [...this.kept, ...this.builtIn].find((named) => isSameRun(runOf(named), run))?.report;
  }
}
