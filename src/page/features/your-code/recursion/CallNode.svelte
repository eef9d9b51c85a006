<script lang="ts">
  import { footOf } from './labels.ts';
  import { FOOT_SIZE, sizeOf, type PlacedCall } from './nodes.ts';

  interface Props {
    node: PlacedCall;
    fontSize: number;
    isCurrent: boolean;
    hasEnded: boolean;
    /** What is written under it. */
    note: string;
  }

  let { node, fontSize, isCurrent, hasEnded, note }: Props = $props();

  const { label } = $derived(node);
  /** The current call is never only a dot. */
  const detail = $derived(isCurrent && node.detail === 'dot' ? 'short' : node.detail);
  const { width, height } = $derived(sizeOf(label, detail, fontSize));
  const foot = $derived(detail === 'full' ? footOf(label, hasEnded) : '');
</script>

<rect
  class={{ current: isCurrent, dot: detail === 'dot' }}
  x={-width / 2}
  y={-height / 2}
  {width}
  {height}
  rx={0.4 * fontSize}
/>
{#if detail !== 'dot'}
  <text class="title" y={(foot ? -0.2 : 0.35) * fontSize}>
    {detail === 'full' ? label.title : label.short}
  </text>
  {#if foot}<text class="foot" y={0.95 * fontSize} font-size={FOOT_SIZE * fontSize}>
      {foot}
    </text>{/if}
  {#if note}
    <text class="note" y={height / 2 + fontSize} font-size={FOOT_SIZE * fontSize}>{note}</text>
  {/if}
{/if}

<style>
  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-width: 1.25;
  }

  .dot {
    fill: var(--tone);
    stroke-width: 0;
  }

  .current {
    stroke-width: 3.5;
  }

  text {
    fill: var(--tone);
    font-family: var(--mono);
  }

  .title {
    font-weight: 700;
  }

  .foot {
    fill: var(--muted);
  }

  .note {
    font-family: var(--sans);
  }
</style>
