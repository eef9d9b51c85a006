<script lang="ts">
  import { callsAt, type OpenCall } from '../../debugger/record/recording.ts';
  import { lineName } from '../../debugger/words/faults.ts';
  import { number } from '../../search/words.ts';
  import type { TabProps } from '../shell/part-props.ts';

  let { app, frame }: TabProps = $props();

  const { report } = $derived(app);

  /** An endless recursion has thousands. */
  const MOST_ROWS = 100;

  const calls = $derived<OpenCall[]>(report ? [...callsAt(report.recording, frame.step)] : []);
</script>

{#if calls.length === 0}
  <p>
    {report?.program === null
      ? 'A log has no calls.'
      : 'At each move, your program’s open calls are listed here, the newest on top.'}
  </p>
{:else}
  <ol class="scrolls calls" style:--row-size="2.6cqw" aria-label="Open calls, newest first">
    {#each calls.slice(0, MOST_ROWS) as { name, line, variables, move }, order (order)}
      <li>
        <button
          class="item"
          aria-disabled={move === null}
          title={move ? `Go to its move ${number(move)}` : undefined}
          onclick={() => move && app.player.seek(move)}
        >
          <span class="hint">{calls.length - order}</span>
          <b>{name}</b>
          <span class="variables">{variables}</span>
          <span class="hint">{lineName(report!.recording, line)}</span>
        </button>
      </li>
    {/each}
    {#if calls.length > MOST_ROWS}<li class="hint">
        And {number(calls.length - MOST_ROWS)} more.
      </li>{/if}
  </ol>
{/if}

<style>
  button {
    gap: var(--space-3);
  }

  .hint {
    flex: none;
    min-width: 1.2rem;
  }

  .variables {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
