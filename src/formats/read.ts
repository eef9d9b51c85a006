import { readBlock, type Block } from './blocks.ts';
import { isBorder } from './borders.ts';
import { unwrapBrackets } from './brackets.ts';
import { decode } from './decode.ts';
import { Findings, type Reading } from './findings.ts';
import { linesOf, type Line } from './lines.ts';
import { puzzleFields, readFields, readOneLine, refuseRounded } from './one-line.ts';
import { isEmpty, rowOf, withoutNames, type Row } from './rows.ts';
import { titleBeside, titleIn } from './titles.ts';

export type { Puzzle, Reading } from './findings.ts';

/** Finds every puzzle in a text or a file. It never throws: what it cannot read, it reports. */
export function readPuzzles(input: string | Uint8Array): Reading {
  const findings = new Findings();
  const text = decode(input, findings) ?? '';
  const reader = new Reader(findings);
  for (const line of unwrapBrackets(linesOf(text, findings))) reader.read(line);
  reader.endBlock();
  return findings.reading(
    /\S/.test(text)
      ? 'No puzzle was found. A puzzle is a grid of 4, 6, 9 or 16 rows, or one line of 16, 36, 81 or 256 cells.'
      : 'The input is empty, so there is no puzzle to read.',
  );
}

/** With more cells than this, a line is a whole puzzle and not a row. */
const MAX_ROW_CELLS = 30;

/** Bounds the memory that waiting rows take. Every size divides it. */
const MAX_BLOCK_ROWS = 144 * 2000;

/** Sorts lines into one-line puzzles, rows, borders and titles. Rows wait until their block ends. */
class Reader {
  private block: Block = { rows: [], isTitled: false, blankLinesBelow: 0 };
  private above: Row['above'];
  private readonly findings: Findings;

  constructor(findings: Findings) {
    this.findings = findings;
  }

  read(line: Line): void {
    const { text, kind, number } = line;
    if (kind === 'end') return void this.endBlock();
    if (kind === 'aside' && !/\w|\.\./.test(text)) return;
    if (/^ *$/.test(text)) {
      if (!kind) this.block.blankLinesBelow++;
      this.above = 'gap';
      return;
    }
    if (kind !== 'list') {
      if (isBorder(text)) return void (this.above = this.above ? 'gap' : 'border');
      if (this.readFields(line)) return;
    }
    if (kind === 'aside') {
      if (this.block.rows.length === 0 && /name|title/i.test(text))
        this.block.title = titleIn(text);
      return;
    }
    const row = rowOf(line);
    if (!row) this.readTitle(text);
    else if (row.cells.length <= MAX_ROW_CELLS || isEmpty(row)) this.addRow(row);
    else readOneLine(withoutNames(row.cells), number, this.endBlock(), this.findings);
  }

  /** Reads the waiting rows. If there are none, gives the title that was waiting instead. */
  endBlock(): string | undefined {
    const { block } = this;
    this.block = { rows: [], isTitled: false, blankLinesBelow: 0 };
    this.above = undefined;
    if (block.rows.length === 0) return block.title;
    readBlock(block, this.findings);
  }

  /** Says whether the line holds puzzles written without separators. */
  private readFields({ text, number }: Line): boolean {
    const fields = puzzleFields(text);
    if (
      /E\+/i.test(text) &&
      !fields.some((field) => /^[\d.]+$/.test(field) && /[.0]/.test(field)) &&
      refuseRounded(text, number, this.findings)
    )
      return true;
    if (fields.length === 0) return false;
    const title = titleBeside(text, fields);
    if (fields.length > 1 || fields[0].length > 20) {
      const heading = this.endBlock();
      readFields(
        fields,
        number,
        title ?? (fields.length === 1 && !/[,;\t]/.test(text) ? heading : undefined),
        this.findings,
      );
      return true;
    }
    // Only its neighbours tell whether a line of 16 is a 4×4 puzzle or a row of a 16×16.
    if (Math.abs(fields[0].length - 16) > 1) return false;
    this.addRow({ line: number, text: fields[0], cells: [...fields[0]], style: 'plain', title });
    return true;
  }

  private readTitle(text: string): void {
    const earlier = this.endBlock();
    this.block.title = titleIn(text) ?? earlier;
    this.block.isTitled = true;
  }

  private addRow(row: Row): void {
    if (this.block.rows.length === MAX_BLOCK_ROWS) this.endBlock();
    row.above = this.above;
    row.blankLinesAbove = this.block.blankLinesBelow;
    this.block.rows.push(row);
    this.block.blankLinesBelow = 0;
    this.above = undefined;
  }
}
