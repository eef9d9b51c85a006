import { create } from 'd3';
import { styledCopy } from '../../common/picture.ts';
import { traceBox, type Drawing } from './trace-box.ts';
import { traceAdded, traceWords, type Decoration } from './trace-text.ts';

const LEFT_OUT = '.visually-hidden, .tools, .foot:has(button), select';

/** The open panel, redrawn in the light theme as plain SVG. Slide programs do not show HTML in a picture. */
export function tracePanel(panel: HTMLElement): SVGSVGElement {
  const repaint = (): void =>
    panel
      .querySelectorAll('canvas')
      .forEach((canvas) => canvas.dispatchEvent(new Event('repaint')));
  const { x, y, width, height } = panel.getBoundingClientRect();
  const drawing = create('svg')
    .attr('viewBox', `0 0 ${width} ${height}`)
    .attr('preserveAspectRatio', 'xMinYMin meet');
  panel.dataset.theme = 'light';
  repaint();
  trace(
    panel,
    drawing
      .append('svg')
      .attr('width', width)
      .attr('height', height)
      .attr('viewBox', `${x} ${y} ${width} ${height}`),
  );
  delete panel.dataset.theme;
  repaint();
  return drawing.node()!;
}

/** A line through or under an element's text also goes through that of the elements in it. */
function trace(element: Element, drawing: Drawing, inherited: Decoration | null = null): void {
  const style = getComputedStyle(element);
  if (style.display === 'none' || element.matches(LEFT_OUT)) return;
  const box = element.getBoundingClientRect();
  const { x, y, width, height } = box;
  const add = (node: Element): Drawing =>
    drawing
      .append(() => node as SVGSVGElement)
      .attr('x', x)
      .attr('y', y)
      .attr('width', width)
      .attr('height', height);
  const make = (name: string): Element => create(`svg:${name}`).node()!;

  if (element instanceof SVGSVGElement) {
    add(styledCopy(element));
    return;
  }
  if (element instanceof HTMLCanvasElement) {
    add(make('image')).attr('href', element.toDataURL());
    return;
  }
  traceBox(box, style, drawing);

  const inside =
    style.overflow === 'visible' && style.contain === 'none'
      ? drawing
      : add(make('svg')).attr('viewBox', `${x} ${y} ${width} ${height}`);
  const decoration = style.textDecorationLine === 'none' ? inherited : style;
  for (const child of element.childNodes) {
    if (child instanceof Element) trace(child, inside, decoration);
    else if (child instanceof Text) traceWords(child, style, decoration, inside);
  }
  traceAdded(element, inside);
}
