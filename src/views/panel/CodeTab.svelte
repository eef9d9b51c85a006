<script lang="ts">
  import { isSolverRun, type Run } from '../../algorithms/run.ts';
  import type { Language } from '../../links/languages.ts';
  import { cellName, EMPTY, sizeOf, symbolOf } from '../../sudoku/board.ts';
  import { listingOf } from '../../teaching/listings/listing.ts';
  import { markLines } from '../../teaching/listings/marks.ts';
  import type { Tone } from '../../teaching/words.ts';
  import type { Frame } from '../../timeline/frame.ts';

  interface Props {
    run: Run;
    frame: Frame;
    language: Language;
    tone: Tone;
    isFast: boolean;
  }

  let { run, frame, language, tone, isFast }: Props = $props();

  const GLIMPSE = 3;
  const { event, board, calls } = $derived(frame);
  const size = $derived(sizeOf(board));
  const lines = $derived(listingOf(run.algorithm, language));
  const marks = $derived(markLines(lines, language, { event, size, depth: calls.length }));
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
    // In fast play the listing would shake.
    if (isFast || !lines) return;
    const [line, room] = [current, height];
    // Measuring now would make the browser lay the page out twice.
    const request = requestAnimationFrame(() => reveal(line, room));
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="code">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ol bind:this={list} bind:clientHeight={height} class={tone} tabindex="0" aria-label="Listing">
    {#each lines as { tokens }, index (index)}
      {const { emphasis, values } = $derived(marks[index])}
      <li class={emphasis} aria-current={emphasis === 'current' ? 'step' : undefined}>
        <code>
          {#each tokens as { text, kind }, order (order)}<span class="token-{kind}">
              {text}
            </span>{/each}
        </code>
        {#if values}<samp>{values}</samp>{/if}
      </li>
    {/each}
  </ol>
  {#if isSolverRun(run)}
    <p class="hint">
      Top of the stack:
      {#each calls.slice(-GLIMPSE).reverse() as { cell }, order (order)}
        {order > 0 ? ' ← ' : ''}
        <samp>
          {cellName(cell, size)}{board[cell] === EMPTY ? '' : `=${symbolOf(board[cell])}`}
        </samp>
      {:else}
        no open call
      {/each}
      {#if calls.length > GLIMPSE}← {calls.length - GLIMPSE} more{/if}
    </p>
  {/if}
</div>

<style>
  .code {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  ol {
    position: relative;
    flex: 1;
    padding-block: var(--space-1);
    overflow: auto;
    font-size: clamp(0.6875rem, 2.42cqw, var(--panel-size, 0.97rem));
    outline-offset: -3px;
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

  @container (width < 32rem) {
    li {
      width: auto;
      white-space: normal;
    }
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

  .token-keyword {
    font-weight: 700;
  }

  .token-comment {
    color: var(--muted);
  }

  p {
    padding: 0.15rem var(--space-3);
    overflow: hidden;
    border-top: 1px solid var(--hairline);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
