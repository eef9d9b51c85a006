// The runs of the user's own programs that are stops of their lesson. A link holds only their names.
import { parseReport, printReport, type NamedReport } from '../../../debugger/saved-report.ts';
import { orNull, type Stored } from '../../common/storage.ts';

const VERSION = 1;
const MOST_KEPT = 30;
/** The start of the id of an offline page's element that holds one. */
const SAVED_PREFIX = 'saved-stop-';

type Packed = [id: string, text: string];

/** Those that this file holds, and those that the browser has kept. */
export async function keptRuns(stored: Stored): Promise<NamedReport[]> {
  const inFile = [...document.querySelectorAll(`[id^=${SAVED_PREFIX}]`)].map(
    ({ textContent }) => textContent,
  );
  const texts = [...inFile, ...read(stored).map(([, text]) => text)];
  const results = await Promise.allSettled(texts.map(parseReport));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

/** Says whether the browser took it. The oldest make room for it. */
export async function keepRun(saved: NamedReport, stored: Stored): Promise<boolean> {
  const latest: Packed = [saved.id, await printReport(saved)];
  const earlier = read(stored).filter(([id]) => id !== saved.id);
  for (let count = Math.min(earlier.length, MOST_KEPT - 1); count >= 0; count--) {
    const runs = [latest, ...earlier.slice(0, count)];
    if (stored.write(JSON.stringify({ version: VERSION, runs }))) return true;
  }
  return false;
}

export async function packedRun(saved: NamedReport): Promise<[id: string, text: string]> {
  return [SAVED_PREFIX + saved.id, await printReport(saved)];
}

function read(stored: Stored): Packed[] {
  const { version, runs } = orNull(() => JSON.parse(stored.read() ?? '')) ?? {};
  return version === VERSION ? runs : [];
}
