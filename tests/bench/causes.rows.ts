import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { SEEDED_BUGS } from '../fixtures/causes/bugs.ts';
import { scratchFile, type Row } from './measure.ts';

/** Where the bug's line stands among those named, or -1. */
function rankOf({ program, source, accept }): number {
  const file = scratchFile(program);
  writeFileSync(file, source);
  const { stdout } = spawnSync(process.execPath, ['dist/cli.js', 'debug', file, '--json'], {
    encoding: 'utf8',
  });
  return JSON.parse(stdout).cause?.lines.findIndex((line) => accept.includes(line)) ?? -1;
}

export default function* (): Generator<Row> {
  const ranks = SEEDED_BUGS.map(rankOf);
  for (const [where, worst, must] of [
    ['first', 0, 33],
    ['among the three', 2, 15],
  ] as const) {
    const missed = ranks.filter((rank) => rank < 0 || rank > worst).length;
    const measure = `Seeded bugs whose line is not named ${where}`;
    yield {
      measure,
      value: (100 * missed) / ranks.length,
      unit: '%',
      must,
      notes: `${missed} of ${ranks.length}`,
    };
  }
}
