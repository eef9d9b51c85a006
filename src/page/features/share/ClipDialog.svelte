<script lang="ts">
  import { untrack } from 'svelte';
  import { number } from '../../../search/words.ts';
  import Dialog from '../../common/Dialog.svelte';
  import { download } from '../../common/download.ts';
  import Messages from '../../common/Messages.svelte';
  import { NO_IMAGES } from '../../common/picture.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { parseStep } from '../../core/values.ts';
  import type { Span } from '../../panel/chart/whole-search.ts';
  import { MOST_PICTURES, MOST_SLOW_STEPS } from './clip.ts';
  import ClipStage from './ClipStage.svelte';

  let { app, onclose }: { app: App; onclose: () => void } = $props();

  const {
    definition,
    cursor: { remote },
    frame: { step },
  } = untrack(() => app);
  const { steps, isFinished } = $derived(remote.progress);
  const canChart = definition.tabs.includes('whole');
  /** Only a solver's `solve` fits a picture whole. */
  const canShowCode = definition.hasChecksAndCalls ?? false;
  let hasCode = $state(untrack(() => canShowCode && (app.hasCodeToo || app.tab === 'code')));
  let hasChart = $state(untrack(() => canChart && (!hasCode || app.tab === 'whole')));
  // The code rests at speed, so its clip is short enough to show every step.
  let [from, to] = $state(
    untrack(() => {
      const first = step < steps ? step : 0;
      return [first, hasCode ? Math.min(steps, first + MOST_SLOW_STEPS / 2) : steps].map(number);
    }),
  );
  let problems = $state.raw<string[]>([]);
  let making = $state.raw<AbortController | null>(null);
  let shareDone = $state(0);
  let stage: ClipStage;

  $effect(() => cancel);

  function cancel(): void {
    making?.abort();
    making = null;
  }

  function spanOf(): Span {
    const span = { from: parseStep(from.trim()), to: parseStep(to.trim()) };
    if (span.to > steps)
      throw new SyntaxError(
        isFinished
          ? `the run ends at step ${number(steps)}`
          : `only ${number(steps)} steps are counted so far`,
      );
    if (span.from >= span.to) throw new SyntaxError('the first step must come before the last');
    return span;
  }

  async function film(span: Span): Promise<void> {
    making = new AbortController();
    const { signal } = making;
    try {
      const gif = await stage.film(span, signal, (share) => (shareDone = share));
      download(`sudoku-rewind-steps-${span.from}-${span.to}.gif`, gif);
    } catch {
      if (!signal.aborted) problems = [NO_IMAGES];
    }
    if (!signal.aborted) making = null;
  }

  function save(): void {
    if (making) return cancel();
    problems = [];
    shareDone = 0;
    try {
      void film(spanOf());
    } catch (error) {
      problems = [`“${from}” to “${to}” can’t be used: ${(error as SyntaxError).message}.`];
    }
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter' && !making) save();
  }
</script>

<Dialog title="Save a clip" width={32} {onclose}>
  <div class="row">
    <label class="row">
      From step <input
        inputmode="numeric"
        size="11"
        bind:value={from}
        readonly={!!making}
        {onkeydown}
        data-first
      />
    </label>
    <label class="row">
      to step <input
        inputmode="numeric"
        size="11"
        bind:value={to}
        readonly={!!making}
        {onkeydown}
      />
    </label>
  </div>
  {#if canShowCode}
    <label class="row">
      <input type="checkbox" bind:checked={hasCode} disabled={!!making} /> With the code
    </label>
  {/if}
  {#if canChart}
    <label class="row">
      <input type="checkbox" bind:checked={hasChart} disabled={!!making} /> With the whole search
    </label>
  {/if}
  <p class="hint">
    An animated GIF of the run, with its sentences. Up to {MOST_SLOW_STEPS} steps are shown one by one,
    two a second. More are shown at speed, in at most {MOST_PICTURES} pictures and 15 seconds.
  </p>
  <Messages kind="problem" lines={problems} />
  <div class="row">
    <button class={{ primary: !making }} onclick={save}>
      {making ? 'Cancel' : 'Save the GIF'}
    </button>
    {#if making}<progress class="fills" aria-label="Pictures made" value={shareDone}
      ></progress>{/if}
  </div>
  <ClipStage bind:this={stage} {app} {hasCode} {hasChart} />
</Dialog>
