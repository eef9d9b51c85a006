<script lang="ts">
  import { parseStep } from '../../links/place.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { counted, number } from '../../teaching/words.ts';
  import { totalChecks } from '../../timeline/frame.ts';
  import Menu from '../common/Menu.svelte';
  import Messages from '../common/Messages.svelte';

  let { app }: { app: App } = $props();

  const { step, totals } = $derived(app.frame);
  const { progress } = $derived(app.run);
  const steps = $derived(number(Math.max(progress.steps, step)));
  let wanted = $state('');
  let problems = $state<string[]>([]);

  function go(event: SubmitEvent, close: () => void): void {
    event.preventDefault();
    try {
      app.player.seek(parseStep(wanted.trim()));
      [wanted, problems] = ['', []];
      close();
    } catch (error) {
      problems = [`“${wanted}” can’t be used: ${(error as SyntaxError).message}.`];
    }
  }
</script>

<div class="totals">
  <Menu id="go-to-step" quiet>
    {#snippet button()}
      <span class="figures" title="Go to a step">
        <span>
          <b>Step {number(step)}</b>
          <span>{progress.isFinished ? `of ${steps}` : `of at least ${steps} steps`}</span>
        </span>
        <span class="hint">
          {#if app.view === 'validate'}
            {counted(totalChecks(totals), 'check')}
          {:else}
            {number(totals.placements)} placed · {number(totals.undos)} undone
          {/if}
        </span>
      </span>
    {/snippet}
    {#snippet children(close)}
      <form class="row" onsubmit={(event) => go(event, close)}>
        <label for="wanted-step">Go to step</label>
        <input
          id="wanted-step"
          inputmode="numeric"
          size="13"
          autocomplete="off"
          bind:value={wanted}
          data-first
        />
        <button class="primary">Go</button>
      </form>
      <Messages kind="problem" lines={problems} />
    {/snippet}
  </Menu>
</div>

<style>
  .totals {
    display: flex;
    justify-content: end;
  }

  .totals > :global(button) {
    padding: 0;
  }

  .figures,
  .figures > span {
    display: grid;
    line-height: 1.15;
    text-align: end;
    white-space: nowrap;
  }

  b {
    font-size: 1.0625rem;
    text-decoration: underline dotted;
    text-underline-offset: 0.1em;
  }
</style>
