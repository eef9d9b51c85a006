<script lang="ts">
  import type { Mistake } from '../../search/mistakes.ts';
  import { plainRun } from '../../player/run.ts';
  import { placeIn } from '../address/place.ts';
  import { exampleNamed } from '../../sudoku/examples.ts';
  import type { App } from '../app.svelte.ts';
  import { isClaimTrue } from './sentences.ts';
  import { MISTAKE_LESSONS } from '../../player/mistake-watcher.ts';
  import Icon from '../common/Icon.svelte';
  import IconButton from '../common/IconButton.svelte';
  import RunBar from '../common/RunBar.svelte';

  let { app, mistake }: { app: App; mistake: Mistake } = $props();

  /** All four mistakes fail on it. */
  const UNLUCKY = exampleNamed('A 6×6').puzzle;

  const { run, frame, cursor, player } = $derived(app);
  const highlights = $derived(app.isPredicting ? [] : cursor.remote.progress.highlights);
  const here = $derived(
    player.isFast ? undefined : highlights.findLast(({ step }) => step === frame.step),
  );
  const isLucky = $derived(cursor.isAtEnd && isClaimTrue(run.puzzle, frame));
</script>

<RunBar tone="fail">
  <b>Broken: it {MISTAKE_LESSONS[mistake].habit}.</b>
  <IconButton
    icon="fail"
    label="Mend the solver"
    class="quiet small"
    onclick={() => app.setMistake()}
  />
  {#snippet actions()}
    {#each highlights as { step, caption } (caption)}
      <button class="small" onclick={() => player.seek(step)}>
        <Icon name="bookmark" />
        {caption}
      </button>
    {/each}
    {#if here}
      <button
        class="small primary"
        onclick={() => app.goTo(placeIn(plainRun(run, 'in-order'), here.correctStep!))}
      >
        Show the correct solver
      </button>
    {:else if isLucky}
      <button class="small primary" onclick={() => app.load(UNLUCKY)}>See it fail on a 6×6</button>
    {/if}
  {/snippet}
</RunBar>
