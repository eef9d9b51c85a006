<script lang="ts">
  import type { OpenCall, Recording } from '../../../debugger/record/recording.ts';
  import { lineName } from '../../../debugger/words/faults.ts';
  import { number } from '../../../search/words.ts';

  interface Props {
    calls: OpenCall[];
    /** Such as “fits returned True”. */
    returned?: string | null;
    recording: Recording;
    onseek: (move: number) => void;
  }

  let { calls, returned, recording, onseek }: Props = $props();

  /** An endless recursion has thousands. */
  const MOST_ROWS = 100;
</script>

<ol class="scrolls calls" style:--row-size="2.3cqw" aria-label="Open calls, newest first">
  {#each calls.slice(0, MOST_ROWS) as { name, line, variables, move }, order}
    <li>
      <button
        class="item"
        aria-disabled={move === null}
        title={move
          ? `Go to its ${recording.tree ? 'start, at step' : 'move'} ${number(move)}`
          : undefined}
        onclick={() => move && onseek(move)}
      >
        <span class="hint">{calls.length - order}</span>
        <b>{name}</b>
        <span class="variables">
          {#if returned && order === 0}<b>{returned}.</b>{/if}
          {variables}
        </span>
        <span class="hint">{lineName(recording, line)}</span>
      </button>
    </li>
  {/each}
  {#if calls.length > MOST_ROWS}<li class="hint">
      And {number(calls.length - MOST_ROWS)} more.
    </li>{/if}
</ol>

<style>
  button {
    gap: var(--space-3);
    align-items: baseline;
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
