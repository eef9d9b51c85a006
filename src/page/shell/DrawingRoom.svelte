<script lang="ts">
  import type { Drawing } from '../core/scene.ts';

  /** Gives a drawing all the room that it is given itself. */
  let { drawing, onseek }: { drawing: Drawing; onseek?: (step: number) => void } = $props();

  const { View, shown } = $derived(drawing);
  let width = $state(0);
  let height = $state(0);
  let card = $state<HTMLElement>();
  const fontSize = $derived(width && parseFloat(getComputedStyle(card!).fontSize));
</script>

<div class="card" bind:this={card} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0 && height > 0}<View {shown} room={{ width, height, fontSize }} {onseek} />{/if}
</div>

<style>
  div {
    height: 100%;
    padding: 0;
    contain: strict;
  }

  @media (width < 40rem) or (height < 32rem) {
    div {
      font-size: 0.8125rem;
    }
  }
</style>
