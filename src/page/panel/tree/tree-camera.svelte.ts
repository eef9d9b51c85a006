import { extent, select, zoom, zoomIdentity, type ZoomTransform } from 'd3';
import { COLUMN, ROW, type PlacedNode } from './tree-layout.ts';

export interface Sight {
  nodes: PlacedNode[];
  /** The end of the current path. */
  tip: PlacedNode;
  width: number;
  height: number;
  /** Whether the whole tree is shown, however small that makes it. */
  showsAll: boolean;
  showsFuture: boolean;
}

/** A tree too large for this scale is not fitted in: the view follows the end of its path. */
const DEEP_SCALE = 0.75;
const [LEAST_SCALE, MOST_SCALE] = [0.08, 3];

/** Which part of the tree is in sight. It follows the solver until the user pans. */
export class TreeCamera {
  private panned = $state.raw<ZoomTransform | null>(null);
  /** The scale that the user has asked for while following. */
  private scale = $state<number | null>(null);
  private readonly subject: () => Sight;

  constructor(subject: () => Sight) {
    this.subject = subject;
  }

  get view(): ZoomTransform {
    return this.panned ?? following(this.subject(), this.scale);
  }

  get isMoved(): boolean {
    return this.panned !== null || this.scale !== null;
  }

  inSight(): PlacedNode[] {
    const [{ nodes, width, height }, { view }] = [this.subject(), this];
    const margin = COLUMN * view.k;
    return nodes.filter(({ x, y, parent = { y } }) => {
      const left = view.applyX(x);
      const [top, bottom] = [Math.min(y, parent.y), Math.max(y, parent.y)].map((at) =>
        view.applyY(at),
      );
      return left > -margin && left < width + margin && bottom > -margin && top < height + margin;
    });
  }

  follow(): void {
    this.panned = this.scale = null;
  }

  /** About the path, which is a level line, so that it stays in sight. */
  zoomBy(factor: number): void {
    const [{ width }, { view }] = [this.subject(), this];
    const k = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, view.k * factor));
    if (this.panned)
      this.panned = zoomIdentity
        .translate(width / 2 - k * view.invertX(width / 2), view.y)
        .scale(k);
    else this.scale = k;
  }

  panBy(share: number): void {
    const { view } = this;
    this.panned = view.translate((share * this.subject().width) / view.k, 0);
  }

  /** An attachment that lets drags, the wheel and pinches move the camera. */
  readonly gestures = (svg: SVGSVGElement): void => {
    const zoomer = zoom<SVGSVGElement, unknown>()
      .scaleExtent([LEAST_SCALE, MOST_SCALE])
      .clickDistance(4)
      .on('zoom', ({ transform, sourceEvent }) => sourceEvent && (this.panned = transform));
    select(svg).call(zoomer).on('dblclick.zoom', null);
    // A gesture starts from whatever is on screen.
    $effect(() => void select(svg).property('__zoom', this.view));
  };
}

function following(subject: Sight, scale: number | null): ZoomTransform {
  const { nodes, tip, width, height, showsAll, showsFuture } = subject;
  const [top, bottom] = extent(nodes, ({ y }) => y) as [number, number];
  const right = Math.max(...nodes.map(({ x }) => x));
  const fit = Math.min(1.2, width / (right + 1.2 * COLUMN), height / (bottom - top + 1.4 * ROW));
  const k = scale ?? (showsAll ? fit : Math.max(fit, DEEP_SCALE));
  if (k <= fit) {
    const y = Math.min(
      Math.max(0.72 * height, k * (ROW / 2 - top)),
      height - k * (bottom + 0.8 * ROW),
    );
    return zoomIdentity.translate((k * COLUMN) / 2, y).scale(k);
  }
  const [x, y] = showsFuture
    ? [width / 2, height / 2]
    : [width - 0.7 * k * COLUMN, height - 0.8 * k * ROW];
  return zoomIdentity.translate(Math.min((k * COLUMN) / 2, x - k * tip.x), y).scale(k);
}
