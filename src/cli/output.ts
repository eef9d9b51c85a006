import { counted } from '../search/words.ts';

const BATCH_CHARACTERS = 2 ** 16;
const PROGRESS_MS = 200;
const ERASE_LINE = '\r\x1b[K';

let progressDue = Date.now() + PROGRESS_MS;
let progressShown = false;

/** Prints lines, taking no more of them until the reader has caught up. */
export async function print(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_CHARACTERS) continue;
    await write(batch);
    batch = '';
  }
  if (batch) await write(batch);
}

// A failed write never resolves: the stream's error handler ends the process.
function write(text: string): Promise<void> {
  clearProgress();
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

/** A note or an error. */
export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${harmless(message)}\n`);
}

/** Text from a file must not be able to move the cursor, retitle the window or reorder a line. */
export function harmless(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function showCount(steps: number): void {
  showProgress(() => `Counting: ${counted(steps, 'step')}`);
}

/** Shows how far some work has got, on a terminal only. The next output erases it. */
export function showProgress(text: () => string): void {
  if (Date.now() < progressDue || !process.stderr.isTTY) return;
  process.stderr.write(ERASE_LINE + text());
  progressDue = Date.now() + PROGRESS_MS;
  progressShown = true;
}

export function clearProgress(): void {
  if (progressShown) process.stderr.write(ERASE_LINE);
  progressShown = false;
}
