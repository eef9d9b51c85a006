import { CALL, RETURN } from '../../debugger/record/call-tree.ts';
import { isNone, plainOf } from '../../debugger/record/datum.ts';
import { Recursion } from '../../debugger/recursion/recursion.ts';
import type { Report } from '../../debugger/report.ts';
import { callCountOf, endingSentence, fateOf, languageIn } from '../../debugger/words/recursion.ts';
import { cutTo, spell } from '../../debugger/words/values.ts';
import { verdictSentence } from '../../debugger/words/verdicts.ts';
import { failWith, NOT_SOLVED_OR_VALID, Refusal, REFUSED, type Command } from '../command.ts';
import { harmless, print, warn } from '../output.ts';
import { PAGE_OPTIONS, runReporter, SAFETY_HELP, type Reporter } from './reporting.ts';

/** An endless recursion would otherwise print mostly spaces. */
const DEEPEST_INDENT = 40;
const LONGEST_VALUE = 80;

export const tree: Command = {
  summary: 'Run any program once, and show the tree of its recursive calls',
  operand: {
    name: 'PROGRAM',
    wanted: 'a .py, .js, .ts or .java file',
    help: [
      'PROGRAM is a .py, .js, .ts or .java file.',
      ...SAFETY_HELP,
      'Exit status: 0 if it ended, 1 if it crashed or was stopped, and 2 if it could not be run.',
    ],
  },
  options: {
    call: { value: 'CODE', help: 'Run this line after loading it, as in "fib(10)"' },
    ...PAGE_OPTIONS,
    json: { help: 'Print a line of JSON for each call and each return' },
  },
  async run(options, path) {
    const reporter: Reporter = {
      wanted: async () => ({ wants: 'calls', call: options.call }),
      ofText() {
        throw new Refusal(`tree needs a .py, .js, .ts or .java file, and “${path}” is none.`);
      },
      async tell(report) {
        // A page that is renewed at each save has the tree.
        if (!('watch' in options))
          await print('json' in options ? records(report) : outline(report));
        warn(summaryOf(report));
      },
    };
    const report = await runReporter(reporter, path, options);
    if (!report) return;
    if (fateOf(report) === 'cut-short') failWith(NOT_SOLVED_OR_VALID);
    if (fateOf(report) === 'not-run' || namesNoFunction(report)) failWith(REFUSED);
  },
};

function namesNoFunction(report: Report): boolean {
  return report.call !== undefined && fateOf(report) === 'ended' && callCountOf(report) === 0;
}

function summaryOf(report: Report): string {
  const isIdle = callCountOf(report) === 0;
  const { lead, rest } = isIdle ? verdictSentence(report) : endingSentence(report);
  const asks = isIdle && fateOf(report) === 'ended' && report.likelyCall;
  const advice = asks ? ` For example, with values filled in: --call "${report.likelyCall}"` : '';
  return `${lead} ${rest}`.trim() + advice;
}

function* records({ recording }: Report): Generator<string> {
  const recursion = new Recursion(recording.tree!);
  const { steps, calls } = recursion.tree;
  for (const [at, kind] of steps.kind.entries()) {
    if (kind !== CALL && kind !== RETURN) continue;
    const call = steps.call[at];
    const head = { name: recursion.functionOf(call).name, depth: calls.depth[call] };
    if (kind === CALL) {
      const args = recursion.argumentsOf(call).map(([name, value]) => [name, plainOf(value)]);
      yield JSON.stringify({ type: 'call', ...head, args: Object.fromEntries(args) });
    } else {
      const value = recursion.returnedBy(call);
      const ending = value === undefined ? { value: null, threw: true } : { value: plainOf(value) };
      yield JSON.stringify({ type: 'return', ...head, ...ending });
    }
  }
}

/** A line for each call, with what the program printed in its place among them. */
function* outline(report: Report): Generator<string> {
  const { tree, output } = report.recording;
  const recursion = new Recursion(tree!);
  const { calls } = recursion.tree;
  const language = languageIn(report);
  let printed = 0;

  function* printedBy(step: number): Generator<string> {
    const text = output.slice(printed, recursion.printedBy(step));
    printed += text.length;
    if (text) for (const line of text.replace(/\n$/, '').split('\n')) yield harmless(`| ${line}`);
  }

  for (let call = 0; call < recursion.callCount; call++) {
    yield* printedBy(calls.began[call]);
    const depth = calls.depth[call];
    const indent =
      '  '.repeat(Math.min(depth, DEEPEST_INDENT)) + (depth > DEEPEST_INDENT ? `${depth}: ` : '');
    const args = recursion
      .argumentsOf(call)
      .map(([name, value]) => `${name}=${cutTo(LONGEST_VALUE, spell(value, language))}`);
    const returned = recursion.returnedBy(call) ?? null;
    const result = isNone(returned) ? '' : ` → ${cutTo(LONGEST_VALUE, spell(returned, language))}`;
    yield harmless(`${indent}${recursion.functionOf(call).name}(${args.join(', ')})${result}`);
  }
  yield* printedBy(Infinity);
}
