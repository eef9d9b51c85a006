<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { Board } from '../../../search/problem.ts';
  import type { Terms } from '../../../search/terms.ts';
  import { counted, number, type Fate } from '../../../search/words.ts';
  import { roving } from '../../common/roving.ts';
  import { ATTEMPT_TONES } from '../../board/attempts.ts';
  import { edgeAlong, edgeBetween, type Drawing, type Fold } from './drawing.ts';
  import NodeMark from './NodeMark.svelte';
  import { describeNode, notesOf } from './tree-words.ts';
  import type { TreeNode } from './tree.ts';
  import { keyed } from '../../common/keyed.ts';

  interface Props {
    drawing: Drawing;
    puzzle: Board;
    terms: Terms;
    fate: Fate;
    fontSize: number;
    /** The node that this step is about. */
    current: TreeNode | undefined;
    stepsSoFar: number;
    isSolved: boolean;
    isHurried: boolean;
    picture: Snippet<[Board]>;
    onseek: (step: number) => void;
    onpoint: (cell: number | null) => void;
  }

  let {
    drawing,
    puzzle,
    terms,
    fate,
    fontSize,
    current,
    stepsSoFar,
    isSolved,
    isHurried,
    picture,
    onseek,
    onpoint,
  }: Props = $props();

  const GLIDE_MS = 250;
  /** The width of a letter of a note, as a share of the font's size. */
  const NOTE_LETTER = 0.46;

  const { root, forks, folds, rows, rowHeight, radius, hasBoards, column = 0 } = $derived(drawing);
  const duration = $derived(isHurried || prefersReducedMotion.current ? 0 : GLIDE_MS);
  const noted = $derived(forks.at(-1)?.fork);
  const noteLetters = $derived(column / (NOTE_LETTER * fontSize));

  /** Svelte's own asks each element for its style, which makes the browser work it out every time. */
  const fade: (element: Element) => TransitionConfig = () => ({
    duration,
    css: (share) => `opacity: ${share}`,
  });
  const toneOf = ({ state }: TreeNode): string =>
    isSolved && state === 'standing' ? 'solved' : ATTEMPT_TONES[state];
  const stepOf = ({ forks }: Fold): number => forks.at(-1)!.nodes.find(({ below }) => below)!.step!;

  /** An edge ends at the top of its node. */
  function edgeTo({ guess }: TreeNode, x: number): string {
    const above = guess ? radius : 0.7 * fontSize;
    const end = { x, y: rowHeight - above };
    return column
      ? edgeAlong(0.63 * rowHeight, end)
      : edgeBetween({ x: 0, y: hasBoards ? 0.8 * radius : 0 }, end);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
<svg
  role="group"
  aria-label="Search tree"
  font-size={fontSize}
  style:--glide="{duration}ms"
  {@attach roving}
>
  {#each keyed(rows, ({ id }) => id) as [key, { name, y }] (key)}
    <g class="glides" transform="translate(0 {y})" transition:fade aria-hidden="true">
      <text class="name" x="0.7em" dy="0.35em">{name}</text>
    </g>
  {/each}
  <!-- All the edges come first, so that none crosses a node. -->
  {#each keyed(forks, ({ fork }) => fork.id) as [key, { fork, x, y, offsets }] (key)}
    <g class="glides" transform="translate({x} {y})" transition:fade>
      {#each fork.nodes as node, order}
        {#if node.state !== 'untried' || !column}
          <path
            class={['edge', toneOf(node), node.state]}
            pathLength="1"
            d={edgeTo(node, offsets[order])}
          />
        {/if}
      {/each}
    </g>
  {/each}
  {#each folds as fold}
    {const calls = $derived(counted(fold.forks.length, 'call'))}
    <g
      role="button"
      tabindex="-1"
      class={isSolved ? 'solved' : 'guess'}
      onclick={() => onseek(stepOf(fold))}
    >
      <title>{calls}, folded: go to step {number(stepOf(fold))}</title>
      <path class="fold" d={edgeBetween(fold.from, fold.to)} />
      <circle cx={fold.to.x} cy={fold.to.y} r="4" />
      <text class="name folded" x="0.85em" y={fold.to.y} dy="0.3em">+{calls}</text>
    </g>
  {/each}
  <g
    role="button"
    tabindex="0"
    class={isSolved ? 'solved' : 'guess'}
    transform="translate({root.x} {root.y})"
    onclick={() => onseek(0)}
  >
    <title>The start: go to step 0</title>
    {#if hasBoards}
      <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx="4" />
      <g transform="translate({-radius} {-radius}) scale({2 * radius})">
        {@render picture(puzzle)}
      </g>
    {:else}
      <circle r="0.42em" />
    {/if}
  </g>
  {#each keyed(forks, ({ fork }) => fork.id) as [key, { fork, x, y, offsets }] (key)}
    <g class="glides" transform="translate({x} {y + rowHeight})" transition:fade>
      {#each fork.nodes as node, order}
        {const { step, state } = $derived(node)}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is a button whenever it has an index) -->
        <g
          role={step === undefined ? undefined : 'button'}
          tabindex={step === undefined ? undefined : -1}
          aria-hidden={step === undefined}
          class={toneOf(node)}
          data-state={state}
          transform="translate({offsets[order]} 0)"
          onclick={() => step !== undefined && onseek(step)}
          onpointerenter={() => onpoint(fork.cell)}
          onpointerleave={() => onpoint(null)}
        >
          {#if step !== undefined}
            <title>{describeNode(node, fork.cell, terms, fate)}: go to step {number(step)}</title>
          {/if}
          <NodeMark
            {node}
            {drawing}
            {picture}
            {stepsSoFar}
            symbol={terms.symbol(node.digit)}
            isCurrent={node === current}
            notes={fork === noted ? notesOf(node, terms, noteLetters) : []}
          />
        </g>
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    text-anchor: middle;
    user-select: none;
  }

  .glides {
    transition: transform var(--glide) ease-out;
  }

  [role='button'] {
    cursor: pointer;
  }

  .name {
    fill: var(--muted);
    text-anchor: start;
  }

  .folded {
    font-size: 0.8em;
    font-style: italic;
  }

  path {
    fill: none;
    stroke: var(--tone);
  }

  .edge {
    stroke-dasharray: 1;
    stroke-width: 1.5;
    animation: grow var(--glide) ease-out;
  }

  .edge.refused {
    stroke-opacity: 0.5;
    stroke-width: 1;
  }

  .edge.untried {
    stroke: var(--hairline);
    stroke-width: 1;
  }

  .edge.standing,
  .fold {
    stroke-width: 3;
  }

  .fold {
    stroke-dasharray: 1 6;
    stroke-linecap: round;
  }

  circle {
    fill: var(--tone);
  }

  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-width: 2.5;
  }

  @keyframes grow {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
