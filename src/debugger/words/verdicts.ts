import type { Fault } from '../judge/faults.ts';
import type { BoardForm } from '../judge/forms.ts';
import { isSolutionOf } from '../../sudoku/rules.ts';
import { boardAfter, LIMITS, moveCount, type Recording } from '../record/recording.ts';
import type { Delivery, Judgement, Remark, Report, Verdict } from '../report.ts';
import { CLASSIC, exampleOf } from '../../sudoku/examples.ts';
import { toLine, type Board } from '../../sudoku/board.ts';
import { atLine, FAULT_TITLES } from './faults.ts';
import { whyNotRun } from './obstacles.ts';
import { treeVerdictSentence } from './recursion.ts';
import { counted, number, say, type Sentence } from '../../search/words.ts';

const FLAWS: Record<NonNullable<Judgement['flaw']>, string> = {
  'claims-solution': 'It claims a solution, but this puzzle has none',
  'denies-solution': 'It solves the board, but then says that there is no solution',
  'leaves-numbers': 'It leaves numbers in the board, where LeetCode expects strings such as "4"',
};

const SHAPES: Record<BoardForm['shape'], string> = {
  rows: 'rows of',
  numpy: 'a NumPy array of',
  flat: 'one list of',
  line: 'one string of',
};

/** The verdict, and then what is known besides the fault. */
export function verdictSentence(report: Report): Sentence {
  const { verdict, remarks, failure, recording } = report;
  const { loop } = recording.ending;
  if (remarks.some(({ kind }) => kind === 'no-recursion'))
    return say(
      'fail',
      'Wrong: it does not use recursion.',
      remarkSentence({ kind: 'no-recursion' }),
    );
  if (recording.tree) return treeVerdictSentence(report);
  if (failure) return sentenceOfFailure(report, failure);
  const fault = faultWorthTelling(report);
  const title = fault && titleOf(fault, report);
  // Stop may come while we are still trying ways to call it.
  const isSure = verdict !== 'not-run' && report.recording.ending.reason !== 'user';
  const given = isSure ? howRun(report) : '';
  const rest = [DETAILS[verdict](report), given, ...remarks.map(remarkSentence)]
    .filter(Boolean)
    .map((sentence) => sentence.replace(/(?<![.?!])$/, '.'))
    .join(' ');
  switch (verdict) {
    case 'right':
      return say('solved', 'Right.', rest);
    case 'wrong':
      return say('fail', title ? `Wrong: ${title}.` : 'Wrong.', rest);
    case 'unfinished':
      if (loop)
        return say('undo', `Unfinished: it is stuck in the loop${atLine(recording, loop)}.`, rest);
      return say('undo', title ? `Unfinished, probably because ${title}.` : 'Unfinished.', rest);
    case 'not-run':
      return say('plain', 'Not run.', rest);
  }
}

/** The puzzle that the user chose is on screen, and the verdict comes from another. */
function sentenceOfFailure({ verdict }: Report, failure: Report): Sentence {
  const here = verdict === 'right' ? 'is right on' : 'did not finish';
  const rest = `It ${here} the one that you chose, which is shown.`;
  return failure.verdict === 'wrong'
    ? say('fail', 'Wrong on another puzzle.', rest)
    : say('undo', 'Unfinished on another puzzle.', rest);
}

function titleOf({ kind, move }: Fault, { recording, remarks, flaw }: Report): string {
  if (remarks.some(({ kind }) => kind === 'keeps-state')) return 'it fails when it is called again';
  if (flaw === 'leaves-numbers') return 'its digits have the wrong type';
  // On a solved board, the guess that is left behind has not failed.
  if (kind === 'not-undone' && isSolutionOf(recording.puzzle, boardAfter(recording, move! - 1)))
    return FAULT_TITLES['solution-lost'];
  return kind === 'no-backtracking' && moveCount(recording) === 0
    ? 'it leaves the board unsolved'
    : FAULT_TITLES[kind];
}

/** A log that is cut off before its first undo shows nothing wrong. */
function faultWorthTelling({ fault, recording }: Report): Fault | null {
  return recording.ending.reason === 'log' && fault?.kind === 'no-backtracking' ? null : fault;
}

