import { least, pairs, range } from 'd3';
import { count } from '../../../sudoku/lists.ts';
import type { Point, Rect } from '../../board/geometry.ts';

/** As shares of the font's size. */
const LETTER_WIDTH = 0.56;
export const LINE_HEIGHT = 1.2;

/** Finds places in a chart for its labels, clear of its lines and of each other. */
export class LabelPlaces {
  /** Points along all that is drawn, closer together than a label is tall. */
  private readonly taken: Point[] = [];
  private readonly area: Rect;
  private readonly fontSize: number;

  constructor(area: Rect, fontSize: number, lines: Point[][]) {
    this.area = area;
    this.fontSize = fontSize;
    for (const line of lines) this.avoid(line);
  }

  /** The box for a label of these lines whose middle is nearest to a point. */
  near(wanted: Point, lines: string[]): Rect {
    const { area, fontSize } = this;
    const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH * fontSize;
    const height = lines.length * LINE_HEIGHT * fontSize;
    const places = (from: number, spare: number): number[] =>
      range(from, from + Math.max(1, spare), fontSize / 2);
    const distanceOf = ({ x, y }: Rect): number =>
      Math.hypot(x + width / 2 - wanted.x, y + height / 2 - wanted.y);
    const boxes = places(area.x, area.width - width)
      .flatMap((x) => places(area.y, area.height - height).map((y) => ({ x, y, width, height })))
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    const box = boxes.find((box) => this.hits(box) === 0) ?? least(boxes, (box) => this.hits(box))!;
    for (const y of range(box.y, box.y + height + 1, height / (2 * lines.length)))
      this.avoid([box.x, box.x + width].map((x) => ({ x, y })));
    return box;
  }

  private avoid(line: Point[]): void {
    for (const [from, to] of pairs(line)) {
      const parts = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (this.fontSize / 3)) || 1;
      for (const share of range(parts + 1).map((part) => part / parts))
        this.taken.push({
          x: from.x + share * (to.x - from.x),
          y: from.y + share * (to.y - from.y),
        });
    }
  }

  private hits({ x, y, width, height }: Rect): number {
    const margin = this.fontSize / 4;
    const isWithin = (value: number, from: number, length: number): boolean =>
      value > from - margin && value < from + length + margin;
    return count(
      this.taken,
      (point) => isWithin(point.x, x, width) && isWithin(point.y, y, height),
    );
  }
}

export function pathThrough(points: Point[]): string {
  return points.map(({ x, y }, order) => `${order === 0 ? 'M' : 'L'}${x} ${y}`).join('');
}
