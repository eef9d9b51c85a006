<script lang="ts">
  import { range } from 'd3';
  import { SHADES } from '../../teaching/at-speed.ts';
  import type { Geometry } from './geometry.ts';

  let { geometry, shades, front }: { geometry: Geometry; shades: number[]; front?: number } =
    $props();

  /** A guess this deep that leaves the board is a retreat worth feeling. */
  const DEEP = 2;

  const squares = $derived(
    range(geometry.size ** 2).map((cell) => {
      const { x, y, width } = geometry.cell(cell);
      return `M${x} ${y}h${width}v${width}h${-width}z`;
    }),
  );
  const outlineOf = (test: (cell: number) => boolean): string =>
    squares.filter((_, cell) => test(cell)).join('');

  let before: number[] = [];
  let washes = $state.raw<{ d: string }[]>([]);

  $effect.pre(() => {
    const [was, is] = [before, shades];
    before = is;
    const isLost = (cell: number): boolean => was[cell] > 0 && is[cell] === 0;
    if (was.some((shade, cell) => shade >= DEEP && isLost(cell)))
      washes = [{ d: outlineOf(isLost) }];
  });
</script>

{#each range(1, SHADES + 1) as shade (shade)}
  <path
    class="shade"
    data-shade={shade}
    d={outlineOf((cell) => shades[cell] === shade)}
    fill-opacity={(shade / SHADES) ** 1.2}
  />
{/each}
{#each washes as wash (wash)}<path class="wash" data-retreat d={wash.d} />{/each}
{#if front !== undefined}
  {const { x, y, width } = $derived(geometry.cell(front, 0.08))}
  <rect
    data-front={front}
    {x}
    {y}
    {width}
    height={width}
    rx={width / 7}
    stroke-width={Math.min(4, width / 14)}
  />
{/if}

<style>
  .shade {
    fill: var(--guess-deep);
  }

  .wash {
    fill: var(--undo);
    fill-opacity: 0;
    animation: fade var(--wash-duration, 0s) ease-out;
  }

  rect {
    fill: none;
    stroke: var(--guess);
    stroke-dasharray: 7 5;
  }

  @keyframes fade {
    from {
      fill-opacity: 0.55;
    }
  }
</style>