const DETAILS: Record<Verdict, (report: Report) => string> = {
  right({ recording, boardsTried, isUnsolvable }) {
    if (boardsTried) return `It judges all ${number(boardsTried)} trial boards rightly`;
    const moves = movesOf(
      recording,
      !['time', 'moves', 'cut', 'output', 'user'].includes(recording.ending.reason),
    );
    if (isUnsolvable) return `This puzzle has no solution, and it claims none. It made ${moves}`;
    return moveCount(recording) > 0
      ? `It solves this puzzle in ${moves}`
      : 'It finds the solution, but we could not follow its moves';
  },
  wrong({ fault, recording, flaw }) {
    const { ending } = recording;
    if (flaw) return FLAWS[flaw];
    if (ending.reason !== 'crash')
      return fault ? '' : 'It ends with no solution, although no single move is at fault';
    return fault?.kind === 'crash'
      ? ending.message
      : `Later it crashed${atLine(recording, ending.line)}: ${ending.message}`;
  },
  unfinished({ recording, remarks, hasSolved }) {
    if (remarks.some(({ kind }) => kind === 'trials-cut')) return 'It is right on this puzzle';
    const { reason, line, loop, seconds = 0 } = recording.ending;
    const stopped = `It ${hasSolved ? 'had a solution, but went on, and ' : ''}was stopped${loop ? ' there' : atLine(recording, line)}`;
    const moves = movesOf(recording);
    switch (reason) {
      case 'time':
        return `${stopped}, after ${counted(Math.round(seconds * 10) / 10, 'second')}: this run’s share of the limit of ${LIMITS.seconds} seconds`;
      case 'moves':
        return `${stopped}, at the limit of ${number(LIMITS.moves)} moves`;
      case 'cut':
        return `We had no time to run it further than ${moves}`;
      case 'output':
        return `${stopped}, at the limit of ${number(LIMITS.output)} printed characters`;
      case 'memory':
        return `${stopped}, at the limit of its memory, after ${moves}`;
      case 'promise':
        return `It waits for a promise that never settles, after ${moves}`;
      case 'log':
        return `The log ends with no solution, after ${moves}`;
      default:
        return `You stopped it, after ${moves}`;
    }
  },
  'not-run': whyNotRun,
};

/** What we did to run it, where the user could not know. */
function howRun({ delivery, call }: Report): string {
  const hasLastLine = call !== undefined && delivery?.kind !== 'code';
  const parts = [hasLastLine && `We ran “${call}” after it`, delivery && howGiven(delivery)];
  return parts.filter(Boolean).join('. ');
}

function howGiven(delivery: Delivery): string {
  switch (delivery.kind) {
    case 'file':
      return `We put the puzzle in ${delivery.name}`;
    case 'input':
      return 'We typed the puzzle in';
    case 'argument':
      return 'We gave it the puzzle as an argument';
    case 'call':
      return `We called ${delivery.entry}() ourselves, with ${formName(delivery.form)}`;
    case 'code':
      return `We ran “${delivery.code}”, with ${formName(delivery.form)}`;
  }
}

function formName({ shape, digits, blank }: BoardForm): string {
  const cells = shape === 'line' ? 'digits' : digits;
  return `${SHAPES[shape]} ${cells} and ${blankName(blank)} as the blank`;
}

function blankName(blank: BoardForm['blank']): string {
  if (blank === ' ') return 'a space';
  return typeof blank === 'string' ? `'${blank}'` : String(blank ?? 'None or null');
}

