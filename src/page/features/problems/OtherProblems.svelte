<script lang="ts">
  import { correctRun } from '../../../player/run.ts';
  import { nameOf, ofSize, SIZED_PROBLEMS } from '../../../problems/problems.ts';
  import { placeIn } from '../../core/place.ts';
  import type { App } from '../../core/app.svelte.ts';
  import MenuItem from '../../common/MenuItem.svelte';
  import { lookOf } from '../../board/looks.ts';

  let { app, close }: { app: App; close: () => void } = $props();

  const ENTRIES = SIZED_PROBLEMS.flatMap((problem) =>
    lookOf({ problem }).entries.map(({ size, findsAll, lesson }) => ({
      run: correctRun({ ...ofSize(problem, size), findsAll }),
      lesson,
    })),
  );

  function open({ run }: (typeof ENTRIES)[number]): void {
    close();
    app.start(run);
    // That tab covers the board.
    if (app.tab === 'template') app.choose({ tab: 'tree' });
  }

  function showSideBySide(): void {
    close();
    if (!app.definition.tabs.includes('template') || app.mode)
      app.begin(placeIn(ENTRIES[0].run, 0));
    app.show('solve');
    app.choose({ tab: 'template', code: 'off' });
  }
</script>

<h2 class="hint">Other problems, with the same solver</h2>
<ul class="entries">
  {#each ENTRIES as entry}
    <li><MenuItem name={nameOf(entry.run)} hint={entry.lesson} onclick={() => open(entry)} /></li>
  {/each}
  <li>
    <MenuItem
      name="Side by side"
      hint="The listings, and the template that they share."
      onclick={showSideBySide}
    />
  </li>
</ul>

<style>
  h2 {
    padding-top: var(--space-2);
    border-top: 1px solid var(--hairline);
  }
</style>
