import type { Run } from './run.ts';
import { moveCount } from '../debugger/record/recording.ts';
import type { Report } from '../debugger/report.ts';
import type { NamedReport } from '../debugger/saved-report.ts';
import { toLine } from '../sudoku/board.ts';

/** About 200 MB. Back goes to earlier runs of a program, as far as these last. */
const MOST_MOVES = 5_000_000;

/** The reports of the programs that have been run, by the names that runs and links know them by. */
export class Reports {
  private kept: NamedReport[] = [];

  add(latest: NamedReport): void {
    let moves = 0;
    this.kept = [latest, ...this.kept].filter(
      ({ report }) => (moves += moveCount(report.recording)) <= MOST_MOVES,
    );
  }

  of({ recording, puzzle }: Run): Report | undefined {
    const report = this.kept.find(({ id }) => id === recording)?.report;
    // A link can be edited to name another puzzle.
    return report && toLine(report.recording.puzzle) === toLine(puzzle) ? report : undefined;
  }
}
