import { LINES_PER_FILE } from '../../program.ts';
import { spell } from '../../words/values.ts';
import type { Reason } from '../recorder.ts';
import { datumOf } from './values.ts';
import { OF_WEB_PAGE } from './web-page.ts';

export type Stop = [reason: Reason, lines: number[], message: string];

/** By this name, the frames of the line that calls the program are told from its own. */
export const CALL_NAME = 'your-call.js';
/** In Firefox and WebKit the name alone is in our own frames too, whose address is our whole script. */
const CALL_FRAME = new RegExp(`${CALL_NAME}:\\d`);

const UNDEFINED_NAME = /^ReferenceError: (?:Can't find variable: )?([\w$]+)(?: is not defined|$)/;
/** What a test runner or another runtime would have provided. */
const OF_OTHER_RUNTIMES = ['Deno', 'Bun', 'Buffer', 'describe', 'test', 'it', 'readline'];

/** Ends the run. */
export class Halt extends Error {
  readonly reason: Reason;
  private readonly line?: number;

  /** With no line, it is the one from which the program called us. */
  constructor(reason: Reason, message: string = '', line?: number) {
    super(message);
    this.reason = reason;
    this.line = line;
  }

  get ending(): Stop {
    return [this.reason, this.line ? [this.line] : linesOf(this), this.message];
  }
}

/**
 * Gives a file's code the name by which the program's own frames are told from ours. Nothing may
 * follow it, since WebKit names a frame by its address, which is the code itself.
 */
export function named(code: string, file: number): string {
  return `${code}\n//# sourceURL=your-program-${file}.js`;
}

/** In a web page, any name that is not defined may be the id of an element. */
export function endingOf(thrown: unknown, isForWebPage: boolean): Stop {
  if (thrown instanceof Halt) return thrown.ending;
  const { code, path = '', stack = '' } = Object(thrown) as Partial<Record<string, string>>;
  const text =
    thrown instanceof Error ? String(thrown) : `It threw ${spell(datumOf(thrown), 'javascript')}`;
  const message = text.split('\n')[0].replace('$$require', 'require');
  const lines = linesOf(thrown);
  if (code === 'ENOENT') return ['no-file', lines, path];
  if (/MODULE_NOT_FOUND/.test(code ?? '')) return ['missing', lines, message];
  if (/out of memory|allocation failed/i.test(message)) return ['memory', lines, message];
  if (code === 'ERR_ACCESS_DENIED')
    return ['refused', lines, 'uses a part of Node that is shut off'];
  if (lines.length === 0 && CALL_FRAME.test(stack)) return ['call', lines, message];
  // Such as an import of a name that is not exported.
  if (thrown instanceof SyntaxError && lines.length === 0) return ['syntax', lines, message];
  const name = UNDEFINED_NAME.exec(message)?.[1] ?? '';
  if (OF_WEB_PAGE.includes(name) || (name && isForWebPage)) return ['page', lines, message];
  return [OF_OTHER_RUNTIMES.includes(name) ? 'ours' : 'crash', lines, message];
}

function linesOf(error: unknown): number[] {
  const { stack = '' } = Object(error) as { stack?: string };
  const [withinCall] = String(stack).split(CALL_FRAME);
  const frames = withinCall.matchAll(/your-program-(\d+)\.js:(\d+)/g);
  return [...frames].map(([, file, line]) => Number(file) * LINES_PER_FILE + Number(line));
}
