<script lang="ts">
  import type { Bookmarks } from '../../state/bookmarks.svelte.ts';
  import { counted } from '../../teaching/words.ts';
  import IconButton from '../common/IconButton.svelte';

  let { bookmarks, isSilent }: { bookmarks: Bookmarks; isSilent: boolean } = $props();

  const { own, position } = $derived(bookmarks);
  const passed = $derived(Math.floor(position) + 1);
</script>

<nav aria-label="Lesson">
  <IconButton
    icon="left"
    label="Previous bookmark"
    class="small"
    aria-disabled={!bookmarks.neighbour(-1)}
    onclick={() => bookmarks.step(-1)}
  />
  <p aria-live={isSilent ? 'off' : 'polite'}>
    {#if own[position]}
      <span>{passed} of {own.length}</span> <b>{own[position].caption}</b>
    {:else}
      <span>
        {passed
          ? `After bookmark ${passed} of ${own.length}`
          : `A lesson of ${counted(own.length, 'bookmark')}`}
      </span>
    {/if}
  </p>
  <IconButton
    icon="right"
    label="Next bookmark"
    class="small"
    aria-disabled={!bookmarks.neighbour(1)}
    onclick={() => bookmarks.step(1)}
  />
</nav>

<style>
  nav {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    background: var(--doomed-fill);
    font-size: max(0.9375rem, 0.85 * var(--sentence-size, 1.375rem));
    line-height: 1.15;
  }

  p {
    flex: 1;
    text-align: center;
    overflow-wrap: anywhere;
  }

  span {
    margin-right: var(--space-2);
    color: var(--muted);
  }
</style>
