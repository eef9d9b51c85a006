<script lang="ts">
  import { attributesOf, type CodeMarks } from './code-marks.ts';

  /** A program to read, where there is no editor. */
  let { source, marks }: { source: string; marks: CodeMarks } = $props();

  let list: HTMLElement;
  const lines = $derived(source.trimEnd().split('\n'));

  $effect(() => {
    const current = list.children[(marks.current ?? 0) - 1] as HTMLElement | undefined;
    const isHidden =
      current &&
      Math.abs(current.offsetTop - list.scrollTop - list.clientHeight / 2) > list.clientHeight / 3;
    if (isHidden) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ol bind:this={list} class="scrolls" tabindex="0" aria-label="Your program">
  {#each lines as text, index}
    <li data-number={index + 1} {...attributesOf(marks, index + 1)}>{text}</li>
  {/each}
</ol>

<style>
  ol {
    height: 100%;
    padding-block: var(--space-1);
    font: 1em / 1.3 var(--mono);
  }

  li {
    padding-left: 3.1em;
    text-indent: -3.1em;
    white-space: pre-wrap;
  }

  li::before {
    content: attr(data-number);
    display: inline-block;
    width: 2.4em;
    margin-right: 0.7em;
    color: var(--muted);
    text-align: end;
  }
</style>
