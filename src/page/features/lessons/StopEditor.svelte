<script lang="ts">
  import { untrack } from 'svelte';
  import TextEntry from '../../common/TextEntry.svelte';
  import type { Lesson } from './lesson.svelte.ts';

  /** A stop's caption and its note. What is typed is kept however it is left, but for Escape. */
  let { lesson, index, onend }: { lesson: Lesson; index: number; onend: () => void } = $props();

  const mark = untrack(() => lesson.bookmarks[index]);
  let caption = $state(mark.caption);
  let note = $state(untrack(() => lesson.notes.of(mark)));

  export function finish(): void {
    lesson.edit(index, caption.trim() || mark.caption, note.trim());
    onend();
  }
</script>

<div class="stack" onkeydowncapture={({ key }) => key === 'Escape' && onend()}>
  <div class="row">
    <TextEntry
      aria-label="New name"
      bind:value={caption}
      action="Save"
      onenter={finish}
      {@attach (input: HTMLInputElement) => (input.focus(), input.select())}
    />
  </div>
  <textarea
    aria-label="Private note"
    placeholder="A note that only you will see"
    rows="2"
    bind:value={note}></textarea>
</div>

<style>
  .stack {
    flex: 1;
    gap: var(--space-1);
    padding-block: var(--space-1);
  }

  textarea {
    font-family: var(--sans);
    white-space: pre-wrap;
  }

  .row {
    flex-wrap: nowrap;
  }
</style>
