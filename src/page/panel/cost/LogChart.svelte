<script lang="ts" module>
  export interface Plot {
    x: (value: number) => number;
    /** It takes a value's logarithm, as 16 to the 256th is too large for a number. */
    y: (exponent: number) => number;
    fontSize: number;
    /** All that lies between the axes. */
    area: Rect;
  }
</script>

<script lang="ts">
  import { scaleLinear } from 'd3';
  import type { Snippet } from 'svelte';
  import type { Rect } from '../../board/geometry.ts';
  import { fontSizeIn, remsInPixels } from '../../common/font-size.ts';
  import IconButton from '../../common/IconButton.svelte';
  import Messages from '../../common/Messages.svelte';
  import { download } from '../../common/download.ts';
  import { NO_IMAGES, toPng, wrap } from '../../common/picture.ts';

  interface Props {
    title: string;
    across: { name: string; most: number };
    mostExponent: number;
    /** The same numbers, for a screen reader. Its first row names the columns. */
    table: string[][];
    /** The line under its saved picture. Without one it cannot be saved. */
    footnote: string | null;
    children: Snippet<[Plot]>;
  }

  let { title, across, mostExponent, table, footnote, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let problems = $state.raw<string[]>([]);
  let svg: SVGSVGElement;

  const fontSize = $derived(fontSizeIn(1.1 * width, height));
  const x = $derived(scaleLinear([0, across.most], [3.5 * fontSize, width - 1.2 * fontSize]));
  /** The plot begins under the title and the Save button, with room for the marks on its edge. */
  const top = $derived(Math.max(2.7 * fontSize, remsInPixels(2.4)));
  const y = $derived(scaleLinear([0, mostExponent], [height - 3 * fontSize, top]));
  const area = $derived({ x: x(0), y: top, width: x(across.most) - x(0), height: y(0) - top });
  const notes = $derived(wrap(footnote ?? '', Math.max(20, Math.floor(width / (0.5 * fontSize)))));
  const savedHeight = $derived(height + (notes.length * 1.1 + 0.5) * fontSize);
  const [names, ...rows] = $derived(table);

  /** A saved picture is light in any theme, and reaches down to the footnote. */
  function save(): void {
    svg.dataset.theme = 'light';
    svg.setAttribute('height', String(savedHeight));
    toPng(svg).then(
      (png) => download(`sudoku-rewind-${title.toLowerCase().replaceAll(' ', '-')}.png`, png),
      () => (problems = [NO_IMAGES]),
    );
    svg.setAttribute('height', String(height));
    delete svg.dataset.theme;
  }
</script>

<figure bind:clientWidth={width} bind:clientHeight={height}>
  <svg bind:this={svg} {width} {height} font-size={fontSize} role="group" aria-label={title}>
    {#if width > 0}
      <g aria-hidden="true">
        <rect {width} height={savedHeight} />
        {#each notes as note, order}
          <text x={width / 2} y={height + (order * 1.1 + 0.9) * fontSize}>{note}</text>
        {/each}
        <text class="title" x="0.7em" y="1.35em">{title}</text>
        {#each y.ticks(height / fontSize / 4).filter(Number.isInteger) as exponent}
          <path d="M{x(0)} {y(exponent)}H{x(across.most)}" />
          <text class="up" x={x(0) - fontSize / 2} y={y(exponent) + 0.3 * fontSize}>
            {exponent === 0 ? 1 : 10}{#if exponent > 1}<tspan dy="-0.5em">{exponent}</tspan>{/if}
          </text>
        {/each}
        {#each x.ticks(width / fontSize / 5).filter(Number.isInteger) as value}
          <text x={x(value)} y={y(0) + 1.2 * fontSize}>{value}</text>
        {/each}
        <text x={x(across.most / 2)} y={y(0) + 2.4 * fontSize}>{across.name}</text>
      </g>
      {@render children({ x, y, fontSize, area })}
    {/if}
  </svg>
  <div class="tools">
    <Messages kind="problem" lines={problems} />
    {#if footnote}
      <IconButton
        icon="save"
        label="Save as a picture: {title}"
        class="quiet small"
        onclick={save}
      />
    {/if}
  </div>
  <div class="visually-hidden">
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {#each names as name}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row}
          <tr>
            {#each row as text}<td>{text}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
    contain: strict;
    user-select: none;
  }

  .tools {
    position: absolute;
    top: 0;
    right: var(--space-1);
    display: flex;
    align-items: start;
  }

  rect {
    fill: var(--card);
  }

  path {
    stroke: var(--hairline);
  }

  text {
    fill: var(--muted);
    font-size: 0.88em;
    text-anchor: middle;
  }

  .title {
    fill: var(--ink);
    font-size: 1.1em;
    font-weight: 700;
    text-anchor: start;
  }

  .up {
    text-anchor: end;
  }

  tspan {
    font-size: 0.8em;
  }
</style>
