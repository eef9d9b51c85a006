import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { exerciseNamed } from '../../debugger/exercises/exercises.ts';
import type { Report } from '../../debugger/report.ts';
import {
  named,
  printReport,
  SAVED_REPORT_ID,
  type NamedReport,
} from '../../debugger/saved-report.ts';
import { IN_THIS_FILE, SAVED_TASK_ID } from '../../debugger/tasks/packed-task.ts';
import { stepOfFault } from '../../debugger/words/faults.ts';
import { SAVED_LINK_ID, savedLinkScript } from '../../page/core/offline-link.ts';
import { toLine } from '../../sudoku/board.ts';
import { Refusal } from '../command.ts';
import { warn } from '../output.ts';
import { builtPage } from '../serve.ts';

const REPORT_TAG = `<script id="${SAVED_REPORT_ID}" type="text/plain">`;

/** Only an earlier report may be written over. */
export function checkWritable(file: string): void {
  try {
    if (!existsSync(file)) return;
    const text = readFileSync(file, 'latin1');
    if (text === '' || (/^<!doctype html>/i.test(text) && text.includes(REPORT_TAG))) return;
  } catch (error) {
    throw new Refusal(`“${file}” cannot be written: ${(error as Error).message}`);
  }
  throw new Refusal(
    `--html would overwrite “${file}”, which is not one of our reports. Name another file.`,
  );
}

/** The page with a report in it, and any task that it was judged by. */
export async function pageOf(saved: NamedReport, packedTask?: string): Promise<string> {
  const fragment = fragmentOf(saved) + (packedTask ? `&task=${IN_THIS_FILE}` : '');
  const scripts = [
    `<script id="${SAVED_LINK_ID}">${savedLinkScript(fragment)}</script>`,
    `${REPORT_TAG}${await printReport(saved)}</script>`,
    packedTask ? `<script id="${SAVED_TASK_ID}" type="text/plain">${packedTask}</script>` : '',
  ];
  return pageWith(scripts.join(''));
}

export async function pageWith(scripts: string): Promise<string> {
  const page = await builtPage();
  const end = page.lastIndexOf('</head>');
  return page.slice(0, end) + scripts + page.slice(end);
}

/** The link that opens a report at its fault. */
export function fragmentOf({ id, report: { fault, recording, marks } }: NamedReport): string {
  const step = marks?.slip?.step ?? (fault ? stepOfFault(fault, recording) : 0);
  const shows = recording.tree ? `&calls=${exerciseNamed(marks?.name ?? '')?.name ?? 'any'}` : '';
  return `#v=1&puzzle=${toLine(recording.puzzle)}&step=${step}&view=program${shows}&recording=${id}`;
}

/** It is for handing in, so the user is told which of the files that were `read` it holds. */
export async function savePage(
  file: string,
  report: Report,
  read: string[],
  packedTask?: string,
): Promise<void> {
  await writeFile(file, await pageOf(named(report), packedTask)).catch(({ message }) => {
    throw new Refusal(`“${file}” cannot be written: ${message}`);
  });
  warn(`Wrote ${file}. Open it in a browser.`);
  const held = report.program?.files.map(({ name }) => name) ?? [];
  const leftOut = read.filter((name) => !held.includes(name));
  if (held.length > 0) warn(`It holds what the program printed, and: ${held.join(', ')}`);
  if (leftOut.length > 0) warn(`Read but left out, as hidden or too large: ${leftOut.join(', ')}`);
}
