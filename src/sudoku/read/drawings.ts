// Grids that are drawn, with bars and rules.
import { SIZES } from '../board.ts';
import { BOX_SHAPES } from '../units.ts';
import { count } from '../lists.ts';
import { usualWidth, type Row } from './rows.ts';
import { isWrittenBlank, unquoted, valueOf } from './symbols.ts';

const isRule = (row: Row): boolean =>
  row.style !== 'list' && /^[\s|]*[-_*:][-_*:\s|]*$/.test(row.text);
const hasBars = (row: Row): boolean => row.style !== 'list' && row.text.includes('|');

/** A line that can only be a border. One of dashes alone may also be an empty row. */
export function isBorder(text: string): boolean {
  // The rule of a Markdown table may have a stray separator in it.
  if (/^[\s|:-]*[,;][\s|:-]*$/.test(text)) return text.includes('|') && text.includes('-');
  if (!/^[\s+=~:.'`|*_/\\-]+$/.test(text)) return false;
  const marks = text.replace(/[\s|]/g, '');
  if (marks.includes('.')) return /--|==|__/.test(text);
  return new Set(marks).size > 1 || /[+=~]/.test(text) || marks.length > 16;
}

/** The line up to the gap before any words beside it, such as a game's list of keys. */
export function withoutSideText(text: string): string {
  const drawn =
    /^([^\p{L}\t,;]|\b[a-z]\b){9,}?(?=(\s\s|(?<=\|) )\s*(\S{1,3} ){0,2}(?!none|null|nan?\b|nil|[a-gx]+\b)\p{L}{2}[^|]*$)/iu;
  return (text.length < 300 && drawn.exec(text)?.[0]) || text;
}

export const areDrawn = (rows: Row[]): boolean => rows.some((row) => isRule(row) || hasBars(row));
export const cellsOfDrawing = (rows: Row[]): Row[] => findSpaceBlanks(dropRules(rows));

/** Drops the lines of dashes, stars or underscores, unless that is how this grid writes a blank. */
function dropRules(rows: Row[]): Row[] {
  if (!rows.some(isRule)) return rows;
  const others = rows.filter((row) => !isRule(row));
  if (others.length === 0) return rows.length === usualWidth(rows) ? rows : [];

  const width = usualWidth(others);
  const blanks = new Set(others.flatMap((row) => row.cells.filter((cell) => !valueOf(cell))));
  const isSpaced = (text: string): boolean => /[^\s|]\s+[^\s|]|\|\s/.test(text.trim());
  const styles = new Set(others.map((row) => isSpaced(row.text)));
  const lacksRows = blanks.size === 0 && others.length < width;
  const isShort = lacksRows && others.every((row) => row.cells.length === width);
  const mayBeRow = ({ cells, text }: Row): boolean =>
    cells.length === width && styles.has(isSpaced(text)) && (blanks.has(cells[0]) || isShort);
  // Two or more of them in a grid that is complete without them are its borders after all.
  const areSurplus =
    others.length === width && count(rows, (row) => isRule(row) && mayBeRow(row)) > 1;

  const kept: Row[] = [];
  let above: Row['above'];
  for (const row of rows) {
    if (isRule(row) && (areSurplus || !mayBeRow(row)))
      above = above || row.above ? 'gap' : 'border';
    else {
      kept.push(above ? { ...row, above: row.above ? 'gap' : above } : row);
      above = undefined;
    }
  }
  return kept;
}

/** Cuts the rows again if their blanks are spaces, which only the bars between cells or boxes show. */
function findSpaceBlanks(rows: Row[]): Row[] {
  const barred = rows.filter(hasBars);
  if (barred.length === 0) return rows;
  // Among padded cells, two bars together are one thick border rather than an empty cell.
  const cut = (text: string): string[] => text.split(/\|\s|\s\|/.test(text) ? /\|+/ : '|');
  const fields = new Map(barred.map((row) => [row, cut(row.text.trim())]));
  const all = [...fields.values()];
  const [opens, closes] = [0, -1].map((edge) => all.every((row) => row.at(edge) === ''));
  const inside = (row: string[]): string[] => row.slice(opens ? 1 : 0, closes ? -1 : undefined);

  const isOneCell = (field: string): boolean =>
    /^(row \d+|\S{0,2}|none|null)$/i.test(unquoted(field));
  const hasCellPerField = (row: string[]): boolean =>
    inside(row).length >= 4 &&
    count(row, isOneCell) >= row.length - 1 &&
    !row.some((field) => /\d +\d/.test(field));
  // A nearly empty 16×16 also has four fields with one symbol at most.
  const hasWideBoxes = barred.length >= 15 && inside(all[0]).length < 6 && all[0][1].length >= 8;
  if (all.every(hasCellPerField) && !hasWideBoxes) {
    // A Markdown table must have a header, so one is often left empty.
    const [first, second, third] = rows;
    const hasHeader = !first.above && second?.above === 'border' && third?.above !== 'border';
    const body = rows.slice(hasHeader && first.cells.length === 0 ? 1 : 0);
    const recut = (row: Row): Row => ({ ...row, cells: inside(fields.get(row)!).map(unquoted) });
    return body.map((row) => (hasBars(row) ? { ...recut(row), style: 'table' } : row));
  }

  // In a grid that writes its blanks out, a line of bars alone is padding.
  if (barred.some((row) => row.cells.slice(1).some(isWrittenBlank)))
    return rows.filter((row) => row.cells.length > 0);
  const boxed = (row: Row): string[] | undefined => cellsInBoxes(fields.get(row), barred.length);
  return rows.map((row) => ({ ...row, cells: boxed(row) ?? row.cells }));
}

/** Cuts each box's part of a row into equal slots, one for each cell. */
function cellsInBoxes(fields: string[] = [], height: number): string[] | undefined {
  const boxes = fields.slice(1, -1);
  const width = boxes[0]?.length;
  const sizes = SIZES.filter((size) => size / BOX_SHAPES[size].columns === boxes.length);
  // Both 4×4 and 6×6 have two boxes side by side.
  const looksLikeSix = height === 6 || (height !== 4 && (width === 3 || width > 6));
  const size = looksLikeSix ? sizes.at(-1) : sizes[0];
  if (!size || boxes.some((box) => box.length !== width)) return undefined;
  const { columns } = BOX_SHAPES[size];
  if (width < columns) return undefined;
  const step = Math.floor((width + 1) / columns);
  const margin = Math.max(0, width - step * columns);
  const slots = boxes.flatMap((box) =>
    Array.from({ length: columns }, (_, slot) =>
      box.slice(slot && margin + slot * step, margin + (slot + 1) * step).trim(),
    ),
  );
  const labels = (field: string): string[] => (field.trim() ? [field.trim()] : []);
  return [...labels(fields[0]), ...slots, ...labels(fields[fields.length - 1])];
}
