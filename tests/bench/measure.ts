import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { solutions } from '../fixtures/runs.json';

/**
 * One figure, of which less is better. The benchmark fails above `must`, and only prints `goal`.
 * Machines differ, so a time has a `must` only against a baseline from the same run.
 */
export interface Row {
  measure: string;
  value: number;
  unit: string;
  must?: number;
  goal?: number;
  notes?: string;
}

export interface Options {
  /** Allows measures that take many minutes. */
  long: boolean;
  /** The `dist` folder of another build, to compare with. */
  against?: string;
}

/** What a `.rows.ts` file exports by default. */
export type Rows = (options: Options) => Iterable<Row> | AsyncIterable<Row>;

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

/** The median result of each timer. They take turns, so that a busy spell slows all alike. */
export async function byTurns<Name extends string>(
  timers: Record<Name, () => number | Promise<number>>,
  rounds = 9,
): Promise<Record<Name, number>> {
  const names = Object.keys(timers) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [order, name] of names.entries()) times[order].push(await timers[name]());
  const medians = names.map((name, order) => [name, median(times[order])]);
  return Object.fromEntries(medians);
}

export const outputOf = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { encoding: 'utf8' });

/** Builds a C file of this folder, and gives the program's path. */
export function compile(file: string, ...flags: string[]): string {
  const program = scratchFile('baseline');
  outputOf(process.env.CC ?? 'cc', '-O3', ...flags, '-o', program, `tests/bench/${file}`);
  return program;
}

/** Numbers in [0, 1) that are the same in every run (Park and Miller's generator). */
export function seededRandom(seed = 3637): () => number {
  return () => (seed = (seed * 48_271) % (2 ** 31 - 1)) / (2 ** 31 - 1);
}

export function puzzleNamed(name: string): string {
  return solutions.find((reference) => reference.name === name)!.puzzle;
}

const scratch = mkdtempSync(join(tmpdir(), 'bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** The path for a file that is deleted when the benchmark ends. */
export function scratchFile(name: string): string {
  return join(mkdtempSync(join(scratch, 'file-')), name);
}