function remarkSentence(remark: Remark): string {
  switch (remark.kind) {
    case 'no-recursion':
      return 'Its answers are right, but the task asks for a function that calls itself, and we saw none do so.';
    case 'own-puzzle':
      return 'The puzzle is the one that came with the program';
    case 'only-own':
      return 'Only its own board was tried, as we could not give it another';
    case 'idle-script':
      return 'But run as a script, it never wrote in its own board. Does that have the same blank?';
    case 'slow':
      return 'It is right on all our quick trial puzzles, so it may only be slow';
    case 'trials-cut':
      return remark.number
        ? `We could not finish trying it on your puzzle ${number(remark.number)}, or those after it`
        : 'We could not finish trying it on other puzzles';
    case 'chosen':
      return `This is your puzzle ${number(remark.number)}. It is right on those before it`;
    case 'passed-chosen':
      return `It is right on all your ${number(remark.count)} puzzles`;
    case 'easier':
      return 'Its search was long, so we filled in more of the puzzle, and it gets that wrong';
    case 'full-boards':
      return 'It refuses an empty board, so we tried it on full ones alone';
    case 'chance':
      return 'It uses random numbers, so it may not fail on every run';
    case 'exit-status':
      return `But it exits with status ${remark.status}, which usually means a failure`;
    case 'other-size':
      return 'It did not solve a board of the other size, so it was run on this one';
    case 'varies':
      return 'When we ran it again to record it, it was right, so it does not always do the same';
    case 'passed-trials':
      return `It also passes ${counted(remark.count, 'trial puzzle')}`;
    case 'trial':
      return `This is one of our trial puzzles${remark.rightOn ? `. It is right on ${exampleName(remark.rightOn) ?? 'its first puzzle'}` : ''}`;
    case 'keeps-state': {
      const { earlier, later } = remark;
      const [first, last] = [earlier[0], earlier.at(-1)!].map(toLine);
      const before =
        earlier.length > 1
          ? `${earlier.length} others, from “${first}” to “${last}”`
          : `“${first}”`;
      return `It keeps state between calls. It is right on “${toLine(later)}” alone, but not after an earlier call with ${before}`;
    }
    case 'illegal-digit':
      return `But at move ${number(remark.move)} it keeps a digit that breaks a rule, so its check may be faulty. We found no puzzle on which that changes its answer`;
    case 'fails-trial':
      return 'But it fails on one of our trial puzzles';
    case 'fails-on-unsolvable':
      return 'But on a puzzle with no solution it crashes, or claims one';
  }
}

function exampleName(puzzle: Board): string | undefined {
  if (toLine(puzzle) === toLine(CLASSIC)) return 'the classic example';
  const name = exampleOf(puzzle)?.name;
  return name && `“${name}”`;
}

/** A recording that was cut short has only the first of the moves. */
function movesOf(recording: Recording, isWhole: boolean = true): string {
  return `${isWhole ? '' : 'more than '}${counted(moveCount(recording), 'move')}`;
}

/** Whether its moves are worth setting beside those of our strategies. */
export function invitesComparison({ verdict, remarks, recording, failure }: Report): boolean {
  if (failure) return false;
  return (
    moveCount(recording) > 0 && (verdict === 'right' || remarks.some(({ kind }) => kind === 'slow'))
  );
}

/** Whether the user could get it to run by saying how to call it. */
export function asksForCall({ verdict, likelyCall, obstacle, recording }: Report): boolean {
  const isBeyondHelp = obstacle
    ? ['size', 'python-2', 'own-puzzle', 'no-function'].includes(obstacle)
    : recording.ending.reason === 'syntax';
  return verdict === 'not-run' && !recording.tree && likelyCall !== undefined && !isBeyondHelp;
}

/** Whether it ran, though we could not judge it or follow its moves. Its calls can still be shown. */
export function invitesWatching({ verdict, obstacle, recording, boardsTried }: Report): boolean {
  if (recording.tree || recording.ending.reason === 'syntax') return false;
  if (verdict === 'not-run') return obstacle !== undefined;
  return verdict === 'right' && !boardsTried && moveCount(recording) === 0;
}

/** A name for its puzzle, where that is not the one that the user had chosen. */
export function titleOfPuzzle({ remarks, fault, program, recording }: Report): string | undefined {
  if (toLine(recording.puzzle) === toLine(CLASSIC)) return undefined;
  if (fault?.kind === 'wrong-answer') return 'A misjudged board';
  if (remarks.some(({ kind }) => kind === 'easier')) return 'An easier puzzle';
  if (remarks.some(({ kind }) => kind === 'own-puzzle' || kind === 'only-own'))
    return 'Your program’s board';
  return program ? 'A trial puzzle' : 'Your log’s puzzle';
}
