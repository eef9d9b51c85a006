<script lang="ts">
  import type { App } from '../../core/app.svelte.ts';
  import { visitNeighbour } from '../lessons/bookmarks.ts';
  import { Lesson } from '../lessons/lesson.svelte.ts';

  /** What the second window shows. It has none of the page's styles, so it brings its own. */
  let { app }: { app: App } = $props();

  const { stops, stop, current, notes } = $derived(app.stateOf(Lesson));
  const next = $derived(stops.at(stop));
  const BUTTON = 'font: inherit; padding: 0.4em 1.2em';
</script>

<main style="margin: 1.5rem; font: 1.25rem / 1.4 system-ui, sans-serif; overflow-wrap: anywhere">
  <p>
    <button style={BUTTON} onclick={() => visitNeighbour(app, -1)}>Previous</button>
    <button style={BUTTON} disabled={!next} onclick={() => visitNeighbour(app, 1)}>Next</button>
  </p>
  {#if current}
    <h1 style="font-size: 1em">{stop} of {stops.length}: {current.caption}</h1>
    <p style="font-size: 1.4em; white-space: pre-wrap">
      {notes.of(current) || 'This stop has no note.'}
    </p>
  {:else}
    <h1 style="font-size: 1em">The lesson has not begun.</h1>
  {/if}
  {#if next}<p>Next: {next.caption}</p>{/if}
</main>
