// The ways in which one line can go otherwise in the user's run than in the mended one. Each gives
// the value that it had and the value that it needed, and none shows the change.
import { capitalised, listed } from '../../search/words.ts';
import { isNothing } from '../record/texts.ts';
import { cellsReadBy, type LineStep } from '../record/trace.ts';
import { spell } from '../words/values.ts';
import type { Statement } from './cause.ts';
import { contrastOf, type Contrast } from './contrast.ts';
import type { Comparison, Pair, Turn } from './comparison.ts';
import type { Seen } from './seen.ts';

const MOST_CELLS_NAMED = 3;

export const DIFFERENCES: ((pair: Pair) => Statement | null)[] = [
  staleValue,
  otherCells,
  otherWrite,
  otherAnswer,
  otherValue,
  otherOutcome,
  otherTurn,
  otherLine,
];

/** The runs part over a variable that already differed. */
function staleValue(pair: Pair): Statement | null {
  const { own, mended, comparison, isInStep } = pair;
  const used = comparison.own.seen.outline.uses(own.step.line);
  const isUsed = (name: string): boolean => used.includes(name.replace(/^(self|this)\./, ''));
  const [contrast] = isInStep ? [] : contrastsAt(comparison, own.step, mended.step, isUsed);
  return contrast ? contrasted(own.step, contrast) : null;
}

function otherCells({ comparison, own, mended, added }: Pair): Statement | null {
  const { seen } = comparison.own;
  const read = cellsReadBy([own.step]);
  const wanted = cellsReadBy([
    mended.step,
    ...added.filter(({ call }) => call === mended.step.call),
  ]);
  const extra = read.filter((cell) => !wanted.includes(cell));
  const lacked = wanted.filter((cell) => !read.includes(cell));
  const isCrash = !own.next && seen.recording.ending.reason === 'crash';
  if (lacked.length === 0 || isCrash) return null;
  const names = (cells: number[]): string =>
    listed([
      ...cells.slice(0, MOST_CELLS_NAMED).map((cell) => seen.cellName(cell)),
      ...(cells.length > MOST_CELLS_NAMED ? ['others'] : []),
    ]);
  const who = actor(seen, own.step);
  const deed = extra.length > 0 ? `reads ${names(extra)}` : `does not read ${names(lacked)}`;
  const rest = extra.length > 0 ? `It needed to read ${names(lacked)}.` : 'It needed to.';
  return { step: own.step, lead: `${who} ${deed} here.`, rest, read, noticed: lacked[0] };
}

function otherWrite({ comparison, own, mended, added }: Pair): Statement | null {
  const { seen } = comparison.own;
  const writer = [mended.step, ...added].find(({ wrote }) => wrote !== undefined);
  if (!writer || seen.recording.tree) return null;
  const needed = writeOf(comparison.mended.seen, writer);
  if (own.step.wrote === undefined) {
    const lead = `The search goes on from here, and leaves ${seen.cellName(needed.cell)} as it is.`;
    return { step: own.step, lead, rest: `It needed to ${needed.deed('')}.`, noticed: needed.cell };
  }
  const had = writeOf(seen, own.step);
  if (had.deed('') === needed.deed('')) return null;
  const lead = `${actor(seen, own.step)} ${had.deed('s')} here.`;
  return { step: own.step, lead, rest: `It needed to ${needed.deed('')}.`, noticed: needed.cell };
}

function writeOf(seen: Seen, { move, wrote }: LineStep): { cell: number; deed(s: string): string } {
  const cell = seen.recording.moves.cell[move] ?? 0;
  const value = spell(wrote!, seen.language);
  return { cell, deed: (s) => `write${s} ${value} in ${seen.cellName(cell)}` };
}

function otherAnswer({ comparison, own, mended }: Pair): Statement | null {
  const had = answerAfter(comparison.own.seen, own);
  const needed = answerAfter(comparison.mended.seen, mended);
  if (had === null || needed === null || had === needed) return null;
  const { seen } = comparison.own;
  const test = comparison.testOn(own.step.line);
  if (test) return null;
  const lead = `${capitalised(seen.callName(own.step.call))} returns ${had} here.`;
  return { step: own.step, lead, rest: `It needed to return ${needed}.` };
}

/** A variable or an argument comes to differ. */
function otherValue({ comparison, own, mended, added, isInStep }: Pair): Statement | null {
  if (!isInStep || !own.next || !mended.next) return null;
  const { seen } = comparison.own;
  const isSameCall = own.next.call === own.step.call;
  const parameters = seen.outline.functionAround(own.next.line)?.sets ?? [];
  const wasSame = (name: string): boolean =>
    own.step.values[name] === mended.step.values[name] ||
    (!isSameCall && parameters.includes(name));
  const [contrast] = contrastsAt(comparison, own.next, mended.next, wasSame);
  if (!contrast) return null;
  if (!isSameCall && parameters.includes(contrast.code.split('[')[0])) {
    const lead = `${actor(seen, own.step)} calls ${seen.callName(own.next.call)}, and there \`${contrast.code}\` ${contrast.had}.`;
    return { step: own.step, lead, rest: `It needed to ${contrast.needed}.` };
  }
  const { outline } = seen;
  const isCounted =
    outline.is(own.next.line, 'loop') && outline.sets(own.next.line).includes(contrast.code);
  if (isCounted || !isSameCall || added.length > 0) return contrasted(own.next, contrast);
  const lead = `After ${seen.lineName(own.step.line)}, \`${contrast.code}\` ${contrast.had}.`;
  return { step: own.step, lead, rest: `It needed to ${contrast.needed}.` };
}

