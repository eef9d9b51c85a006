import type { Terms } from '../../../search/terms.ts';
import { counted, type Fate } from '../../../search/words.ts';
import type { Palette, Pen } from '../../common/palette.ts';
import type { ChartLayout } from './chart-layout.ts';
import { costOf, stepsOf, type Bar } from './whole-search.ts';

export interface Chart {
  layout: ChartLayout;
  terms: Terms;
  fate: Fate;
  /** The cell of each row, if the strategy has one for each. Otherwise the bars name theirs. */
  cells: readonly number[] | null;
}

/** As a share of the font's size. Measuring each label would be slow. */
const LETTER_WIDTH = 0.58;

export function paintRowNames(pen: Pen, { layout, terms, cells }: Chart, palette: Palette): void {
  const { tops, left } = layout;
  const { fontSize } = layout.size;
  Object.assign(pen, {
    font: `${fontSize}px ${palette.font}`,
    fillStyle: palette.muted,
    textAlign: 'right',
    textBaseline: 'middle',
  });
  let free = fontSize / 2;
  for (let depth = 0; depth < tops.length - 1; depth++) {
    const middle = (tops[depth] + tops[depth + 1]) / 2;
    const nextNamed =
      tops.find((_, later) => later > depth && layout.hasRoomForText(later)) ??
      tops[tops.length - 1];
    const fits = middle > free && middle < nextNamed - fontSize;
    if (!layout.hasRoomForText(depth) && !fits) continue;
    pen.fillText(
      cells ? terms.cellName(cells[depth]) : String(depth + 1),
      left - fontSize / 2,
      middle,
      left - fontSize,
    );
    free = middle + 3 * fontSize;
  }
}

/** The last guesses of a solution are too short to have bars, so a line shows that it reached the bottom. */
export function paintSolutions(
  pen: Pen,
  { layout }: Chart,
  steps: readonly number[],
  palette: Palette,
): void {
  pen.fillStyle = palette.solved;
  for (const step of steps)
    pen.fillRect(layout.x(step) - 1, 0, 1, layout.tops[layout.tops.length - 1]);
}

export function paintBars(pen: Pen, chart: Chart, bars: readonly Bar[], palette: Palette): void {
  const { layout } = chart;
  const { fontSize } = layout.size;
  const fills = { failed: palette['undo-bar'], standing: palette.guess, solution: palette.solved };
  Object.assign(pen, {
    textAlign: 'left',
    textBaseline: 'middle',
  });
  for (const bar of bars) {
    if (bar.end < layout.span.from || bar.placedAt > layout.span.to) continue;
    const { x, y, width, height } = layout.rectOf(bar);
    const isFailed = bar.state === 'failed';
    pen.fillStyle = fills[bar.state];
    pen.fillRect(
      x,
      y,
      isFailed ? Math.max(0.75, width - Math.min(1.5, width / 4)) : Math.max(2, width),
      height - Math.min(1.5, height / 5),
    );
    if (width < fontSize || !layout.hasRoomForText(bar.depth)) continue;
    const widthOf = (text: string): number => text.length * LETTER_WIDTH * fontSize;
    const [name, cost] =
      labelsOf(bar, chart).find((label) => widthOf(label.join(' ')) + fontSize / 3 < width) ?? [];
    if (!name) continue;
    const left = x + Math.min(fontSize / 2, (width - widthOf(name)) / 2);
    pen.fillStyle = isFailed ? palette.ink : palette.card;
    pen.font = `bold ${fontSize}px ${palette.font}`;
    pen.fillText(name, left, y + height / 2);
    pen.font = `${fontSize}px ${palette.font}`;
    if (cost) pen.fillText(cost, left + widthOf(name) + fontSize / 2, y + height / 2);
  }
}

/** Longest first. */
function labelsOf(bar: Bar, { terms, cells, fate }: Chart): [name: string, cost?: string][] {
  const digit = terms.symbol(bar.digit);
  const name = cells ? digit : terms.guessName(bar.cell, bar.digit);
  return [
    [`${name}:`, costOf(bar, fate)],
    [`${name}:`, counted(stepsOf(bar), 'step')],
    [name],
    [digit],
  ];
}
