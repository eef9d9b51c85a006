<script lang="ts">
  /** With `hasCode`, what stands between backticks is set as code. */
  let { text, hasCode = false }: { text: string; hasCode?: boolean } = $props();

  const parts = $derived(hasCode ? text.split(/`([^`]+)`/) : [text]);
</script>

{#each parts as part, order}{#if order % 2}<code>{part}</code>{:else}{part}{/if}{/each}

<style>
  code {
    font: inherit;
    font-family: var(--mono);
    font-size: 0.92em;
  }
</style>
