<script lang="ts">
  import stripAnsi from 'strip-ansi';
  import { searchOf } from '../../../debugger/recursion/search.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import { Workbench } from './workbench.svelte.ts';

  let { app, frame }: TabProps = $props();

  const { report } = $derived(app.stateOf(Workbench));

  const MOST_SHOWN = 20_000;

  const output = $derived(report?.recording.output ?? '');
  /** What it had printed by this step. After the last, all of it. */
  const end = $derived.by(() => {
    const { tree, moves } = report?.recording ?? {};
    const length = tree
      ? searchOf(tree).printedBy(frame.step)
      : moves?.printed[Math.max(0, frame.step - 1)];
    return Math.min(length ?? Infinity, output.length);
  });
  const text = $derived(
    (end > MOST_SHOWN ? '…' : '') + stripAnsi(output.slice(Math.max(0, end - MOST_SHOWN), end)),
  );
</script>

{#if text}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <pre
    class="scrolls"
    tabindex="0"
    role="group"
    aria-label="Output"
    {@attach (box) => {
      if (text) box.scrollTop = box.scrollHeight;
    }}>{text}</pre>
{:else}
  <p>
    {output
      ? 'It has printed nothing yet. Go to the end to see all of it.'
      : report
        ? 'Nothing was printed.'
        : 'What your program prints is shown here.'}
  </p>
{/if}

<style>
  pre {
    padding: var(--space-2) var(--space-3);
    font: 0.875rem / 1.3 var(--mono);
  }
</style>
