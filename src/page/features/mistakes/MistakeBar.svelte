<script lang="ts">
  import { correctRun, type BrokenRun } from '../../../player/run.ts';
  import { isSudoku } from '../../../problems/problems.ts';
  import { exampleNamed } from '../../../sudoku/examples.ts';
  import { placeIn } from '../../core/place.ts';
  import Icon from '../../common/Icon.svelte';
  import IconButton from '../../common/IconButton.svelte';
  import RunBar from '../../common/RunBar.svelte';
  import type { PartProps } from '../../core/part-props.ts';
  import { captionOf } from '../../core/run-bookmarks.ts';
  import { isClaimTrue } from './sentences.ts';
  import { MISTAKE_WORDS } from '../../panel/code/mistake-words.ts';

  let { app, run, frame }: PartProps<BrokenRun> = $props();

  /** All four mistakes fail on it. */
  const UNLUCKY = exampleNamed('A 6×6').puzzle;

  const { cursor, player } = $derived(app);
  const highlights = $derived(app.mode?.hidesFuture ? [] : cursor.remote.progress.highlights);
  const here = $derived(
    player.isFast ? undefined : highlights.findLast(({ step }) => step === frame.step),
  );
  const isLucky = $derived(cursor.isAtEnd && isSudoku(run) && isClaimTrue(run, frame));
</script>

<RunBar tone="fail">
  <b>Broken: it {MISTAKE_WORDS[run.mistake].habit}.</b>
  <IconButton
    icon="fail"
    label="Mend the solver"
    class="quiet small"
    onclick={() => app.switchTo(correctRun(run))}
  />
  {#snippet actions()}
    {#each highlights as highlight}
      <button class="small" onclick={() => player.seek(highlight.step)}>
        <Icon name="bookmark" />
        {captionOf(highlight, app.terms)}
      </button>
    {/each}
    {#if here}
      <button
        class="small primary"
        onclick={() => app.goTo(placeIn(correctRun(run), here.correctStep!))}
      >
        Show the correct solver
      </button>
    {:else if isLucky}
      <button class="small primary" onclick={() => app.load(UNLUCKY)}>See it fail on a 6×6</button>
    {/if}
  {/snippet}
</RunBar>
