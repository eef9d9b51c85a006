<script lang="ts">
  import { isCutShort, MOST_RECORDED_STEPS } from '../../search/timeline.ts';
  import { number } from '../../search/words.ts';
  import { isSoForAWhile } from '../common/after-a-while.svelte.ts';
  import IconButton from '../common/IconButton.svelte';
  import Messages from '../common/Messages.svelte';
  import type { Features } from './part-props.ts';

  let { app, hand, puzzleImport, open }: Features = $props();

  const NO_WORKER =
    'The solver’s background worker could not run. This site may forbid workers: save the offline file from Share, and open that.';
  const CUT_SHORT = `This run was stopped here, before its end. A broken solver’s run is recorded for ${number(MOST_RECORDED_STEPS)} steps at most.`;
  const END_OF_COUNT =
    'This is the last step counted so far. The run goes on, and its end has not been found.';

  const { cursor } = $derived(app);
  const { progress, isResting } = $derived(cursor.remote);
  const isReading = isSoForAWhile(() => puzzleImport.isReading);
  const isWaiting = isSoForAWhile(() => cursor.isSeeking && !progress.isFinished);

  function stopWaiting(): void {
    app.player.pause();
    cursor.cancel();
  }
</script>

{#if app.workers.hasFailed}
  <div class="card notice"><Messages kind="problem" lines={[NO_WORKER]} /></div>
{:else if isReading()}
  <div class="card notice wait">
    <p aria-live="polite">Reading…</p>
    <button onclick={() => puzzleImport.cancel()}>Cancel</button>
  </div>
{:else if isWaiting()}
  <div class="card notice wait">
    <label>
      {cursor.destination ? `Counting to step ${number(cursor.destination)}…` : 'Counting on…'}
      {#if cursor.destination}<progress value={progress.steps} max={cursor.destination}
        ></progress>{/if}
    </label>
    <button onclick={stopWaiting}>Cancel</button>
  </div>
{:else if hand.refusal}
  <div class="card notice"><Messages kind="problem" lines={[hand.refusal]} /></div>
{:else if app.notice}
  <div class="card notice">
    <Messages kind={app.notice.kind} lines={app.notice.lines} />
    {#if app.notice.kind === 'problem' && puzzleImport.text}
      <button onclick={() => open('open')}>Correct it</button>
    {/if}
    <IconButton icon="fail" label="Dismiss" class="quiet" onclick={() => app.notify('note', [])} />
  </div>
{:else if progress.badAction}
  {const { index, name, reason } = $derived(progress.badAction)}
  <div class="card notice">
    <Messages
      kind="problem"
      lines={[
        `The moves stop before number ${index + 1}, “${name}”, which can’t be made. ${reason}`,
      ]}
    />
  </div>
{:else if cursor.isAtEnd && isCutShort(app.frame)}
  <div class="card notice"><Messages kind="note" lines={[CUT_SHORT]} /></div>
{:else if isResting && app.frame.step === progress.steps}
  <div class="card notice"><Messages kind="note" lines={[END_OF_COUNT]} /></div>
{/if}

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-top: var(--space-2);
    padding: var(--space-2);
    border-color: var(--edge);
  }

  .wait {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    font-size: 1.25rem;
  }

  progress {
    display: block;
    width: 100%;
  }

  @media (width < 40rem) or (height < 32rem) {
    .notice {
      gap: var(--space-1);
      justify-content: space-between;
      max-height: 35dvh;
      margin: 0;
      padding: var(--space-1);
      overflow: auto;
      border-width: 1px 0 0;
      border-radius: 0;
      font-size: 0.875rem;
    }
  }
</style>
