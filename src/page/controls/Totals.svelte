<script lang="ts">
  import { parseStep } from '../core/values.ts';
  import { number } from '../../search/words.ts';
  import type { Frame } from '../../search/frame.ts';
  import type { Progress } from '../../player/worker/hosted-run.ts';
  import GoTo from '../common/GoTo.svelte';
  import Menu from '../common/Menu.svelte';

  interface Props {
    frame: Frame;
    progress: Progress;
    tally: string;
    isSlim: boolean;
    onseek: (step: number) => void;
  }

  let { frame, progress, tally, isSlim, onseek }: Props = $props();

  const { step } = $derived(frame);
  const steps = $derived(Math.max(progress.steps, step));
</script>

<div class={['totals', { slim: isSlim }]}>
  <Menu id="go-to-step" class="quiet">
    {#snippet button()}
      <span class="figures" title="Go to a step">
        <span>
          <b>Step {number(step)}</b>
          {#if progress.isFinished}
            <span>of {number(steps)}</span>
          {:else}
            <span class="long">of at least {number(steps)} steps</span>
            <span class="short">of {number(steps)}+</span>
          {/if}
        </span>
        <span class="hint">{tally}</span>
      </span>
    {/snippet}
    {#snippet children(close)}
      <GoTo label="Go to step" ongo={(text) => onseek(parseStep(text))} {close} />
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

  .short,
  .slim :is(.hint, .long) {
    display: none;
  }

  .slim .short {
    display: block;
  }

  @media (width >= 40rem) and (height >= 32rem) {
    .slim .figures > :first-child {
      display: flex;
      gap: 0.3em;
      align-items: baseline;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    .figures,
    b {
      font-size: 0.8125rem;
    }

    .figures .hint,
    .long {
      display: none;
    }

    .short {
      display: block;
    }
  }
</style>
