<script lang="ts">
  import type { App } from '../../app.svelte.ts';
  import { tracesOf } from './traces.svelte.ts';

  let { app }: { app: App } = $props();

  const LACKS = {
    'not-kept': 'Only the moves were kept here. Run the program again to go through its lines.',
    varies:
      'Your program made other moves when it was run again, so its lines cannot be shown. Its moves are kept.',
    'out-of-reach': 'We could not trace the lines after this move. Its moves are kept.',
  };

  const lack = $derived(app.report && tracesOf(app.report).lackAt(app.frame.step));
</script>

<div class="row" data-repeats>
  <b>By line</b>
  <button class="small" onclick={() => app.player.jump('over', 1)}>Step over</button>
  <button class="small" onclick={() => app.player.jump('out', 1)}>Step out</button>
  <button class="small quiet" onclick={() => app.goByLine(false)}>Go by move</button>
</div>
{#if lack}<p class="hint" role="note">{LACKS[lack]}</p>{/if}

<style>
  div {
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--hairline);
  }

  b {
    margin-right: auto;
    font-size: 0.875rem;
  }

  p {
    padding: 0 var(--space-2) var(--space-1);
  }
</style>
