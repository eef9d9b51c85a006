<script lang="ts">
  import { lookOf } from '../board/looks.ts';
  import type { App } from '../core/app.svelte.ts';
  import type { Scene } from '../core/scene.ts';
  import DrawingRoom from './DrawingRoom.svelte';

  /** Two boards side by side, or two drawings one above the other. */
  let { app, scenes }: { app: App; scenes: Scene[] } = $props();

  const { Board } = $derived(lookOf(app.run));
</script>

<div class={{ boards: !scenes[0].drawing }} data-needed>
  {#each scenes as scene}
    <figure>
      <figcaption>{scene.caption}</figcaption>
      {#if scene.drawing}
        <DrawingRoom drawing={scene.drawing} />
      {:else}
        <div class="board"><Board {scene} label={scene.caption ?? 'The board'} /></div>
      {/if}
    </figure>
  {/each}
</div>

<style>
  div:not(.board) {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-2);
  }

  div.boards {
    grid-template: auto / repeat(2, minmax(0, 1fr));
    align-content: center;
  }

  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  figcaption {
    font-size: 1.125rem;
    font-weight: 700;
    text-align: center;
  }

  .board {
    aspect-ratio: 1;
    contain: strict;
  }

  @media (width < 40rem) or (height < 32rem) {
    div:not(.board, .boards) {
      grid-auto-rows: 13rem;
    }

    figcaption {
      font-size: 0.8125rem;
    }
  }
</style>
