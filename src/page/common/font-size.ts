/** In rem, which grows with the screen. */
const LEAST = 0.75;
const BASE = 0.65;
const MOST = 1.5;

export function remsInPixels(rems: number): number {
  return rems * parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** For the text of a drawing of this size, all in pixels. A larger drawing has larger text. */
export function fontSizeIn(width: number, height: number): number {
  const rem = remsInPixels(1);
  return Math.round(
    Math.max(LEAST * rem, Math.min(MOST * rem, width / 32, BASE * rem + height / 68)),
  );
}
