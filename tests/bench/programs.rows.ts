import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { LIMITS } from '../../src/debugger/record/recording.ts';
import { openSteps } from '../../src/player/kinds.ts';
import { programRun } from '../../src/player/run.ts';
import { sudokuOf } from '../../src/problems/problems.ts';
import { frameAt } from '../../src/search/timeline.ts';
import { parseLine } from '../../src/sudoku/board.ts';
import { events } from '../../src/problems/task.ts';
import { findBrowser } from '../browser/find-browser.ts';
import { paste, yourCode } from '../browser/your-code.ts';
import {
  median,
  milliseconds,
  percentile,
  puzzleNamed,
  repeat,
  seededRandom,
  type Row,
} from './measure.ts';

const RUNS = 9;
const CLASSIC = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVER = readFileSync('static/starters/solver.py', 'utf8');
const SAMPLES = 'tests/fixtures/programs';
const ENDLESS = {
  Python: readFileSync(`${SAMPLES}/endless.py`, 'utf8'),
  JavaScript: 'function solveSudoku(board) {\n  while (board[0][2] === ".") {}\n}',
};

/** A script that times the solver twice: as we rewrite it, and from a string that we never see as code. */
const TIMED = `${SOLVER}
import time
plain = {}
exec(${JSON.stringify(SOLVER)}, plain)
for solution in (plain["Solution"], Solution):
    board = [list("${CLASSIC}"[at : at + 9]) for at in range(0, 81, 9)]
    start = time.perf_counter()
    solution().solveSudoku(board)
    print((time.perf_counter() - start) * 1000)
`;

/** From the click until the diagnosis has a verdict. */
function timeRun(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    [...document.querySelectorAll('button')]
      .find(({ innerText }) => innerText.trim() === 'Run')!
      .click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[data-result]'));
    return performance.now() - start;
  });
}

/** From a click on Step forward until the sentence has changed. */
function timeStep(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const sentence = document.querySelector('[aria-label=Explanation]')!;
    const start = performance.now();
    document.querySelector<HTMLElement>('[aria-label="Step forward"]')!.click();
    await new Promise((changed) =>
      new MutationObserver(changed).observe(sentence, { subtree: true, characterData: true }),
    );
    sentence.getBoundingClientRect();
    return performance.now() - start;
  });
}

/** The working solver has just been run. */
async function* byLine(page: Page): AsyncGenerator<Row> {
  const firsts = [];
  const later = [];
  for (const step of [2000, 5000, 8340]) {
    await page.evaluate((step) => {
      location.hash = `${location.hash.replace(/&(step|line|stride)=\w+/g, '')}&step=${step}&stride=line`;
    }, step);
    await page.waitForSelector(`[aria-valuenow="${step}"]`);
    await page.waitForTimeout(400);
    firsts.push(await timeStep(page));
    for (let presses = 0; presses < 20; presses++)
      later.push(await page.waitForTimeout(200).then(() => timeStep(page)));
  }
  yield {
    measure: 'The first step by line from a late move, slowest',
    value: Math.max(...firsts),
    unit: 'ms',
    goal: 1000,
  };
  yield {
    measure: 'A later step by line, median',
    value: median(later),
    unit: 'ms',
    goal: 16,
    notes: `p95 ${percentile(later, 95).toFixed()} ms`,
  };
  await page.getByRole('button', { name: 'Go by move' }).click();
}

async function* inThePage(): AsyncGenerator<Row> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${pathToFileURL('dist/index.html')}#view=program`);
  await page.getByLabel('Start from').selectOption('A working solver');
  // As long as it takes to read the program. Python starts meanwhile.
  await page.waitForTimeout(6000);
  yield {
    measure: 'From the first Run to the diagnosis, six seconds after Your code is opened',
    goal: 2000,
    value: await timeRun(page),
    unit: 'ms',
  };
  const times = [];
  while (times.length < RUNS) times.push(await timeRun(page));
  const notes = `the slowest of ${RUNS} took ${Math.max(...times).toFixed()} ms`;
  yield {
    measure: 'From Run to the diagnosis, in Python with trials, median',
    value: median(times),
    unit: 'ms',
    goal: 1500,
    notes,
  };

  yield* byLine(page);

  const pairs = [];
  while (pairs.length < RUNS) {
    await yourCode(page).run(TIMED, 'right');
    await page.getByRole('button', { name: 'Go to the end' }).click();
    await page.getByRole('tab', { name: 'Output' }).click();
    pairs.push((await page.getByText(/^[\d.]+\s+[\d.]+\s*$/).innerText()).split('\n').map(Number));
  }
  const [plain, recorded] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  yield {
    measure: 'Recording Python, against its plain run',
    value: median(pairs.map(([plain, recorded]) => recorded / plain)),
    unit: '×',
    must: 5,
    notes: `${recorded.toFixed()} and ${plain.toFixed()} ms`,
  };

  for (const [language, source] of Object.entries(ENDLESS)) {
    await paste(page, source);
    await page.getByRole('button', { name: 'Open in Your code' }).click();
    const measure = `From Run to the diagnosis of an endless program, in ${language}`;
    yield { measure, value: (await timeRun(page)) / 1000, unit: 's', goal: 13 };
  }
  await browser.close();
}

function* onTheCommandLine(): Generator<Row> {
  const secondsOf = (name: string): number =>
    milliseconds(() =>
      spawnSync(process.execPath, ['dist/cli.js', 'debug', `${SAMPLES}/${name}`, '--hints', '0']),
    ) / 1000;
  const usual = (name: string): number => median(repeat(5, () => secondsOf(name)));
  for (const ending of ['py', 'js', 'java']) {
    const working = usual(`right-leetcode.${ending}`);
    const faulty = usual(`wrong-row.${ending}`);
    yield { measure: `debug right-leetcode.${ending}`, value: working, unit: 's' };
    yield {
      measure: `debug wrong-row.${ending}, with a fault at move 4, against that`,
      value: faulty / working,
      unit: '×',
      must: 2,
      notes: `${faulty.toFixed(1)} s`,
    };
  }
  yield { measure: 'debug endless.py', value: secondsOf('endless.py'), unit: 's', goal: 13 };
}

/** The moves are those of the textbook solver on a puzzle that takes it past the limit. */
function seeksAtTheLimit(): Row {
  const puzzle = parseLine(puzzleNamed('anti-brute-force'));
  const recorded = { cell: new Int32Array(LIMITS.moves), digit: new Int32Array(LIMITS.moves) };
  let made = 0;
  for (const event of events({ ...sudokuOf(puzzle), algorithm: 'in-order' })) {
    if (event.type !== 'place' && event.type !== 'undo') continue;
    recorded.cell[made] = event.cell;
    recorded.digit[made] = event.type === 'place' ? event.digit : 0;
    if (++made === LIMITS.moves) break;
  }
  const { timeline } = openSteps(programRun({ puzzle }, 'bench'), { recorded });
  const counting = milliseconds(() => frameAt(timeline, Infinity));
  const random = seededRandom();
  const times = repeat(500, () =>
    milliseconds(() => frameAt(timeline, Math.floor(random() * made))),
  );
  const notes = `median ${median(times).toFixed(1)} ms, after ${(counting / 1000).toFixed(1)} s of counting`;
  return {
    measure: 'A seek in two million moves, p95',
    value: percentile(times, 95),
    unit: 'ms',
    goal: 16,
    notes,
  };
}

export default async function* (): AsyncGenerator<Row> {
  yield* inThePage();
  yield* onTheCommandLine();
  yield seeksAtTheLimit();
}
