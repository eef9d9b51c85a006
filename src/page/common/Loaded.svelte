<script lang="ts">
  import type { Component } from 'svelte';

  /** What `lazy` shows: nothing at first, and then its part. */
  let { loaded, props }: { loaded: () => Component | undefined; props: object } = $props();

  const Part = $derived(loaded());
</script>

{#if Part}<Part {...props} />{/if}
