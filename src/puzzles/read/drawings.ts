import { SIZES } from '../../sudoku/board.ts';
import { BOX_SHAPES } from '../../sudoku/units.ts';
import { count } from '../lists.ts';
import { usualWidth, type Row } from './rows.ts';
import { isWrittenBlank, unquoted } from './symbols.ts';

/** A line that can only be a border. One of dashes alone may also be an empty row. */
export function isBorder(text: string): boolean {
  if (!/^[\s+=~:.'`|*_/\\-]+$/.test(text)) return false;
  const kinds = new Set(text.replace(/[\s|]/g, ''));
  if (kinds.has('.')) return /--|==|__/.test(text);
  return (
    kinds.size > 1 ||
    /[+=~:]/.test(text) ||
    (kinds.size === 1 && text.replace(/[\s|]/g, '').length > 16)
  );
}

/** Drops the lines of dashes, stars or underscores, unless that is how this grid writes a blank. */
export function dropRules(rows: Row[]): Row[] {
  const isRule = (row: Row): boolean =>
    row.style !== 'list' && /^[\s|]*[-_*][-_*\s|]*$/.test(row.text);
  if (!rows.some(isRule)) return rows;
  const others = rows.filter((row) => !isRule(row));
  if (others.length === 0) return rows.length === usualWidth(rows) ? rows : [];

  const width = usualWidth(others);
  const blanks = new Set(others.flatMap((row) => row.cells.filter(isWrittenBlank)));
  const isSpaced = (row: Row): boolean => /[^\s|]\s+[^\s|]|\|\s/.test(row.text.trim());
  const styles = new Set(others.map(isSpaced));
  const mayBeRow = (row: Row): boolean =>
    row.cells.length === width &&
    styles.has(isSpaced(row)) &&
    (blanks.has(row.cells[0]) ||
      (blanks.size === 0 &&
        others.length < width &&
        others.every((row) => row.cells.length === width && !row.cells.includes(''))));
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
export function findSpaceBlanks(rows: Row[]): Row[] {
  const hasBars = (row: Row): boolean => row.style !== 'list' && row.text.includes('|');
  const barred = rows.filter(hasBars);
  if (barred.length === 0) return rows;
  const fields = new Map(barred.map((row) => [row, fieldsOf(row.text)]));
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
  const isTable = all.every(hasCellPerField) && !hasWideBoxes;
  if (isTable) {
    // A Markdown table must have a header, so one is often left empty.
    const [first, second, third] = rows;
    const hasHeader = !first.above && second?.above === 'border' && third?.above !== 'border';
    return rows
      .slice(hasHeader && first.cells.length === 0 ? 1 : 0)
      .map((row) =>
        fields.has(row)
          ? { ...row, style: 'sheet', cells: inside(fields.get(row)!).map(unquoted) }
          : row,
      );
  }

  // In a grid that writes its blanks out, a line of bars alone is padding.
  if (barred.some((row) => row.cells.slice(1).some(isWrittenBlank)))
    return rows.filter((row) => row.cells.length > 0);
  return rows.map((row) => ({
    ...row,
    cells: (fields.has(row) && cellsInBoxes(fields.get(row)!, barred.length)) || row.cells,
  }));
}

function fieldsOf(text: string): string[] {
  // Among padded cells, two bars together are one thick border rather than an empty cell.
  return text.trim().split(/\|\s|\s\|/.test(text.trim()) ? /\|+/ : '|');
}

/** Cuts each box's part of a row into equal slots, one for each cell. */
function cellsInBoxes(fields: string[], height: number): string[] | undefined {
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
