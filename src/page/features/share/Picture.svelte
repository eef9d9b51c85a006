<script lang="ts" module>
  import type { Palette, Pen } from '../../common/palette.ts';

  const BOARD = 640;
  const MARGIN = 20;
  const LINE = 34;
  const TEXT_LEFT = MARGIN + 36;
  const FOOTNOTE = { size: 17, fromBottom: 0.8 * LINE };

  export const BOARD_ROOM = { x: MARGIN, y: MARGIN, width: BOARD, height: BOARD };

  /** Where a panel goes, beside the board and under the sentence. */
  export const ASIDE = {
    x: BOARD + 2 * MARGIN,
    y: MARGIN + 4 * LINE,
    width: 760,
    height: BOARD - 4 * LINE,
  };

  /** For a clip, whose footnote changes more often than the rest of its picture. */
  export function paintFootnote(pen: Pen, text: string, height: number, palette: Palette): void {
    pen.font = `${FOOTNOTE.size}px ${palette.font}`;
    pen.fillStyle = palette.muted;
    pen.fillText(text, TEXT_LEFT, height - FOOTNOTE.fromBottom);
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProblemName } from '../../../problems/problems.ts';
  import AnyBoard from '../../board/AnyBoard.svelte';
  import type { Figure } from '../../core/scene.ts';
  import { wrap } from '../../common/picture.ts';

  interface Props extends Figure {
    problem: ProblemName;
    footnote: string;
    /** What is drawn in the room of `ASIDE`. */
    aside?: Snippet;
    /** The pictures of a clip must all have one height. */
    leastLines?: number;
    svg?: SVGSVGElement;
  }

  let {
    problem,
    scenes,
    sentence,
    footnote,
    aside,
    leastLines = 0,
    svg = $bindable(),
  }: Props = $props();

  const LETTERS_A_BOARD = 44;

  const width = $derived(
    aside ? ASIDE.x + ASIDE.width + MARGIN : MARGIN + (BOARD + MARGIN) * scenes.length,
  );
  const letters = $derived(aside ? 56 : LETTERS_A_BOARD * scenes.length);
  const plain = (text: string): string => (sentence.hasCode ? text.replaceAll('`', '') : text);
  const lead = $derived(wrap(plain(sentence.lead), Math.floor(0.91 * letters)));
  const lines = $derived([...lead, ...wrap(plain(sentence.rest), letters)]);
  const [left, top] = $derived(aside ? [ASIDE.x, MARGIN] : [TEXT_LEFT, MARGIN + BOARD]);
  const height = $derived(
    MARGIN + BOARD + (aside ? 1.4 : Math.max(leastLines, lines.length) + 2) * LINE,
  );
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
  {#each scenes as scene, order}
    <svg x={MARGIN + order * (BOARD + MARGIN)} y={MARGIN} width={BOARD} height={BOARD}>
      {#if scene.drawing}
        {const { View, shown } = $derived(scene.drawing)}
        <View {shown} room={{ width: BOARD, height: BOARD, fontSize: 16 }} />
      {:else}
        <AnyBoard {problem} {scene} label="The board" />
      {/if}
    </svg>
  {/each}
  {#each lines as line, order}
    <text
      x={left}
      y={top + (order + 0.8) * LINE}
      class={order < lead.length ? ['lead', sentence.tone] : []}
    >
      {line}
    </text>
  {/each}
  {#if aside}<svg {...ASIDE}>{@render aside()}</svg>{/if}
  <text
    x={TEXT_LEFT}
    y={height - FOOTNOTE.fromBottom}
    class="footnote"
    style:font-size="{FOOTNOTE.size}px"
  >
    {footnote}
  </text>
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
  }
</style>
