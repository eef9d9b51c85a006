import { createReadStream, fstatSync } from 'node:fs';
import { startsAsLog } from '../debugger/judge/log-signs.ts';
import { decode, MAX_INPUT_BYTES, TOO_LARGE } from '../sudoku/read/decode.ts';
import { readPuzzles, type ReadResult } from '../sudoku/read/read.ts';
import { failWith, REFUSED, Refusal } from './command.ts';
import { warn } from './output.ts';

/** The readable puzzles of a file, of `-` or of a line. What is wrong with the rest is reported. */
export async function loadPuzzles(input: string): Promise<ReadResult> {
  const content = await (input === '-' ? readStandardInput() : readFileOrLine(input));
  const reading = readPuzzles(content);
  const { puzzles, notes, problems } = reading;
  for (const note of notes) warn(`Note: ${note}`);
  for (const { message } of problems) warn(message);
  if (problems.length > 0 || puzzles.length === 0) failWith(REFUSED);
  return reading;
}

/** The text of a program or a log, from a file or from `-`. */
export async function loadText(path: string): Promise<string> {
  const content = await (path === '-' ? readStandardInput() : readFileOrLine(path));
  const { text, problem } = decode(content, startsAsLog);
  if (problem) throw new Refusal(problem);
  return normalised(text);
}

export function normalised(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Tells a puzzle, even a mistyped one, from the name of a missing file. */
export function looksLikePuzzle(text: string): boolean {
  if (/:\/\/|puzzle=|\n|^\[/.test(text)) return true;
  const strays = text.replace(/[\d.·_*xa-g, |-]/gi, '');
  return text.length >= 12 && strays.length <= text.length / 10 && !/[/\\]/.test(strays);
}

async function readStandardInput(): Promise<Uint8Array> {
  try {
    // Node gives an empty stream for a directory, and no error.
    if (fstatSync(0).isDirectory()) throw new Error('it is a directory');
    if (process.stdin.isTTY) warn('Type or paste a puzzle, then press Enter and Ctrl+D.');
    return await readUpToLimit(process.stdin);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Standard input cannot be read: ${(error as Error).message}.`);
  }
}

async function readFileOrLine(input: string): Promise<string | Uint8Array> {
  try {
    return await readUpToLimit(createReadStream(input, { highWaterMark: 2 ** 24 }));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    if (code === 'EISDIR') throw new Refusal(`“${input}” is a directory. Name a file in it.`);
    if (code === 'EACCES') throw new Refusal(`You have no permission to read “${input}”.`);
    if (looksLikePuzzle(input)) return input;
    if (code === 'ENOENT') throw new Refusal(`There is no file “${input}”.`);
    throw new Refusal(`“${input}” cannot be read: ${message}`);
  }
}

async function readUpToLimit(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > MAX_INPUT_BYTES) throw new Refusal(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
