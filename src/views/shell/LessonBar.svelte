<script lang="ts">
  import { isAt } from '../../links/lesson.ts';
  import type { Place } from '../../links/place.ts';
  import type { Lesson } from '../../state/lesson.svelte.ts';
  import { counted } from '../../teaching/words.ts';
  import type { Direction } from '../../timeline/moves.ts';
  import IconButton from '../common/IconButton.svelte';

  interface Props {
    lesson: Lesson;
    place: Place;
    isSilent: boolean;
    onmove: (direction: Direction) => void;
  }

  let { lesson, place, isSilent, onmove }: Props = $props();

  const { bookmarks, stop, current } = $derived(lesson);
</script>

<nav aria-label="Lesson" data-repeats>
  <IconButton
    icon="left"
    label="Previous bookmark"
    class="small"
    aria-disabled={!lesson.neighbour(place, -1)}
    onclick={() => onmove(-1)}
  />
  <p aria-live={isSilent ? 'off' : 'polite'}>
    {#if !current}
      <span>A lesson of {counted(bookmarks.length, 'bookmark')}</span>
    {:else if isAt(place, current)}
      <span>{stop} of {bookmarks.length}</span> <b>{current.caption}</b>
    {:else}
      <span>Away from {stop} of {bookmarks.length}: {current.caption}</span>
    {/if}
  </p>
  <IconButton
    icon="right"
    label="Next bookmark"
    class="small"
    aria-disabled={!lesson.neighbour(place, 1)}
    onclick={() => onmove(1)}
  />
</nav>

<style>
  nav {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-1) var(--space-3);
    background: var(--own-fill);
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
