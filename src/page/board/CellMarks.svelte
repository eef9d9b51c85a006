<script lang="ts">
  import type { Snippet } from 'svelte';
  import { EMPTY, symbolOf } from '../../sudoku/board.ts';
  import type { Focus, Scene } from '../core/scene.ts';
  import type { Geometry } from './geometry.ts';

  interface Props {
    geometry: Geometry;
    scene: Scene;
    /** Draws a digit about the origin, for a problem whose digits are not shown as figures. */
    sign?: Snippet<[digit: number]>;
  }

  let { geometry, scene, sign = figure }: Props = $props();

  const TONES: Record<Focus['state'], string> = {
    selected: 'guess',
    asked: 'guess',
    trying: 'guess',
    placed: 'guess',
    refused: 'fail',
    'dead-end': 'undo',
    finished: 'solved',
    undone: 'undo',
  };

  const {
    focus,
    conflicts = [],
    clashes = [],
    pointed = [],
    leftBehind = [],
    failed,
    missed,
    own,
  } = $derived(scene);
  const { cellSide } = $derived(geometry);
  const rx = $derived(cellSide / 8);
</script>

{#snippet figure(digit: number)}<text dy="0.35em">{symbolOf(digit)}</text>{/snippet}

<g stroke-width={Math.min(4, cellSide / 16)}>
  {#each pointed as cell}
    <rect class="own tile" data-pointed={cell} {...geometry.cell(cell, 0.06)} {rx} />
  {/each}

  {#each leftBehind as cell}
    <rect class="undo tile left-behind" data-left-behind={cell} {...geometry.cell(cell, 0.06)} />
  {/each}

  {#if own !== undefined}
    <rect class="own tile" {...geometry.cell(own, 0.09)} rx={cellSide / 2} />
  {/if}

  {#each new Set([...clashes, ...conflicts]) as cell}
    <rect class="fail tile" data-clash={cell} {...geometry.cell(cell, 0.09)} rx={cellSide / 2} />
  {/each}

  {#if missed}
    <g class="solved missed" data-missed={missed.cell}>
      <rect class="tile" {...geometry.cell(missed.cell, 0.09)} rx={cellSide / 2} />
      <text {...geometry.centre(missed.cell)} dy="0.35em">{symbolOf(missed.digit)}</text>
    </g>
  {/if}

  {#if focus}
    {const { cell, digit, state, outlook, from, hasSolution } = $derived(focus)}
    {const tone = $derived(hasSolution ? 'solved' : TONES[state])}
    {const centre = $derived(geometry.centre(cell))}
    <!-- A new element for each state, so that an animation is replaced and never waits its turn. -->
    {#key `${cell} ${state}`}
      <g
        class={[outlook ?? tone, state, { filled: scene.board[cell] !== EMPTY }]}
        data-focus={state}
      >
        <rect
          class="tile"
          {...geometry.cell(cell, 0.08)}
          rx={outlook === 'completes' ? cellSide / 2 : rx}
        />
        {#if state === 'dead-end'}
          <path class="bold" d={geometry.cross(cell, 0.3)} />
        {:else if state === 'asked'}
          <text {...centre} dy="0.35em">?</text>
        {:else if digit && scene.board[cell] === EMPTY}
          <g class="sign" transform="translate({centre.x} {centre.y})">{@render sign(digit)}</g>
        {:else if digit && scene.board[cell] !== digit}
          <!-- A broken solver checks a digit in a cell that still holds another. -->
          {const corner = $derived({
            x: centre.x + 0.34 * cellSide,
            y: centre.y - 0.34 * cellSide,
          })}
          <circle class="badge" cx={corner.x} cy={corner.y} r={0.24 * cellSide} />
          <g class="sign over" transform="translate({corner.x} {corner.y})">
            {@render sign(digit)}
          </g>
        {/if}
        {#if state === 'undone'}
          <path
            d="M{centre.x - 0.3 * cellSide} {centre.y + 0.2 * cellSide}l{0.6 * cellSide} {-0.4 *
              cellSide}"
          />
        {/if}
      </g>
      {#if from !== undefined}
        {const start = $derived(geometry.centre(from))}
        <rect
          class={['carry', tone]}
          data-from={from}
          {...geometry.cell(cell, 0.08)}
          {rx}
          style:--x="{start.x - centre.x}px"
          style:--y="{start.y - centre.y}px"
        />
      {/if}
    {/key}

    {#each conflicts as other}
      <path class="fail" d={geometry.link(cell, other).d} />
    {/each}

    {#if failed !== undefined}
      {const { d, tip, degrees } = $derived(geometry.link(failed, cell))}
      <path class="undo" d={geometry.cross(failed, 0.36)} />
      <g class="undo">
        <path {d} />
        <path
          class="head"
          d="M0 0l{-cellSide / 6} {-cellSide / 11}v{cellSide / 5.5}z"
          transform="translate({tip.x} {tip.y}) rotate({degrees})"
        />
      </g>
    {/if}
  {/if}
</g>

<style>
  .tile {
    fill: var(--tone-fill);
    stroke: var(--tone);
  }

  :is(.trying, .refused, .undone, .missed) .tile {
    fill: var(--card);
    stroke-dasharray: 7 5;
  }

  :is(.doomed, .completes).trying .tile {
    fill: var(--tone);
    stroke-dasharray: none;
  }

  :is(.doomed, .completes) .sign {
    fill: var(--card);
    font-weight: 700;
  }

  .left-behind {
    stroke-dasharray: 2 5;
  }

  /* A digit that is left behind must still be read under its cross. */
  .filled .bold {
    stroke: var(--tone);
    stroke-width: 0.05em;
  }

  .dead-end:not(.filled) .tile {
    fill: var(--tone);
  }

  .selected .tile {
    fill: none;
  }

  path {
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* A piece has no italics to show that it is not on the board. */
  :is(.trying, .refused, .undone):not(.doomed, .completes) .sign > :global(path) {
    fill-opacity: 0.55;
  }

  .sign.over {
    fill: var(--card);
    font-size: 0.68em;
    font-weight: 700;
  }

  .badge,
  .head {
    fill: var(--tone);
  }

  .bold {
    stroke: var(--card);
    stroke-width: 0.15em;
  }

  .sign,
  :not(.sign) > text {
    fill: var(--tone);
    font-style: italic;
  }

  [data-focus] {
    transform-box: fill-box;
    transform-origin: center;
    /* Rewinding sets this to nothing: these are the solver's own acts, seen going forwards. */
    animation-duration: var(--act-duration, 0s);
    animation-timing-function: ease-out;
  }

  /* It carries the eye from the caller to the call, or back, and is then gone. */
  .carry {
    fill: var(--tone);
    fill-opacity: 0;
    animation: carry var(--act-duration, 0s) ease-in-out;
  }

  .placed {
    animation-name: stamp;
  }

  .dead-end {
    animation-name: shake;
  }

  .undone {
    animation-name: rub-out;
  }

  @keyframes carry {
    from {
      fill-opacity: 0.45;
      translate: var(--x) var(--y);
    }
    85% {
      fill-opacity: 0.35;
      translate: 0 0;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }

  @keyframes shake {
    25% {
      translate: -10%;
    }
    65% {
      translate: 10%;
    }
  }

  @keyframes rub-out {
    50% {
      rotate: -18deg;
      scale: 0.7;
    }
  }
</style>
