import { exerciseNamed } from '../debugger/exercises/exercises.ts';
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
    ? recursionRun({ puzzle, title }, exerciseNamed(report.marks?.name ?? '')?.name, id)
    : programRun({ puzzle, title }, id);
}

/** The reports of the programs that have been run, by the names that runs and links know them by. */
export class Reports {
  private kept: NamedReport[] = [];
  private stops: NamedReport[] = [];

  /** One that is a stop of a lesson is never dropped. */
  keep(report: NamedReport): void {
    this.stops = [report, ...this.stops.filter(({ id }) => id !== report.id)];
  }

  isStop(report: Report): boolean {
    return this.stops.some((named) => named.report === report);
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
    const newest = (named: NamedReport): NamedReport => (named.id === renewed.id ? renewed : named);
    this.kept = this.kept.map(newest);
    this.stops = this.stops.map(newest);
  }

  namedOf(run: Run): NamedReport | undefined {
    return [...this.stops, ...this.kept].find((named) => isSameRun(runOf(named), run));
  }

  of(run: Run): Report | undefined {
    return this.namedOf(run)?.report;
  }
}
