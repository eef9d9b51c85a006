<script lang="ts">
  import type { Scene } from '../../teaching/scene.ts';
  import type { Sentence } from '../../teaching/words.ts';
  import Board from '../board/Board.svelte';
  import { wrap } from './picture.ts';

  interface Props {
    /** One board, or two to compare. */
    scenes: Scene[];
    sentence: Sentence;
    footnote: string;
    svg?: SVGSVGElement;
  }

  let { scenes, sentence, footnote, svg = $bindable() }: Props = $props();

  const BOARD = 640;
  const MARGIN = 20;
  const TEXT_LEFT = MARGIN + 36;
  const LINE = 34;
  const LETTERS_A_BOARD = 44;

  const width = $derived(MARGIN + (BOARD + MARGIN) * scenes.length);
  const lead = $derived(wrap(sentence.lead, (LETTERS_A_BOARD - 4) * scenes.length));
  const lines = $derived([...lead, ...wrap(sentence.rest, LETTERS_A_BOARD * scenes.length)]);
  const height = $derived(MARGIN + BOARD + (lines.length + 2) * LINE);
</script>

<svg
  bind:this={svg}
  viewBox="0 0 {width} {height}"
  {width}
  {height}
  role="img"
  aria-label="{sentence.lead} {sentence.rest}"
>
  <rect {width} {height} />
  {#each scenes as scene, order (order)}
    <svg x={MARGIN + order * (BOARD + MARGIN)} y={MARGIN} width={BOARD} height={BOARD}>
      <Board {scene} label="The board" />
    </svg>
  {/each}
  {#each lines as line, order (order)}
    <text
      x={TEXT_LEFT}
      y={MARGIN + BOARD + (order + 0.8) * LINE}
      class={order < lead.length ? ['lead', sentence.tone] : []}
    >
      {line}
    </text>
  {/each}
  <text x={TEXT_LEFT} y={height - 0.9 * LINE} class="footnote">{footnote}</text>
</svg>

<style>
  rect {
    fill: var(--card);
  }

  text {
    fill: var(--ink);
    font-size: 26px;
  }

  .lead {
    fill: var(--tone);
    font-weight: 700;
  }

  .footnote {
    fill: var(--muted);
    font-size: 19px;
  }
</style>
