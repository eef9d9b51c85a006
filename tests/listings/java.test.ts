import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { wholeProgram } from '../../src/page/panel/code/listing.ts';
import { casesUpTo, expectedOf, withCounters, type Case } from './cases.ts';

const cases = casesUpTo(1_000_000).map((run, id) => ({ ...run, id }));
const folder = mkdtempSync(join(tmpdir(), 'listings-'));

function java(...args: string[]): string {
  const quickStart = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
  return execFileSync('java', [...quickStart, ...args], { encoding: 'utf8', timeout: 100_000 });
}

function save(path: string, text: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

/** It runs the program as it is copied, and then the one with counters. */
function counted(run: Case, id: number): string {
  const { program, initial } = withCounters(run, 'java');
  return `${program.replace('class Main {', `$& static int[] N = {${initial}};`)}
    class Counted {
      public static void main(String[] args) {
        copied${id}.Copied.main(args);
        Main.main(args);
        for (int i = 1; i < Main.N.length; i++) {
          System.out.print(Main.N[i] + (i < Main.N.length - 1 ? " " : "\\n"));
        }
      }
    }`;
}

const RUN_ALL = `class RunAll {
  public static void main(String[] args) throws Exception {
    for (int id = 0; id < ${cases.length}; id++) {
      var main = Class.forName("counted" + id + ".Counted").getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) args);
      System.out.print("~");
    }
  }
}`;
let outputs: string[];

// Java is slow to start, so it takes all the programs at once, each in its own package.
beforeAll(() => {
  const files = cases.flatMap(({ id, ...run }) => [
    save(`copied${id}/Main.java`, `package copied${id};\n${wholeProgram(run, 'java')}`),
    save(`copied${id}/Copied.java`, `package copied${id};\npublic class Copied extends Main {}`),
    save(`counted${id}/Main.java`, `package counted${id};\n${counted(run, id)}`),
  ]);
  execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', ...files, save('RunAll.java', RUN_ALL)]);
  outputs = java('-cp', folder, 'RunAll').split('~');
});

afterAll(() => rmSync(folder, { recursive: true }));

test.each(cases)('$algorithm agrees with the engine on $name', (run) => {
  const { output, counts } = expectedOf(run);
  expect(outputs[run.id]).toBe(output + output + counts);
});

test.each(cases.filter((run) => run.name === '6x6'))(
  '$algorithm runs as `java Main.java`',
  (run) => {
    const file = save('Main.java', wholeProgram(run, 'java'));
    expect(java(file)).toBe(expectedOf(run).output);
  },
);

test('the files run as they stand', () => {
  expect(java('static/listings/Solver.java')).toMatch(/^5 3 4 6 7 8 9 1 2\n/);
  expect(java('static/listings/Queens.java')).toBe('1 5 8 6 3 7 2 4\n');
  expect(java('static/listings/Permutations.java')).toBe('A B C\n');
  expect(java('static/listings/Validator.java')).toBe('Valid.\n');
});
