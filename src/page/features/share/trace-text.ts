import type { Rect } from '../../board/geometry.ts';
import { drawLine, type Drawing } from './trace-box.ts';

export type Decoration = Pick<
  CSSStyleDeclaration,
  'textDecorationLine' | 'textDecorationStyle' | 'textDecorationColor' | 'textDecorationThickness'
>;

/** How far down its box a text's baseline is. */
const BASELINE = 0.79;
const WAVE = 3;

/** Word by word, each where the browser has put it. */
export function traceWords(
  text: Text,
  style: CSSStyleDeclaration,
  decoration: Decoration | null,
  drawing: Drawing,
): void {
  const range = new Range();
  for (const { 0: word, index } of text.data.matchAll(/[^\s-]+-?|-/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const box = range.getBoundingClientRect();
    if (box.width > 0) write(word, box, style, drawing);
  }
  if (!decoration) return;
  range.selectNodeContents(text);
  for (const box of range.getClientRects()) decorate(box, decoration, drawing);
}

/** The words that a style sheet adds to a line of code: its number before it, and its note after. */
export function traceAdded(element: Element, drawing: Drawing): void {
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(element, pseudo);
    const words = /^"(.+)"$/s.exec(style.content)?.[1].replace(/\\(.)/g, '$1');
    if (!words) continue;
    const range = new Range();
    range.selectNodeContents(element);
    const rects = [...range.getClientRects()];
    const whole = element.getBoundingClientRect();
    const { y, height, right } = rects.at(pseudo === '::before' ? 0 : -1) ?? whole;
    const hasWrapped = pseudo === '::after' && whole.bottom - y > 1.7 * height;
    const left = pseudo === '::before' || hasWrapped ? whole.x : right;
    const x = left + parseFloat(style.marginLeft);
    write(words, { x, y: hasWrapped ? whole.bottom - height : y, height }, style, drawing);
  }
}

function write(
  words: string,
  { x, y, height }: Omit<Rect, 'width'>,
  style: CSSStyleDeclaration,
  drawing: Drawing,
): void {
  const label = drawing
    .append('text')
    .text(words)
    .attr('x', x)
    .attr('y', y + BASELINE * height)
    .attr('fill', style.color);
  for (const name of ['font-family', 'font-size', 'font-style', 'font-weight'])
    label.attr(name, style.getPropertyValue(name));
}

/** It is drawn as a line of its own, which every slide program shows. */
function decorate({ x, y, width, height }: Rect, decoration: Decoration, drawing: Drawing): void {
  const { textDecorationLine: line, textDecorationStyle: style } = decoration;
  const level = y + height * (line === 'line-through' ? 0.55 : 0.92);
  const waves = Math.round(width / (2 * WAVE));
  const along = style === 'wavy' ? `l${WAVE} -2l${WAVE} 2`.repeat(waves) : `h${width}`;
  const thickness = parseFloat(decoration.textDecorationThickness) || 1;
  const stroke = { colour: decoration.textDecorationColor, width: thickness, style };
  drawLine(`M${x} ${level}${along}`, stroke, drawing);
}