/** A test holds in one run, and not in the other. */
function otherOutcome({ comparison, own, mended, added, isInStep }: Pair): Statement | null {
  const { seen } = comparison.own;
  const test = comparison.testOn(own.step.line);
  if (isInStep || !test || added.length > 0) return null;
  const [first, last] = test.guards;
  const holds = (side: Seen, turn: Turn, line: number | null): boolean =>
    first === own.step.line
      ? answerAfter(side, turn) !== null &&
        /return/.test(
          side.outline
            .at(turn.step.line)
            .map(({ kind }) => kind)
            .join(),
        )
      : turn.next?.call === turn.step.call && line !== null && first <= line && line <= last;
  const calls = (side: Seen, { step, next }: Turn): boolean =>
    side.calls[next?.call ?? NaN]?.caller === step.call && next?.back === undefined;
  const had = holds(seen, own, own.next?.line ?? null);
  const needed = holds(comparison.mended.seen, mended, comparison.ownLine(mended.next?.line ?? 0));
  if (had === needed || !own.next || calls(seen, own) || calls(comparison.mended.seen, mended))
    return null;
  const lead = `\`${test.code}\` is ${had} here${seen.valuesUsedBy(own.step)}.`;
  return {
    step: own.step,
    lead,
    rest: `This test needed to come out ${needed}.`,
    read: cellsReadBy([own.step]),
  };
}

/** A loop has a turn in one run that it does not have in the other. */
function otherTurn({ comparison, own, mended, added, isInStep }: Pair): Statement | null {
  const { seen } = comparison.own;
  if (isInStep || added.length > 0) return null;
  const had = turnAfter(seen, own);
  const needed = turnAfter(comparison.mended.seen, mended);
  const line = needed && comparison.ownLine(needed.line);
  // Of two loops, the inner one is the one that ends in one run alone.
  const { outline } = comparison.mended.seen;
  const staysInLoop = outline
    .loopsAround(mended.next?.line ?? 0)
    .some((loop) => comparison.ownLine(loop.line) === had?.line);
  if (had && had.line > (line ?? 0) && staysInLoop) return null;
  if (had && had.line > (line ?? 0)) {
    const lead = `The loop on ${seen.lineName(had.line)} has a turn here, with ${had.counter}.`;
    return { step: own.next!, lead, rest: 'It needed to end before that.' };
  }
  if (!line) return null;
  const isFirst = line === own.step.line;
  const lead = `The loop on ${seen.lineName(line)} has no ${isFirst ? 'turn here' : 'more turns after this one'}.`;
  return {
    step: own.step,
    lead,
    rest: `It needed ${isFirst ? 'one' : 'another'}, with ${needed.counter}.`,
  };
}

/** The loop that begins a turn after this line, with its counter's value. */
function turnAfter(
  { outline }: Seen,
  { step, next }: Turn,
): { line: number; counter: string } | null {
  if (next?.call !== step.call) return null;
  const loops = outline.loopsAround(next.line);
  const loop = loops.find(({ line }) => line === step.line && line < next.line) ?? loops.at(-1);
  const [name] = loop?.sets ?? [];
  if (!loop || !Object.hasOwn(next.values, name)) return null;
  const isFirst = step.line === loop.line && next.line > loop.line;
  const isAgain = next.line === loop.line && step.line > loop.line && step.line <= loop.lastLine;
  return isFirst || isAgain
    ? { line: loop.line, counter: `\`${name}\` = ${next.values[name]}` }
    : null;
}

function otherLine({ comparison, own, mended, isInStep }: Pair): Statement | null {
  const { seen } = comparison.own;
  const had = deedOf(comparison, own, false);
  const needed = deedOf(comparison, mended, true);
  if (isInStep || !had || !needed || had === needed) return null;
  const lead = `After ${seen.lineName(own.step.line)}, what it does next is to ${had}.`;
  return { step: own.step, lead, rest: `It needed to ${needed}.` };
}

function deedOf(comparison: Comparison, turn: Turn, isMended: boolean): string | null {
  const { seen } = isMended ? comparison.mended : comparison.own;
  const answer = answerAfter(seen, turn);
  if (answer !== null) return answer === 'nothing' ? 'return' : `return ${answer}`;
  if (!turn.next) return null;
  if (turn.next.call !== turn.step.call) return `call ${seen.callName(turn.next.call)}`;
  const line = isMended ? comparison.ownLine(turn.next.line) : turn.next.line;
  return line ? `run ${comparison.own.seen.lineName(line)}` : null;
}

/** What its call returns, if this is that call's last line. */
function answerAfter({ calls }: Seen, { step, next }: Turn): string | null {
  const returned = calls[step.call]?.returned;
  const isLast = next ? next.back === step.call : Boolean(returned) && step.wrote === undefined;
  if (!isLast) return null;
  return isNothing(returned) ? 'nothing' : returned!;
}

function contrastsAt(
  { own, mended }: Comparison,
  step: LineStep,
  other: LineStep,
  isWanted: (name: string) => boolean,
): Contrast[] {
  const had = own.seen.dataAt(step) ?? {};
  const needed = mended.seen.dataAt(other) ?? {};
  const inUse = own.seen.outline.uses(step.line).flatMap((name) => step.values[name] ?? []);
  return Object.keys(had)
    .filter((name) => Object.hasOwn(needed, name) && isWanted(name))
    .flatMap((name) => contrastOf(name, had[name], needed[name], own.seen.language, inUse) ?? []);
}

function contrasted(step: LineStep, { code, had, needed }: Contrast): Statement {
  return { step, lead: `\`${code}\` ${had} here.`, rest: `It needed to ${needed}.` };
}

function actor(seen: Seen, { line }: LineStep): string {
  return capitalised(seen.lineName(line));
}
