import type { Columns } from './record/columns.ts';
import type { Recording } from './record/recording.ts';
import type { Report } from './report.ts';
import { fromVersion1 } from './saved-version-1.ts';

/** Version 4 added the tree of calls, and version 5 a cause's mend and a sheet of trials. Each is otherwise as the last. */
const VERSION = 5;
/** The element of an offline page that holds a saved report. */
export const SAVED_REPORT_ID = 'saved-report';

/** A report under the name that links know it by. */
export interface NamedReport {
  id: string;
  report: Report;
}

export function named(report: Report): NamedReport {
  return { id: newId(), report };
}

export function newId(): string {
  return Math.random().toString(36).slice(2, 10);
}

export function printReport(saved: NamedReport): Promise<string> {
  return gzip(jsonOf(saved));
}

export function jsonOf(saved: NamedReport): string {
  return JSON.stringify({ version: VERSION, ...saved }, (_, value) =>
    value instanceof Int32Array ? { column: Array.from(value) } : value,
  );
}

/** It rejects a text that is damaged, or of a later version. */
export async function parseReport(text: string): Promise<NamedReport> {
  const saved = await unpacked(text).catch(() => {
    throw new SyntaxError('it is cut short or damaged');
  });
  return reportOfJson(saved);
}

export function reportOfJson(saved: Awaited<ReturnType<Response['json']>>): NamedReport {
  const { version, id, report } = saved;
  if (![1, 2, 3, 4, VERSION].includes(version))
    throw new SyntaxError(
      `it is of version ${version}, and this page reads up to version ${VERSION}`,
    );
  for (const recording of recordingsIn(report))
    for (const table of tablesIn(recording))
      for (const name in table) table[name] = new Int32Array(Object(table[name]).column);
  if (version >= 3) return { id, report };
  return { id, report: fromVersion2(version === 1 ? fromVersion1(report) : report) };
}

function recordingsIn({ recording, cause, failure }: Report): Recording[] {
  const mended = cause?.mend?.change ? [cause.mend.change.recording] : [];
  return [recording, ...mended, ...(failure ? recordingsIn(failure) : [])];
}

function tablesIn({ moves, calls, tree }: Recording): Columns<string>[] {
  if (!tree) return [moves, calls];
  const versions = tree.variables.map(({ versions }) => versions);
  return [moves, calls, tree.calls, tree.steps, tree.prints, ...versions];
}

/** It had no facts, and told other searches from programs that it could not follow. */
function fromVersion2(report: Report): Report {
  const obstacle = String(report.obstacle) === 'not-sudoku' ? 'unfollowed' : report.obstacle;
  return { ...report, obstacle, recording: { ...report.recording, facts: [] } };
}

async function unpacked(text: string): ReturnType<Response['json']> {
  return gunzip(text).json();
}

/** In base64, so that nothing in it can end the element that holds it. */
export async function gzip(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function gunzip(base64: string): Response {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
