// Reads a teacher's calls, one on each line, as in `fib(10) -> 55`.
import { parseValues } from '../exercises/calls.ts';
import type { Argument } from '../exercises/parameters.ts';
import { MOST_TRIALS } from './task.ts';

const LINE =
  /^(?:(?:new )?\w+\(\)\.)?([\p{L}\p{N}_$]+) *\(((?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?)\);? *(?:(?:->|→|=>|={1,3}) *(.+))?$/u;

export interface TypedCall {
  /** The call alone, as it was typed. */
  text: string;
  args: Argument[];
  /** It is missing where none was typed. */
  answer?: unknown;
}

/** It throws a `SyntaxError` that names the line. */
export function readCalls(text: string): { name: string; calls: TypedCall[] } {
  const lines = text
    .split('\n')
    .map((line) => line.trim().replace(/[“”]/g, '"').replace(/[‘’]/g, "'"));
  const calls: TypedCall[] = [];
  let name = '';
  for (const [at, line] of lines.entries()) {
    const refuse = (why: string): never => {
      throw new SyntaxError(`Line ${at + 1} of the calls ${why}.`);
    };
    if (line === '') continue;
    const [, called, given, said] = LINE.exec(line) ?? refuse('is not of the form fib(10) -> 55');
    const args =
      parseValues(given) ?? refuse('has more than plain numbers, strings and lists in it');
    const answers = said === undefined ? [] : parseValues(said);
    if (!answers || answers.length > 1) refuse('has an answer that is not one plain value');
    if (name && called !== name) refuse(`calls ${called}, and the first calls ${name}`);
    if (calls.length > 0 && args.length !== calls[0].args.length)
      refuse('has another number of arguments than the first');
    if (calls.some((call) => JSON.stringify(call.args) === JSON.stringify(args)))
      refuse('repeats an earlier call');
    name = called;
    calls.push({ text: `${called}(${given})`, args, answer: answers![0] });
  }
  if (calls.length === 0) throw new SyntaxError('Type at least one call, such as fib(10) -> 55.');
  if (calls.length > MOST_TRIALS) throw new SyntaxError(`A task has at most ${MOST_TRIALS} calls.`);
  return { name, calls };
}
