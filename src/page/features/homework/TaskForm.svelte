<script lang="ts">
  import { untrack } from 'svelte';
  import { EXERCISES } from '../../../debugger/exercises/exercises.ts';
  import { isRunnable, LANGUAGE_NAMES } from '../../../debugger/languages.ts';
  import { packTask } from '../../../debugger/tasks/packed-task.ts';
  import Messages from '../../common/Messages.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import { Workbench } from '../your-code/workbench.svelte.ts';
  import { checkSkeleton, puzzlesTyped, withAnswers } from './checks.ts';
  import { formFor, freshForm, storeForm, taskOf } from './form.ts';

  let { app, onmade }: { app: App; onmade: (packed: string, title: string) => void } = $props();

  const { program } = untrack(() => app.stateOf(Workbench).draft);
  const stored = untrack(() => app.stored('localStorage', 'homework'));
  const canRun = isRunnable(program.language);
  const others = program.files.slice(1).map(({ name }) => name);
  const closing = new AbortController();

  let form = $state(formFor(program, stored));
  let isBusy = $state(false);
  let problems = $state.raw<string[]>([]);
  const takesPuzzles = $derived(form.trials === 'solver' || form.trials === 'validator');

  $effect(() => storeForm(form, stored));
  $effect(() => () => closing.abort());

  async function attempt(work: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    problems = [];
    await work().catch(({ message }) => (problems = [message]));
    isBusy = false;
  }

  async function fillAnswers(): Promise<void> {
    const typed = form.calls;
    const answered = await withAnswers(typed, program, closing.signal);
    if (form.calls === typed) form.calls = answered;
  }

  async function make(): Promise<void> {
    const puzzles = takesPuzzles ? await puzzlesTyped(form) : [];
    const task = taskOf(form, program, puzzles);
    await checkSkeleton(task, closing.signal);
    if (!closing.signal.aborted) onmade(packTask(task), task.title);
  }
</script>

<div class="columns">
  <div class="stack">
    <label>Title <input data-first maxlength="80" bind:value={form.title} /></label>
    <label>
      Instructions <textarea rows="3" maxlength="2000" bind:value={form.instructions}></textarea>
    </label>
    <label>
      Trials
      <select bind:value={form.trials}>
        <option value="calls">Your own calls</option>
        <option value="solver">A Sudoku solver’s</option>
        <option value="validator">A Sudoku validator’s</option>
        <optgroup label="A built-in exercise’s">
          {#each EXERCISES as { name, title }}<option value={name}>{title}</option>{/each}
        </optgroup>
      </select>
    </label>
    {#if takesPuzzles}
      <label>
        Your own puzzles, which are tried with ours
        <textarea class="code" rows="3" wrap="off" bind:value={form.puzzles}></textarea>
      </label>
    {:else if form.trials === 'calls'}
      <label>
        Calls, one on each line
        <textarea
          class="code"
          rows="5"
          wrap="off"
          spellcheck="false"
          placeholder="fib(10) -> 55"
          bind:value={form.calls}></textarea>
      </label>
      <div class="row">
        {#if canRun}
          <button class="small" aria-disabled={isBusy} onclick={() => attempt(fillAnswers)}>
            Get the answers from Your code
          </button>
        {/if}
        <label class="row">
          <input type="checkbox" bind:checked={form.isInAnyOrder} /> Lists in any order
        </label>
      </div>
    {/if}
    <div class="row">
      <select aria-label="Hints" bind:value={form.hints}>
        <option value={3}>All three hints</option>
        <option value={2}>Hints, but not the change</option>
        <option value={0}>No hints</option>
      </select>
      <label class="row">
        <input type="checkbox" bind:checked={form.needsRecursion} /> Require recursion
      </label>
    </div>
  </div>
  <div class="stack">
    <label class="skeleton">
      Skeleton, in {LANGUAGE_NAMES[program.language]}
      <textarea class="code" rows="12" wrap="off" spellcheck="false" bind:value={form.skeleton}
      ></textarea>
    </label>
    <p class="hint">
      Students get this text. Take out what they are to write. Your code stays as it is.
    </p>
    {#if others.length > 0}
      <p class="callout plain">They also get the whole of <b>{others.join(', ')}</b>.</p>
    {/if}
    {#if !canRun}
      <p class="callout plain">
        This page cannot run it, so we cannot check that the solution is out of it.
      </p>
    {/if}
  </div>
</div>
<Messages kind="problem" lines={problems} />
<div class="row">
  <button class="primary" aria-disabled={isBusy} onclick={() => attempt(make)}>
    Make the task
  </button>
  {#if form.origin !== program.files[0].text || form.title !== freshForm(program).title}
    <button class="quiet" onclick={() => (form = freshForm(program))}>
      Begin a new task from Your code
    </button>
  {/if}
  {#if isBusy}<label class="row hint">Running it… <progress></progress></label>{/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  label:not(.row) {
    display: grid;
    gap: 0.125rem;
    font-weight: 600;
  }

  label > :is(input, textarea, select) {
    font-weight: 400;
  }

  label.skeleton {
    flex: 1;
    grid-template-rows: auto 1fr;
  }

  textarea {
    width: 100%;
    font-family: var(--sans);
    white-space: pre-wrap;
  }

  .code {
    font: 0.875rem / 1.35 var(--mono);
    white-space: pre;
  }
</style>
