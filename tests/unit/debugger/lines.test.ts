import { describe, expect, test } from 'vitest';
import { retrace } from '../../../src/debugger/explain/retrace.ts';
import { landByLine } from '../../../src/page/features/your-code/lines/stepping.ts';
import { lineViewAt } from '../../../src/page/features/your-code/lines/line-view.ts';
import { tracesOf } from '../../../src/page/features/your-code/lines/traces.svelte.ts';
import { startersIn } from '../../../src/page/features/your-code/starters.ts';
import { boardAfter } from '../../../src/debugger/record/recording.ts';
import { examined, sessionOf } from './in-process.ts';

const STARTERS = startersIn('javascript');
const SOLVER = STARTERS['A working solver'];

describe('going by line', () => {
  async function stepper(source, canRun = true) {
    const report = await examined(source, { keepsLines: true });
    const traces = tracesOf(
      report,
      canRun ? (moves) => retrace(sessionOf(source), report.recording, moves) : undefined,
    );
    const go = (from, jump, direction = 1) =>
      landByLine(report.recording, traces, from, jump, direction);
    const viewAt = ({ step, line }) => lineViewAt(report, step, line);
    const said = (spot) => viewAt(spot).sentence(boardAfter(report.recording, spot.step));
    return { traces, go, viewAt, said };
  }

  test('goes forward and back through the same lines, from a late move', async () => {
    const { go } = await stepper(SOLVER);
    const spots = [{ step: 8000, line: 0 }];
    while (spots.at(-1).step < 8002) spots.push(await go(spots.at(-1), 'check'));
    expect(spots.length).toBeGreaterThan(10);
    for (let at = spots.length - 1; at > 0; at--)
      expect(await go(spots[at], 'check', -1)).toEqual(spots[at - 1]);
  });

  test('steps over a call of thousands of moves, back over it, and out', async () => {
    const { go, said } = await stepper(SOLVER);
    const call = await go({ step: 1, line: 0 }, 'check');
    expect(said(call).lead).toBe('Line 12 calls solve.');
    const back = await go(call, 'over');
    expect([back.step, said(back).lead]).toEqual([
      665,
      'Line 12 goes on, now that solve returned false.',
    ]);
    expect(await go(back, 'over', -1)).toEqual(call);
    const out = await go(call, 'out');
    expect([out.step, said(out).lead]).toEqual([
      8365,
      'Line 8 goes on, now that solve returned true, and returns true.',
    ]);
  });

  test('shows values beside their lines, and the open calls', async () => {
    const { go, viewAt } = await stepper(SOLVER);
    let spot = { step: 0, line: 1 };
    while (viewAt(spot).step.line !== 22) spot = await go(spot, 'check');
    expect(viewAt(spot).notes).toEqual({
      19: 'r = 0, c = 2, digit = "1"',
      20: 'top = 0, left = 0',
      21: 'k = 0',
      22: 'inBox = "5"',
    });
    expect(viewAt(spot).calls.map(({ name, line }) => `${name} ${line}`)).toEqual([
      'fits 22',
      'solve 10',
      'solve 8',
      'solve 8',
      'solveSudoku 2',
    ]);
  });

  test('in a saved report has the first moves, and goes by move after them', async () => {
    const { go, traces } = await stepper(SOLVER, false);
    expect(await go({ step: 3, line: 0 }, 'check')).toEqual({ step: 3, line: 1 });
    expect(await go({ step: 500, line: 0 }, 'check')).toEqual({ step: 501, line: 0 });
    expect([traces.lackAt(3), traces.lackAt(500)]).toEqual([null, 'not-kept']);
  });

  test('cuts a stretch at the limit, and says so', async () => {
    const { traces, said } = await stepper(
      SOLVER.replace(
        'solve(board, 0);',
        'for (let n = 0; n < 1e5; n++)\n board.length;\n solve(board, 0);',
      ),
    );
    const { steps, isCut } = await traces.fetch(0, 1);
    expect([steps.length, isCut]).toEqual([20_000, true]);
    expect(said({ step: 0, line: 20_000 }).rest).toContain('Only the first 20,000 lines');
  });
});
