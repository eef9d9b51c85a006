import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { solutions } from '../fixtures/runs.json';

/** One figure. Less is better: `must` and `goal` are upper limits. */
export interface Row {
  measure: string;
  value: number;
  unit: string;
  must?: number;
  goal?: number;
  notes?: string;
}

/** What a `.rows.ts` file exports by default. `long` allows measures that take many minutes. */
export type Rows = (options: { long: boolean }) => Iterable<Row> | AsyncIterable<Row>;

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values: number[]) => percentile(values, 50);

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const repeat = <T>(times: number, make: () => T): T[] => Array.from({ length: times }, make);

/** Numbers in [0, 1) that are the same in every run (Park and Miller's generator). */
export function seededRandom(seed = 3637): () => number {
  return () => (seed = (seed * 48_271) % (2 ** 31 - 1)) / (2 ** 31 - 1);
}

export function puzzleNamed(name: string): string {
  return solutions.find((reference) => reference.name === name)!.puzzle;
}

/** The path for a file that is deleted when the benchmark ends. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
