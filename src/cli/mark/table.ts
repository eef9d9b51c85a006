// The table of marks, as a file for a spreadsheet.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { csvFormatRows } from 'd3-dsv';
import { Refusal } from '../command.ts';
import { COLUMNS, type Row } from './row.ts';

/** By this mark, a spreadsheet reads the file as UTF-8. */
const BOM = '\uFEFF';

export function writeCsv(file: string, rows: Row[]): void {
  const cells = rows.map((row) => COLUMNS.map((column) => asText(row[column] ?? '')));
  const lines = [[...COLUMNS], ...cells].map((row) => `${csvFormatRows([row])}\r\n`);
  try {
    writeFileSync(file, BOM + lines.join(''));
  } catch (error) {
    throw new Refusal(`“${file}” cannot be written: ${(error as Error).message}`);
  }
}

/** Only an earlier table of ours may be written over. */
export function checkCsv(file: string): void {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (text !== '' && !text.startsWith(`${BOM}${COLUMNS.join()}\r\n`))
    throw new Refusal(
      `--csv would overwrite “${file}”, which is not one of our tables. Name another file.`,
    );
}

/** A spreadsheet takes a cell that begins with a sign for a formula, and may split a cell at a semicolon. */
function asText(cell: string | number): string {
  return String(cell)
    .replace(/\p{Cc}+/gu, ' ')
    .replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'");
}
