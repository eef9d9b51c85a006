<script lang="ts">
  import type { Outcome } from '../../../debugger/judge/sheet.ts';
  import { isRunnable } from '../../../debugger/languages.ts';
  import { trialLabels } from '../../../debugger/tasks/task.ts';
  import { cutTo } from '../../../debugger/words/values.ts';
  import { count } from '../../../sudoku/lists.ts';
  import Icon from '../../common/Icon.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import type { Assignment } from '../your-code/assignment.ts';
  import type { Workbench } from '../your-code/workbench.svelte.ts';

  let { app, workbench, assignment }: { app: App; workbench: Workbench; assignment: Assignment } =
    $props();

  const LONGEST_LABEL = 34;
  const ICONS = { passed: 'pass', failed: 'fail', unfinished: 'doomed', untried: 'minus' } as const;
  const WORDS: Record<Outcome, string> = {
    passed: 'passed',
    failed: 'failed',
    unfinished: 'did not finish',
    untried: 'not tried',
  };

  const { task } = $derived(assignment);
  const { report, isCurrent } = $derived(workbench);
  const sheet = $derived(report?.taskId === assignment.id ? (report.sheet ?? []) : []);
  const known = $derived(trialLabels(task));
  /** A program may pass each trial alone, and still be wrong. */
  const labels = $derived(sheet.length > known.length ? [...known, 'The run shown'] : known);
  const passed = $derived(count(sheet, (outcome) => outcome === 'passed'));
  /** To choose a trial runs the code, which only a student who has run it already expects. */
  const playable = $derived.by(() => {
    const canRun = assignment.draft && isRunnable(workbench.draft.program.language);
    const hasRun = sheet.some((outcome) => outcome !== 'untried');
    const groups = Number(task.needsRecursion) + Number(task.trials.kind === 'validator');
    return canRun && hasRun ? known.length - groups : 0;
  });

  async function play(trial: number): Promise<void> {
    await workbench.runTrial(trial, () => app.player.play(1));
  }
</script>

{#snippet trial(label: string, outcome: Outcome)}
  <Icon name={ICONS[outcome]} />{cutTo(LONGEST_LABEL, label)}
  <span class="visually-hidden">{WORDS[outcome]}</span>
{/snippet}

<div>
  <span class="hint">
    {#if sheet.length === 0}{labels.length} trials{:else}{passed} of {labels.length}{isCurrent
        ? ''
        : ', last run'}{/if}
  </span>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ul aria-label="Trials" tabindex="0">
    {#each labels as label, at}
      {const outcome = $derived(sheet[at] ?? 'untried')}
      <li title={label}>
        {#if at < playable}
          <button class={outcome} onclick={() => play(at)}>{@render trial(label, outcome)}</button>
        {:else}
          <span class={outcome}>{@render trial(label, outcome)}</span>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: start;
  }

  .hint {
    flex: none;
    min-width: 4em;
    line-height: 1.625rem;
  }

  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1);
    max-height: calc(2 * 1.625rem + var(--space-1));
    overflow: auto;
  }

  li > * {
    position: relative;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: 1.625rem;
    min-height: 0;
    padding: 0 var(--space-2);
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
    background: var(--well);
    color: var(--muted);
    font: 0.8125rem var(--mono);
    white-space: nowrap;
  }

  li > .passed {
    background: var(--solved-fill);
    color: var(--solved);
  }

  li > .failed {
    background: var(--fail-fill);
    color: var(--fail);
  }

  li > .unfinished {
    background: var(--undo-fill);
    color: var(--undo);
  }

  @media (width < 40rem) or (height < 32rem) {
    ul {
      flex-wrap: nowrap;
    }
  }
</style>
