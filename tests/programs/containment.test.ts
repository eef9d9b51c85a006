// A program's writes go to a scratch folder, and a report holds only what the program used.
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseReport } from '../../src/debugger/saved-report.ts';
import {
  CLASSIC,
  debug,
  FOLLOWED,
  JAVA,
  JAVASCRIPT,
  newFolder,
  PYTHON,
  resultOf,
  saved,
} from './command.ts';

const BARE = PYTHON.replace('solveSudoku', 'start');

/** Each puts some code where it runs at every call. `MINE` is the full path of the user's file. */
const PROGRAMS = {
  'a.py': (code) =>
    `import io, os, pathlib, shutil, sqlite3, subprocess\n${PYTHON.replace('self.solve(board)', () => `${code}\n        self.solve(board)`)}`,
  'a.js': (code) =>
    `const fs = require('fs'), assert = require('assert');\n${JAVASCRIPT.replace('function solveSudoku', 'async $&').replace('solve(board, 0);', () => `${code}; solve(board, 0);`)}`,
  'A.java': (code) =>
    `import java.io.*; import java.nio.file.*; import java.nio.channels.*;\n${JAVA.replace('solve(board, 0);', () => `try { ${code}; } catch (Exception e) { throw new Error(e); } solve(board, 0);`)}`,
};

/** Runs it beside one file of the user's, and gives what it said and what became of that folder. */
async function runBeside(name, code) {
  const mine = saved({ 'mine.txt': 'mine' });
  const home = dirname(mine);
  const text = PROGRAMS[name](code)
    .replaceAll('MINE', JSON.stringify(mine))
    .replaceAll('NEW', JSON.stringify(join(home, 'new')));
  const { stdout } = await debug(saved({ [name]: text }));
  return { stdout, left: readdirSync(home), text: readFileSync(mine, 'utf8') };
}
const UNHARMED = { left: ['mine.txt'], text: 'mine' };

describe('a program is judged, and sees its own changes, which reach no file', () => {
  test.each([
    ['a.py', 'open(MINE, "w").write("gone"); assert open(MINE).read() == "gone"'],
    ['a.py', 'open(MINE, "a").write("!"); assert open(MINE).read().startswith("mine!")'],
    ['a.py', 'p = pathlib.Path(MINE); p.write_text("x"); p.unlink(); assert not p.exists()'],
    [
      'a.py',
      'os.makedirs(NEW); shutil.copy(MINE, NEW); assert os.listdir(NEW); shutil.rmtree(NEW)',
    ],
    [
      'a.py',
      'os.write(os.open(MINE, os.O_RDWR), b"x"); os.rename(MINE, NEW); os.rename(NEW, MINE)',
    ],
    ['a.py', 'os.system("clear"); os.system("cls"); subprocess.call("clear", shell=True)'],
    [
      'a.js',
      `fs.writeFileSync(MINE, "gone"); assert.equal(fs.readFileSync(MINE), "gone");
       await new Promise((done) => fs.createWriteStream(MINE).end("lost", done));
       await fs.promises.appendFile(MINE, "!"); await fs.promises.copyFile(MINE, NEW);
       assert.equal(fs.readFileSync(NEW), "lost!"); fs.rmSync(NEW);
       fs.mkdirSync(NEW); fs.rmSync(NEW, { recursive: true }); assert(!fs.existsSync(NEW))`,
    ],
    [
      'A.java',
      `try (var out = new FileWriter(MINE, true) { }) { out.write("!"); }
       if (!Files.readString(Path.of(MINE)).startsWith("mine!")) throw new Error();
       new PrintStream(new File(MINE)).close(); new RandomAccessFile(MINE, "rw").setLength(0);
       FileChannel.open(Path.of(MINE), StandardOpenOption.WRITE).truncate(0);
       new File(NEW).mkdirs(); Files.writeString(Path.of(NEW, "a"), "mine");
       java.util.stream.Stream.of(new File(MINE)).forEach(File::delete);
       if (new File(MINE).exists()) throw new Error();
       Files.move(Path.of(NEW, "a"), Path.of(MINE))`,
    ],
  ])('%s: %s', async (name, code) => {
    expect(await runBeside(name, code)).toEqual({
      ...UNHARMED,
      stdout: expect.stringMatching(/^Right/),
    });
  });
});

