import type { Selection } from 'd3';
import type { Rect } from '../../board/geometry.ts';

export type Drawing = Selection<SVGSVGElement, undefined, null, undefined>;

const CLEAR = 'rgba(0, 0, 0, 0)';
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
/** A shadow such as `inset 4px 0`, which the page uses for a bar at the start of a line. */
const BAR = /^(.+\)) ([\d.]+)px 0px 0px 0px inset$/;

interface Stroke {
  colour: string;
  width: number;
  style: string;
}

/** An element's fill, its borders and its bar. */
export function traceBox(box: Rect, style: CSSStyleDeclaration, drawing: Drawing): void {
  const { x, y, width, height } = box;
  const borders = SIDES.map((side) => borderOf(style, side));
  const hasFrame = !borders.includes(null);
  const hasFill = style.backgroundColor !== CLEAR;
  if (hasFill || hasFrame)
    drawing
      .append('rect')
      .attr('x', x)
      .attr('y', y)
      .attr('width', width)
      .attr('height', height)
      .attr('rx', Math.min(height / 2, parseFloat(style.borderTopLeftRadius)))
      .attr('fill', hasFill ? style.backgroundColor : 'none')
      .attr('stroke', hasFrame ? style.borderTopColor : 'none');
  if (hasFrame) return;

  for (const [order, border] of borders.entries())
    if (border) drawLine(sideOf(box, SIDES[order], border.width), border, drawing);
  const [, colour, barWidth] = BAR.exec(style.boxShadow) ?? [];
  const bar = { colour, width: Number(barWidth), style: 'solid' };
  if (colour) drawLine(sideOf(box, 'left', bar.width), bar, drawing);
}

export function drawLine(path: string, { colour, width, style }: Stroke, drawing: Drawing): void {
  const dashes = { dotted: `${width} ${width}`, dashed: `${3 * width} ${2 * width}` }[style];
  drawing
    .append('path')
    .attr('d', path)
    .attr('fill', 'none')
    .attr('stroke', colour)
    .attr('stroke-width', width)
    .attr('stroke-dasharray', dashes ?? null);
}

function borderOf(style: CSSStyleDeclaration, side: string): Stroke | null {
  const read = (part: string): string => style.getPropertyValue(`border-${side}-${part}`);
  const border = { colour: read('color'), width: parseFloat(read('width')), style: read('style') };
  return border.width > 0 && border.colour !== CLEAR ? border : null;
}

/** The middle of a line of some thickness, just inside one side of a box. */
function sideOf(
  { x, y, width, height }: Rect,
  side: (typeof SIDES)[number],
  thickness: number,
): string {
  const inset = thickness / 2;
  return {
    top: `M${x} ${y + inset}h${width}`,
    right: `M${x + width - inset} ${y}v${height}`,
    bottom: `M${x} ${y + height - inset}h${width}`,
    left: `M${x + inset} ${y}v${height}`,
  }[side];
}
