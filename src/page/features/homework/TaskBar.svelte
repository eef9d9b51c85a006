<script lang="ts">
  import { isRunnable } from '../../../debugger/languages.ts';
  import IconButton from '../../common/IconButton.svelte';
  import { lazy } from '../../common/lazy.svelte.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { downloadProgram } from '../your-code/download-program.ts';
  import { Workbench } from '../your-code/workbench.svelte.ts';

  const TrialList = lazy(() => import('./TrialList.svelte'));

  let { app }: { app: App } = $props();

  const workbench = $derived(app.stateOf(Workbench));
  const { assignment, draft } = $derived(workbench);
</script>

{#if assignment && app.view === 'program'}
  {const { task } = $derived(assignment)}
  <section aria-label="Homework">
    <div class="head">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <p tabindex="0"><b>{task.title}</b> <span>{task.instructions}</span></p>
      {#if assignment.draft}
        <button class="small" onclick={() => downloadProgram(draft.program)}>
          {isRunnable(draft.program.language) ? 'Hand in' : 'Download the skeleton'}
        </button>
      {/if}
      <IconButton
        icon="fail"
        label="Close the homework"
        class="quiet small"
        onclick={() => workbench.leaveTask()}
      />
    </div>
    <TrialList {app} {workbench} {assignment} />
  </section>
{/if}

<style>
  section {
    padding: var(--space-1) var(--space-3) var(--space-2);
    border-bottom: 1px solid var(--hairline);
    background: var(--card);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: start;
  }

  p {
    flex: 1;
    max-height: 4lh;
    margin-block: 0.2rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  b {
    margin-right: var(--space-1);
    font-size: 1.125em;
  }

  span {
    white-space: pre-line;
  }

  @media (width < 40rem) or (height < 32rem) {
    section {
      padding-inline: var(--space-2);
      font-size: 0.875rem;
    }

    p {
      max-height: 3lh;
    }
  }
</style>
