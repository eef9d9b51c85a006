import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLASSIC, CLASSIC_MOVES, FOLLOWED, JAVA, resultOf, saved } from './command.ts';

const sample = (name) => readFileSync(`tests/fixtures/programs/java/${name}.java`, 'utf8');
const withFirstLine = (line) => JAVA.replace('solve(board, 0);', `${line} solve(board, 0);`);
const debug = (source) => resultOf(saved({ 'any name.java': source }));

describe('a right Java program', () => {
  test.each([
    [
      "has LeetCode's signature, a byte-order mark and CRLF",
      `\uFEFF${JAVA.replaceAll('\n', '\r\n')}`,
    ],
    ['is its methods, without their class', JAVA.replace(/^class.*|^}/gm, '')],
    ['keeps its board in lists', sample('lists')],
    ['adds to a flat board', sample('flat')],
    ['takes its board in a constructor', sample('constructor')],
    ['is a script that writes through a row, sleeps and exits', sample('row-alias')],
    ['has syntax that is awkward to rewrite', sample('awkward')],
  ])('is followed move by move if it %s', async (_, source) => {
    expect(await debug(source)).toMatchObject({
      verdict: 'right',
      moves: CLASSIC_MOVES,
      fault: null,
    });
  });

  test('may be in a package, with its board and its data in other files', async () => {
    const main = saved({
      'src/lab/Main.java': `package lab;
        import lab.search.Solver;
        import java.nio.file.*;
        public class Main {
          public static void main(String[] args) throws Exception {
            char[][] board = Files.lines(Paths.get("grid.txt")).map(String::toCharArray).toArray(char[][]::new);
            new Solver().start(board);
          }
        }`,
      'src/lab/search/Solver.java': `package lab.search;
        public ${JAVA.replace('Solution', 'Solver').replace('solveSudoku', 'start')}`,
      'grid.txt': CLASSIC.match(/.{9}/g).join('\n'),
    });
    expect(await resultOf(main)).toEqual(FOLLOWED);
  });

  test('is still judged if our rewriting would not compile', async () => {
    const hidesOurPackage = withFirstLine('int rewind = 0;');
    expect(await debug(hidesOurPackage)).toMatchObject({ verdict: 'right', fault: null });
  });

  test('may be a validator with no imports', async () => {
    expect(await debug(sample('validator'))).toMatchObject({ verdict: 'right' });
  });
});

describe('a faulty Java program', () => {
  test('is shown the line whose digit it left behind', async () => {
    const fault = { kind: 'not-undone', move: 6, cell: 7, line: 12 };
    expect(await debug(JAVA.replace("board[r][c] = '.';", ''))).toMatchObject({
      verdict: 'wrong',
      fault,
    });
  });

  test.each([
    ['an exception', JAVA.replace('at == 81', 'at == 82'), 9],
    [
      'endless recursion',
      withFirstLine("board[0][2] = '4'; if (board != null) solveSudoku(board);"),
      3,
    ],
  ])('is shown its own line after %s', async (_, source, line) => {
    expect(await debug(source)).toMatchObject({ verdict: 'wrong', fault: { kind: 'crash', line } });
  });

  test("is shown the compiler's line", async () => {
    const fault = { kind: 'crash', line: 12 };
    expect(await debug(JAVA.replace('= d;', '= d'))).toMatchObject({ verdict: 'not-run', fault });
  });

  test.each([
    ['needs a missing package', `import org.example.Missing;\n${JAVA}`],
    ['reads input before any move', withFirstLine('new Scanner(System.in).nextInt();')],
  ])('is not run if it %s', async (_, source) => {
    expect(await debug(source)).toMatchObject({ verdict: 'not-run' });
  });

  test('may be a validator that merges boxes', async () => {
    const source = sample('validator').replace('r / 3 * 3 + c / 3', 'r / 3 + c / 3');
    expect(await debug(source)).toMatchObject({
      verdict: 'wrong',
      fault: { kind: 'wrong-answer' },
    });
  });
});
