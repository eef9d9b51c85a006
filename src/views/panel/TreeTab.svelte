<script lang="ts">
  import { extent, linkHorizontal, select, zoom, zoomIdentity, type ZoomTransform } from 'd3';
  import type { Solver } from '../../algorithms/names.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { sizeOf } from '../../sudoku/board.ts';
  import { treeOf } from '../../teaching/tree.ts';
  import IconButton from '../common/IconButton.svelte';
  import { COLUMN, layOut, ROW, type PlacedNode } from './tree-layout.ts';
  import TreeMark from './TreeMark.svelte';

  let { app, solver }: { app: App; solver: Solver } = $props();

  /** On a 4×4 every branch is this short, so the whole tree is drawn. */
  const SHORT_BRANCH = 1000;
  /** A tree too large for this scale is not fitted in: the view follows the end of its path. */
  const DEEP_SCALE = 0.85;
  const [LEAST_SCALE, MOST_SCALE] = [0.08, 3];

  let svg: SVGSVGElement;
  let [width, height] = $state([0, 0]);
  let showsFuture = $state(false);
  /** `null` while the view follows the solver. */
  let panned = $state.raw<ZoomTransform | null>(null);

  const size = $derived(sizeOf(app.run.puzzle));
  let isUnfolded = $derived(size === 4);
  const nodes = $derived.by(() => {
    const { latest } = app.run.progress;
    const future = showsFuture && latest.step > app.frame.step ? latest : null;
    const unfoldUpTo = isUnfolded && size === 4 ? SHORT_BRANCH : 0;
    return layOut(treeOf(app.run.puzzle, solver, app.frame, { unfoldUpTo, future }));
  });
  const tip = $derived(nodes.findLast(({ node }) => node.state === 'path')!);

  const following = $derived.by(() => {
    const [top, bottom] = extent(nodes, ({ y }) => y) as [number, number];
    const right = Math.max(...nodes.map(({ x }) => x));
    const fit = Math.min(1.2, width / (right + 1.2 * COLUMN), height / (bottom - top + 1.4 * ROW));
    if (fit >= DEEP_SCALE || size === 4) {
      const y = Math.min(
        Math.max(0.72 * height, fit * (ROW / 2 - top)),
        height - fit * (bottom + 0.8 * ROW),
      );
      return zoomIdentity.translate((fit * COLUMN) / 2, y).scale(fit);
    }
    const [across, down] = showsFuture ? [0.5, 0.5] : [0.94, 0.85];
    const x = Math.min(COLUMN / 2, across * width - DEEP_SCALE * tip.x);
    return zoomIdentity.translate(x, down * height).scale(DEEP_SCALE);
  });
  const view = $derived(panned ?? following);

  const inSight = $derived(
    nodes.filter(({ x, y, parent = { y } }) => {
      const left = view.applyX(x);
      const [top, bottom] = extent([y, parent.y], (at) => view.applyY(at)) as [number, number];
      const margin = COLUMN * view.k;
      return left > -margin && left < width + margin && bottom > -margin && top < height + margin;
    }),
  );

  const zoomer = zoom<SVGSVGElement, unknown>()
    .scaleExtent([LEAST_SCALE, MOST_SCALE])
    .clickDistance(4)
    .on('zoom', ({ transform, sourceEvent }) => sourceEvent && (panned = transform));
  const edge = linkHorizontal<{ source: PlacedNode; target: PlacedNode }, PlacedNode>()
    .x(({ x }) => x)
    .y(({ y }) => y);

  $effect(() => void select(svg).call(zoomer).on('dblclick.zoom', null));
  // A gesture starts from whatever is on screen.
  $effect(() => void select(svg).property('__zoom', view));
  $effect(() => {
    void app.run;
    panned = null;
  });
  // A mark can leave from under the pointer without a word.
  $effect(() => {
    void app.frame;
    return () => (app.pointed = null);
  });

  function zoomBy(factor: number): void {
    const [x, y] = view.invert([width / 2, height / 2]);
    const k = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, view.k * factor));
    panned = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(k)
      .translate(-x, -y);
  }

  function panBy(share: number): void {
    panned = view.translate((share * width) / view.k, 0);
  }
</script>

<div class="tree">
  <div class="canvas" bind:clientWidth={width} bind:clientHeight={height}>
    <svg bind:this={svg} role="group" aria-label="Search tree">
      <g transform={view.toString()}>
        {#each inSight as target (target.node.step)}
          {#if target.parent}<path
              class={target.node.state}
              d={edge({ source: target.parent, target })}
            />{/if}
        {/each}
        {#each inSight as { node, x, y } (node.step)}
          <g transform="translate({x} {y})">
            <TreeMark
              {node}
              {size}
              isCurrent={node === tip.node}
              onchoose={() => app.player.seek(node.step)}
              onpoint={(cell) => (app.pointed = cell)}
            />
          </g>
        {/each}
      </g>
    </svg>
  </div>
  <div class="row tools">
    <label><input type="checkbox" bind:checked={showsFuture} /> Show the future</label>
    {#if size === 4}
      <label><input type="checkbox" bind:checked={isUnfolded} /> Unfold failed branches</label>
    {:else}
      <span class="hint">A wedge is a failed branch, with its steps</span>
    {/if}
    <div>
      {#if panned}<button class="small" onclick={() => (panned = null)}>Follow</button>{/if}
      <IconButton icon="left" label="Pan left" class="quiet small" onclick={() => panBy(0.5)} />
      <IconButton icon="right" label="Pan right" class="quiet small" onclick={() => panBy(-0.5)} />
      <IconButton icon="minus" label="Zoom out" class="quiet small" onclick={() => zoomBy(2 / 3)} />
      <IconButton icon="plus" label="Zoom in" class="quiet small" onclick={() => zoomBy(1.5)} />
    </div>
  </div>
</div>

<style>
  .tree {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .canvas {
    flex: 1;
    min-height: 0;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    cursor: grab;
    user-select: none;
  }

  path {
    fill: none;
    stroke: var(--edge);
  }

  .path {
    stroke: var(--guess);
    stroke-width: 3;
  }

  .future {
    stroke-dasharray: 3 3;
  }

  .tools {
    gap: 0 var(--space-4);
    padding: 0 var(--space-1) 0 var(--space-3);
    border-top: 1px solid var(--hairline);
    font-size: 0.875rem;
  }

  .tools label {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: 1.75rem;
  }

  .tools div {
    display: flex;
    margin-left: auto;
  }
</style>
