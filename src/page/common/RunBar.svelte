<script lang="ts">
  import type { Snippet } from 'svelte';

  /** It says, for as long as it is so, that this is not the plain solver's run. */
  let { tone, children, actions }: { tone: 'fail' | 'own'; children: Snippet; actions?: Snippet } =
    $props();
</script>

<div class="callout {tone}">
  <div class="title">{@render children()}</div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .callout {
    flex: none;
    padding: 0.2rem var(--space-1) 0.2rem var(--space-3);
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  .row {
    gap: var(--space-1);
    min-height: 1.75rem;
  }
</style>
