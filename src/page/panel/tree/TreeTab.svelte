<script lang="ts">
  import { sizeOf } from '../../../sudoku/board.ts';
  import IconButton from '../../common/IconButton.svelte';
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';
  import type { TabProps } from '../../shell/part-props.ts';
  import { TreeCamera } from './tree-camera.svelte.ts';
  import { layOut, type PlacedNode } from './tree-layout.ts';
  import { idOf, treeOf } from './tree.ts';
  import TreeMark from './TreeMark.svelte';

  let { app, frame, onpoint }: TabProps = $props();

  const { remote } = $derived(app.cursor);

  /** A 4×4's failed branches are drawn in full as far as this, which is nearly always its whole run. */
  const UNFOLDED_STEPS = 2000;

  let [width, height] = $state([0, 0]);
  let showsFuture = $state(false);

  const size = $derived(sizeOf(frame.board));
  let isUnfolded = $derived(size === 4);
  const to = $derived(Math.min(UNFOLDED_STEPS, remote.progress.steps));
  const early = latestAnswer(
    () => (isUnfolded ? to : null),
    async (to) => ({ to, branches: await remote.hosted.branches({ from: 0, to, detail: 1 }) }),
  );
  const nodes = $derived.by(() => {
    const { latest } = remote.progress;
    const future = showsFuture && latest.step > frame.step ? latest : null;
    return layOut(treeOf(frame, { unfolded: (isUnfolded && early()) || null, future }), size === 4);
  });
  const tip = $derived(nodes.findLast(({ node }) => node.state === 'path')!);
  const camera = new TreeCamera(() => ({
    nodes,
    tip,
    width,
    height,
    showsAll: size === 4,
    showsFuture,
  }));
  const inSight = $derived(camera.inSight());

  function edge(from: PlacedNode, to: PlacedNode): string {
    const middle = (from.x + to.x) / 2;
    return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
  }
</script>

<div class="canvas" bind:clientWidth={width} bind:clientHeight={height}>
  <svg {@attach camera.gestures} role="group" aria-label="Search tree">
    <g transform={camera.view.toString()}>
      {#each inSight as target (idOf(target.node))}
        {#if target.parent}<path class={target.node.state} d={edge(target.parent, target)} />{/if}
      {/each}
      {#each inSight as { node, x, y, isMinor } (idOf(node))}
        <g transform="translate({x} {y})">
          <TreeMark
            {node}
            {size}
            {isMinor}
            isCurrent={node === tip.node}
            onchoose={() => app.player.seek(node.step)}
            {onpoint}
          />
        </g>
      {/each}
    </g>
  </svg>
</div>
<div class="row tools tab-foot">
  <label><input type="checkbox" bind:checked={showsFuture} /> Show the future</label>
  {#if size === 4}
    <label><input type="checkbox" bind:checked={isUnfolded} /> Unfold failed branches</label>
  {:else}
    <span class="hint">A wedge is a failed branch, with its steps</span>
  {/if}
  <div data-repeats>
    {#if camera.isMoved}<button class="small" onclick={() => camera.follow()}>Follow</button>{/if}
    <IconButton
      icon="left"
      label="Pan left"
      class="quiet small"
      onclick={() => camera.panBy(0.5)}
    />
    <IconButton
      icon="right"
      label="Pan right"
      class="quiet small"
      onclick={() => camera.panBy(-0.5)}
    />
    <IconButton
      icon="minus"
      label="Zoom out"
      class="quiet small"
      onclick={() => camera.zoomBy(2 / 3)}
    />
    <IconButton
      icon="plus"
      label="Zoom in"
      class="quiet small"
      onclick={() => camera.zoomBy(1.5)}
    />
  </div>
</div>

<style>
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

  .tools div {
    margin-left: auto;
  }
</style>
