<script lang="ts">
  import type { Run } from '../../../player/run.ts';
  import { cellName, EMPTY, sizeOf, symbolOf } from '../../../sudoku/board.ts';
  import type { Task } from '../../../sudoku/problem.ts';
  import type { TabProps } from '../../shell/part-props.ts';
  import CodeTools from './CodeTools.svelte';
  import { listingOf } from './listing.ts';
  import { markLines, restingMarks } from './marks.ts';

  let { app, run, frame: latest, isHurried, tone }: TabProps<Run & Task> = $props();

  /** When steps pass too fast to follow, the listing rests. */
  const frame = $derived(isHurried ? null : latest);
  const { language } = $derived(app.settings);
  const GLIMPSE = 3;
  const size = $derived(sizeOf(run.puzzle));
  const lines = $derived(listingOf(run.algorithm, language, run.mistake));
  const marks = $derived(
    frame
      ? markLines(lines, language, {
          event: frame.event,
          size,
          depth: frame.calls.length,
          hasReturned: frame.returned !== null,
          hadGuessed: Boolean(frame.returned?.guesses.length),
          mistake: run.mistake,
        })
      : restingMarks(lines),
  );
  const current = $derived(marks.findIndex((mark) => mark.emphasis === 'current'));

  let list: HTMLElement;
  let height = $state(0);

  /** Scrolls as little as it can. */
  function reveal(line: number, room: number): void {
    const { offsetTop, offsetHeight } = list.children[line] as HTMLElement;
    const lowest = offsetTop + 1.1 * offsetHeight - room;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), offsetTop - 2 * offsetHeight);
  }

  $effect(() => {
    void lines;
    const [line, room] = [current, height];
    // Measuring now would make the browser lay the page out twice.
    const request = requestAnimationFrame(() => reveal(line, room));
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="row tools"><CodeTools {app} {run} /></div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ol
  bind:this={list}
  bind:clientHeight={height}
  class={['scrolls', frame ? tone : 'plain']}
  tabindex="0"
  aria-label="Listing"
>
  {#each lines as { tokens, edit }, index (index)}
    {const { emphasis, values } = $derived(marks[index])}
    <li class={[emphasis, edit]} aria-current={emphasis === 'current' ? 'step' : undefined}>
      <code>
        {#each tokens as { text, kind }, order (order)}<span class="token-{kind}">
            {text}
          </span>{/each}
      </code>
      {#if edit}<span class="visually-hidden">({edit})</span>{/if}
      {#if values && emphasis}<samp>{values}</samp>{/if}
    </li>
  {/each}
</ol>
<div class="foot hint">
  <!-- The lines that set the variables may be out of sight, and so may the end of a long line. -->
  <p>
    {#each marks as { emphasis, values }, index (index)}
      {#if values}<samp class={{ repeated: emphasis }}>{values}</samp>{/if}
    {/each}
    {#if !frame}Pause, or slow down, to follow the code.{/if}
  </p>
  {#if frame && frame.calls.length > 0}
    {const { board, calls } = $derived(frame)}
    <p class="top">
      Top of the stack:
      {#each calls.slice(-GLIMPSE).reverse() as { cell }, order (order)}
        {order > 0 ? ' ← ' : ''}
        {cellName(cell, size)}{board[cell] === EMPTY ? '' : `=${symbolOf(board[cell])}`}
      {/each}
      {#if calls.length > GLIMPSE}← {calls.length - GLIMPSE} more{/if}
    </p>
  {/if}
</div>

<style>
  .tools {
    gap: var(--space-1);
    justify-content: end;
    padding: var(--space-1) var(--space-2) 0;
  }

  ol {
    padding-block: var(--space-1);
    font-size: clamp(var(--least-code-size, 0.75rem), 2.42cqw, var(--panel-size, 0.97rem));
    counter-reset: line;
  }

  li {
    width: max-content;
    min-width: 100%;
    border-left: 4px solid transparent;
    line-height: 1.22;
    white-space: nowrap;
  }

  li::before {
    content: counter(line);
    display: inline-block;
    width: 1.6em;
    margin-right: 0.7em;
    color: var(--muted);
    font-size: 0.85em;
    text-align: end;
    counter-increment: line;
  }

  code,
  samp {
    font: 1em var(--mono);
    white-space: pre;
  }

  samp {
    padding: 0 0.35em;
    border-radius: 0.25em;
    background: var(--well);
    color: var(--ink);
  }

  li samp {
    display: inline-block;
    margin-left: 0.4em;
    font-family: var(--sans);
    font-size: 0.9em;
  }

  .current {
    border-left-color: var(--tone);
    background: var(--tone-fill);
  }

  .current samp {
    background: var(--card);
    font-weight: 700;
  }

  .caller {
    border-left: 4px dotted var(--edge);
    background: color-mix(in srgb, var(--well) 60%, transparent);
  }

  .dropped code {
    text-decoration: line-through 2px;
  }

  .changed code {
    text-decoration: underline wavy 1px;
  }

  :is(.dropped, .changed) code {
    color: var(--fail);
  }

  .token-keyword {
    font-weight: 700;
  }

  .token-comment {
    color: var(--muted);
  }

  .foot {
    height: 2.9em;
    padding: 0.15rem var(--space-3);
    border-top: 1px solid var(--hairline);
    font-size: max(0.8125rem, 0.9 * var(--least-code-size, 0.97rem));
    line-height: 1.25;
  }

  /* What does not fit wraps out of sight, so that no word is cut in two. */
  p {
    height: 1lh;
    overflow: hidden;
  }

  p samp {
    display: inline-block;
    margin-right: 0.3em;
    font-family: var(--sans);
  }

  p .repeated {
    display: none;
  }

  @container (width < 42rem) {
    li samp {
      display: none;
    }

    p .repeated {
      display: inline-block;
      font-weight: 700;
    }
  }

  /* The values need both lines, and the call stack has a tab of its own. */
  @container (width < 24rem) {
    p {
      height: 2lh;
    }

    .top {
      display: none;
    }
  }
</style>
