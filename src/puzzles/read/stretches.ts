import { readBlock, type Block } from './blocks.ts';
import { isBorder } from './drawings.ts';
import type { Findings } from './findings.ts';
import { runInOrder } from './label-text.ts';
import type { Line } from './lines.ts';
import { isUnfinished, puzzleFields, readFields, readOneLine, refuseRounded } from './one-line.ts';
import { isEmpty, rowOf, withoutNames, type Row } from './rows.ts';
import { titleBeside, titleIn } from './titles.ts';

/** With more cells than this, a line is a whole puzzle and not a row. */
const MAX_ROW_CELLS = 30;

/** Bounds the memory that waiting rows take. Every size divides it. */
const MAX_BLOCK_ROWS = 144 * 2000;

const newBlock = (): Block => ({ rows: [], isTitled: false, blankLinesBelow: 0 });

/** Sorts lines into one-line puzzles, rows, borders and titles. Rows wait until their block ends. */
export class LineClassifier {
  private block = newBlock();
  private above: Row['above'];
  /** The last line that had a puzzle and its solution side by side. */
  private lastPair = -1;
  private readonly findings: Findings;

  constructor(findings: Findings) {
    this.findings = findings;
  }

  take(line: Line): void {
    const { text, kind } = line;
    if (kind === 'end') this.endBlock();
    else if (kind === 'list') this.takeRow(line);
    else if (kind === 'aside') this.takeAside(line);
    else if (/^ *$/.test(text)) {
      if (kind !== 'comment') this.block.blankLinesBelow++;
      this.above = 'gap';
    } else if (isBorder(text)) this.above = this.above ? 'gap' : 'border';
    else if (!this.takeFields(line)) this.takeRow(line);
  }

  /** Reads the waiting rows. If there are none, gives the title that was waiting instead. */
  endBlock(): string | undefined {
    const { block } = this;
    this.block = newBlock();
    this.above = undefined;
    if (block.rows.length === 0) return block.title;
    readBlock(block, this.findings);
  }

  /** The code around a list does not end its grid. */
  private takeAside(line: Line): void {
    if (!/\w|\.\./.test(line.text) || this.takeFields(line) || this.block.rows.length > 0) return;
    this.findings.sawHeading(line.text);
    if (/name|title/i.test(line.text)) this.block.title = titleIn(line.text);
  }

  /** Says whether the line holds puzzles written without separators. */
  private takeFields({ text, number }: Line): boolean {
    const fields = puzzleFields(text);
    if (!fields.some(isUnfinished) && refuseRounded(text, number, this.findings)) return true;
    if (fields.length === 0) return false;
    const title = titleBeside(text, fields);
    const [first] = fields;

    if (fields.length === 1 && first.length <= 20) {
      if (Math.abs(first.length - 16) > 1) return false;
      // Only its neighbours tell whether a line of 16 is a 4×4 puzzle or a row of a 16×16.
      this.addRow({ line: number, text: first, cells: [...first], style: 'plain', title });
      return true;
    }
    const heading = this.endBlock();
    const isInTable = fields.length > 1 || /[,;\t|]/.test(text);
    if (fields.length === 1 && isInTable && this.lastPair === number - 1 && !isUnfinished(first))
      this.findings.refuse(`Line ${number} has a solution, but no puzzle beside it.`);
    else readFields(fields, number, title ?? (isInTable ? undefined : heading), this.findings);
    if (fields.length === 2 && text.length < 1000) this.lastPair = number;
    return true;
  }

  private takeRow(line: Line): void {
    const row = rowOf(line);
    if (!row) this.takeTitle(line);
    else if (row.cells.length <= MAX_ROW_CELLS || isEmpty(row)) this.addRow(row);
    else if (!runInOrder(row.cells.filter(Boolean)))
      readOneLine(withoutNames(row.cells), line.number, this.endBlock(), this.findings);
  }

  private takeTitle({ text, number }: Line): void {
    const earlier = this.endBlock();
    if (!/\p{L}/u.test(text) && /\d/.test(text) && text.trim().length > 2 * MAX_ROW_CELLS)
      return this.findings.refuse(
        `Line ${number} has digits that make neither a row nor a puzzle.`,
      );
    this.findings.sawHeading(text);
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