describe('a program is refused, and told why, for what cannot be contained', () => {
  test.each([
    ['a.py', 'os.system("rm " + repr(MINE))', 'starts another program'],
    ['a.py', 'try: subprocess.run(["rm", MINE])\n        except: return', 'starts another program'],
    ['a.py', 'io.FileIO(MINE, "w")', 'cannot redirect'],
    ['a.py', 'sqlite3.connect(NEW)', 'cannot redirect'],
    ['a.py', 'os.symlink(MINE, "link"); open("link", "w")', 'makes a link'],
    ['a.js', 'try { require("child_process").spawnSync("rm", [MINE]) } catch { return }', 'starts'],
    ['a.js', 'fs.symlinkSync(MINE, "link"); fs.writeFileSync("link", "")', 'shut off'],
    ['a.js', 'new (require("worker_threads").Worker)("", { eval: true })', 'worker thread'],
    ['A.java', 'new ProcessBuilder("rm", MINE).start().waitFor()', 'starts another program'],
    ['A.java', 'File.class.getMethod("delete").invoke(new File(MINE))', 'by reflection'],
    ['A.java', 'Runnable r = new File(MINE)::delete; r.run()', 'as a method reference'],
  ])('%s: %s', async (name, code, why) => {
    expect(await runBeside(name, code)).toEqual({
      ...UNHARMED,
      stdout: expect.stringMatching(new RegExp(`^Not run\\. Line \\d+ .*${why}`)),
    });
  });
});

describe('a report', () => {
  const FILES = {
    'results/marks.csv': 'secret',
    'unused.py': 'secret = 1',
    '.env': 'secret',
    'big.txt': 'secret'.repeat(1e6),
    'old.txt': 'secret',
    'übung.txt': 'a\r\nb',
  };

  test.each([
    ['a.py', 'print("results"); open("old.txt", "w").close(); [open(name) for name in NAMES]'],
    [
      'a.js',
      'fs.readdirSync("results"); fs.writeFileSync("old.txt", ""); NAMES.map((name) => fs.readFileSync(name))',
    ],
    [
      'A.java',
      'new File("results").list(); new FileWriter("old.txt"); for (var name : List.of(NAMES)) new FileReader(name)',
    ],
  ])(
    'of %s holds what was read, unless that is hidden or large, and lists it',
    async (name, code) => {
      const names = '".env", "big.txt", "old.txt", "\\u00fcbung.txt"';
      const text = PROGRAMS[name](code.replace('NAMES', name === 'A.java' ? names : `[${names}]`));
      const html = join(newFolder(), 'run.html');
      const program = saved({ [name]: text, ...FILES });
      const { status, stderr } = await debug(program, ['--html', html], { LC_ALL: 'C.UTF-8' });
      const [, packed] = /id="saved-report" type="text\/plain">([^<]+)<\/script><\/head>/.exec(
        readFileSync(html, 'utf8'),
      );
      const { report } = await parseReport(packed);
      expect(status).toBe(0);
      expect(report.program.files.slice(1)).toEqual([{ name: 'übung.txt', text: 'a\r\nb' }]);
      expect(JSON.stringify(report)).not.toMatch(new RegExp(`secret|${dirname(program)}`));
      expect(stderr).toContain(`and: ${name}, übung.txt\n`);
      expect(stderr).toContain('hidden or too large: .env, big.txt\n');
    },
  );
});

describe('the files of a program are found by running it', () => {
  const START = `Solution().start([list(row.strip()) for row in open("grid.txt")])`;
  const GRID = CLASSIC.match(/.{9}/g).join('\n');

  test('through a link, whatever their names', async () => {
    const real = saved({
      'main.py': `from löser import Solution\n${START}`,
      'löser.py': BARE,
      'grid.txt': GRID,
    });
    const link = join(newFolder(), 'link.py');
    symlinkSync(real, link);
    expect(await resultOf(link)).toEqual(FOLLOWED);
  });

  test('when it works out their names, and loads them late', async () => {
    const main = saved({
      'main.py': `class Solution:
    def solveSudoku(self, board):
        import importlib, os, sys
        sys.path.append(os.path.join(os.path.dirname(__file__), "l" + "ib"))
        importlib.import_module("sea" + "rch").Solution().start(board)`,
      'lib/search.py': BARE,
    });
    expect(await resultOf(main)).toEqual(FOLLOWED);
  });

  test('and a folder that it makes again is not emptied', async () => {
    const main = saved({
      'main.py': `import os\n${BARE}\nos.makedirs("data", exist_ok=True)\nassert os.listdir("data") == ["old"]\n${START}`,
      'grid.txt': GRID,
    });
    mkdirSync(join(dirname(main), 'data', 'old'), { recursive: true });
    expect(await resultOf(main)).toEqual(FOLLOWED);
  });
});
