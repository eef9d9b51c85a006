const [LEAST, MOST] = [12, 24];

/** For the text of a drawing of this size, all in pixels. A larger drawing is for a larger room. */
export function fontSizeIn(width: number, height: number): number {
  return Math.round(Math.max(LEAST, Math.min(MOST, width / 32, 10 + height / 68)));
}
