<script lang="ts">
  import { correctRun, mistakesFor, withMistake } from '../../../player/run.ts';
  import type { Mistake } from '../../../problems/mistakes.ts';
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import { MISTAKE_WORDS } from '../../panel/code/mistake-words.ts';

  let { app }: { app: App } = $props();

  function breakSolver(mistake: Mistake): void {
    app.switchTo(withMistake(correctRun(app.run), mistake));
  }
</script>

{#if app.definition.hasChecksAndCalls}
  <Menu id="what-if" class="small">
    {#snippet button()}What if… <Icon name="down" />{/snippet}
    {#snippet children(close)}
      <h2 class="hint">Break the in-order solver</h2>
      {#each mistakesFor(app.run) as mistake}
        <button class="item" onclick={() => (close(), breakSolver(mistake))}>
          {MISTAKE_WORDS[mistake].choice}
        </button>
      {/each}
    {/snippet}
  </Menu>
{/if}
