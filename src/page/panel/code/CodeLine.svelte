<script lang="ts">
  import type { Label, ListingLine } from './listing.ts';
  import type { LineMark } from './marks.ts';

  let { line, number, mark }: { line: ListingLine; number?: number; mark?: LineMark } = $props();

  const LABEL_TONES: Record<Label, string> = {
    choose: 'guess',
    explore: 'plain',
    unchoose: 'undo',
  };

  const { tokens, label, edit } = $derived(line);
  const text = $derived(tokens.map(({ text }) => text).join(''));
</script>

<li
  class={[mark?.emphasis, edit, { slight: /^ *}?$/.test(text) }]}
  aria-current={mark?.emphasis === 'current' ? 'step' : undefined}
>
  {#if number}<span class="number" aria-hidden="true">{number}</span>{/if}
  <div>
    <code style:--hang="{0.7 * text.search(/\S/) + 2}ch">
      {#each tokens as { text, kind, differs }}<span class={[`token-${kind}`, { differs }]}>
          {text}
        </span>{/each}
    </code>
    {#if tokens.some(({ differs }) => differs)}<span class="visually-hidden">(differs)</span>{/if}
    {#if edit}<span class="visually-hidden">({edit})</span>{/if}
    {#if mark?.values}<samp>{mark.values}</samp>{/if}
    {#if label}<b class={[LABEL_TONES[label], { lit: mark?.isLit }]}>{label}</b>{/if}
  </div>
</li>

<style>
  li {
    display: flex;
    padding-right: 0.5em;
    border-left: 4px solid transparent;
  }

  /* A closing brace says little, and the room is needed. */
  .slight {
    line-height: var(--slight-line, inherit);
  }

  .number {
    flex: none;
    width: 2.1em;
    padding-right: 0.7em;
    color: var(--muted);
    font-size: 0.75em;
    text-align: end;
  }

  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.45em;
    align-items: center;
    min-width: 0;
  }

  /* A line that wraps goes on further in than it began. */
  code {
    padding-left: var(--hang);
    font: inherit;
    font-family: var(--mono);
    text-indent: calc(-1 * var(--hang));
    white-space: pre-wrap;
    /* Narrower spaces leave room for larger letters. */
    word-spacing: -0.3ch;
  }

  samp,
  b {
    padding: 0.1em 0.4em;
    font: 0.86em / 1.15 var(--sans);
  }

  samp {
    border-radius: 0.3em;
    background: var(--well);
  }

  b {
    width: 5.5em;
    margin-left: auto;
    border-radius: 1em;
    background: var(--tone-fill);
    color: var(--tone);
    font-weight: 600;
    text-align: center;
  }

  .lit {
    background: var(--tone);
    color: var(--card);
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
  }

  .token-keyword {
    color: var(--code-keyword);
    font-weight: 700;
  }

  .token-literal,
  .token-string {
    color: var(--code-literal);
  }

  .token-comment {
    color: var(--muted);
  }

  .differs {
    border-radius: 0.2em;
    background: var(--own-fill);
    color: var(--own);
    font-style: italic;
  }

  li:has(.differs) {
    border-left-color: var(--own);
  }

  .dropped :is(code, b) {
    text-decoration: line-through 2px;
  }

  .changed code {
    text-decoration: underline wavy 1px;
  }

  :is(.dropped, .changed) :is(code, code span) {
    color: var(--fail);
  }

  /* On a phone a label keeps to its line, and the value goes under it. */
  @container (width < 24rem) {
    .number {
      display: none;
    }

    li {
      padding-inline: 0.2em;
    }

    samp {
      order: 1;
    }

    li:has(b) samp {
      margin-left: auto;
    }
  }
</style>
