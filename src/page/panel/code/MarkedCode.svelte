<script lang="ts">
  import type { Frame } from '../../../search/frame.ts';
  import type { Tone } from '../../../search/words.ts';
  import type { Task } from '../../../problems/task.ts';
  import CodeLine from './CodeLine.svelte';
  import type { Language } from '../../core/languages.ts';
  import { listingOf, widthOf } from './listing.ts';
  import { markLines, restingMarks } from './marks.ts';

  interface Props {
    run: Task;
    /** When steps pass too fast to follow there is none, and the listing rests. */
    frame: Frame | null;
    language: Language;
    tone: Tone;
    /** Of all that follows `solve`, only the current line is shown. */
    isBrief?: boolean;
    /** It has the panel to itself. */
    isAlone?: boolean;
    /** It must be read from the back row. */
    isLarge?: boolean;
  }

  let { run, frame, language, tone, isBrief, isAlone, isLarge }: Props = $props();

  const lines = $derived(listingOf(run, language));
  const marks = $derived(
    frame
      ? markLines(lines, language, {
          task: run,
          event: frame.event,
          depth: frame.calls.length,
          hasReturned: frame.returned !== null,
          hadGuessed: Boolean(frame.returned?.guesses.length),
        })
      : restingMarks(lines),
  );
  const current = $derived(marks.findIndex((mark) => mark.emphasis === 'current'));
  /** `solve` comes first, as far as a blank line, and never scrolls. A validator has none. */
  const fixed = $derived(
    lines.some(({ label }) => label) ? lines.findIndex(({ tokens }) => tokens.length === 0) : 0,
  );
  const restFrom = $derived(fixed && fixed + 1);

  const widest = $derived(Math.max(...lines.slice(0, fixed || undefined).map(widthOf)));

  let rest = $state<HTMLElement>();
  let height = $state(0);

  /** Scrolls as little as it can, and by whole lines. */
  function reveal(list: HTMLElement, line: number): void {
    const { offsetTop, offsetHeight } = list.children[line] as HTMLElement;
    const lowest = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop);
  }

  $effect(() => {
    void [lines, height];
    const list = rest;
    const line = current - restFrom;
    if (!list || line < 0) return;
    // Measuring now would make the browser lay the page out twice.
    const request = requestAnimationFrame(() => reveal(list, line));
    return () => cancelAnimationFrame(request);
  });
</script>

{#snippet codeLines(from: number, to: number)}
  {#each lines.slice(from, to) as line, order}
    <CodeLine {line} number={isLarge ? undefined : from + order + 1} mark={marks[from + order]} />
  {/each}
{/snippet}

<div
  class={[
    'listing',
    frame ? tone : 'plain',
    { brief: isBrief && fixed > 0, shared: !isAlone, large: isLarge && fixed > 0 },
  ]}
  style:--lines={fixed}
  style:--widest={widest}
>
  {#if fixed > 0}<ol data-solve aria-label="Listing">{@render codeLines(0, fixed)}</ol>{/if}
  {#if isBrief && fixed > 0}
    <ol class="check" aria-label="The check" aria-hidden={current < fixed}>
      {#if current > fixed}{@render codeLines(current, current + 1)}{/if}
    </ol>
  {:else}
    <div class="rest" bind:clientHeight={height}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ol bind:this={rest} tabindex="0" aria-label={fixed ? 'The rest of the listing' : 'Listing'}>
        {@render codeLines(restFrom, lines.length)}
      </ol>
    </div>
  {/if}
</div>

<style>
  .listing {
    /* The longest line and its values fit across, and `solve` and a few lines more fit down. */
    --across: 2.78cqw;
    --down: calc((100cqh - 3rem) / (var(--lines) + 3) / 1.35);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding-top: var(--space-1);
    font-size: clamp(0.75rem, min(var(--across), var(--down)), 2.25rem);
    line-height: 1.35;
    /* Whole pixels, so that a whole number of lines fills the part that scrolls. */
    line-height: round(1.35em, 1px);
  }

  .brief:not(.shared) {
    justify-content: safe center;
    line-height: min(2em, (100cqh - 3.5rem) / (var(--lines) + 1));
  }

  .shared {
    --down: var(--brief-code-size, calc(24dvh / max(11, var(--lines))));
  }

  [data-solve] {
    --slight-line: 0.95;
    padding-bottom: 0.2em;
    border-bottom: 1px dashed var(--hairline);
  }

  .check {
    min-height: 1lh;
  }

  .rest {
    position: relative;
    flex: 1;
    min-height: 1lh;
  }

  .rest ol {
    position: absolute;
    width: 100%;
    height: 100%;
    height: round(down, 100%, 1lh);
    overflow: auto;
    outline-offset: -3px;
  }

  .rest ol > :global(li) {
    min-height: 1lh;
  }

  .large :global(li) {
    padding-left: 0.3em;
  }

  .large.shared {
    --down: calc(30dvh / max(11, var(--lines)));
  }

  /* Where width is what it lacks, the code alone fills it, and a value may go under its line. */
  @container (aspect-ratio < 1.4) {
    .large.brief:not(.shared) {
      --across: calc(100cqw / var(--widest));
      --down: calc((100cqh - 3rem) / (var(--lines) + 1.7) / 2.2);
      line-height: 1.15;
    }

    .large:not(.shared) :global(li:not(.slight) > div) {
      align-content: start;
      min-height: 2.2em;
    }

    .large:not(.shared) :global(samp) {
      order: 1;
      padding-block: 0;
      font-size: 0.86em;
      white-space: nowrap;
    }

    .large:not(.shared) :global(li:has(b) samp) {
      margin-inline: 36% 25%;
    }

    .large:not(.shared) .check {
      min-height: 3.3em;
    }
  }

  /* Beside a tab there is no height for that, and the sentence has the values. */
  @container (width < 36rem) {
    .large.shared {
      --across: calc(100cqw / var(--widest));
    }

    .large.shared :global(samp) {
      display: none;
    }

    .large.shared .check {
      min-height: 2lh;
    }
  }

  /* The line of a check wraps here. */
  @container (width < 27rem) {
    .check,
    .rest {
      min-height: 2lh;
    }

    .brief:not(.shared) {
      line-height: 1.35;
    }
  }
</style>
