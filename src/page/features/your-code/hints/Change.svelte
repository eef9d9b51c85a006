<script lang="ts">
  import type { MendedProgram } from '../../../../debugger/explain/cause.ts';
  import { changedLines } from '../../../../debugger/mend/changed-lines.ts';
  import type { Workbench } from '../workbench.svelte.ts';

  /** The last hint: the lines that differ, and a way to take them up. */
  let { workbench, mended }: { workbench: Workbench; mended: MendedProgram } = $props();

  const SIGNS = { added: '+', removed: '−', kept: '' };

  const lines = $derived(changedLines(mended.difference));
  /** What all the lines have in common is left out, and a change of indent still shows. */
  const indent = $derived(Math.min(...lines.map(({ text }) => text.search(/\S|$/))));
</script>

<ol aria-label="The change">
  {#each lines as { change, line, text, isNew }}
    <li class={change}>
      <span>{isNew ? '' : line}</span>
      <span>{SIGNS[change]}</span>
      <code>{text.slice(indent)}</code>
    </li>
  {/each}
</ol>
{#if workbench.canRunAgain}
  <button class="small" onclick={() => workbench.takeUp(mended)}>Make this change</button>
{/if}

<style>
  ol {
    clear: both;
    margin-block: var(--space-2) var(--space-1);
    font: 0.9375rem / 1.4 var(--mono);
  }

  li {
    display: grid;
    grid-template-columns: 2em 1.4em minmax(0, 1fr);
    padding-inline: var(--space-1);
    white-space: pre-wrap;
  }

  .added {
    background: var(--solved-fill);
  }

  .removed {
    background: var(--fail-fill);
  }

  code {
    font: inherit;
  }
</style>
