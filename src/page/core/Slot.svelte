<script lang="ts" generics="Name extends keyof Slots<App>">
  import type { Component } from 'svelte';
  import type { App } from './app.svelte.ts';
  import type { Slots } from './slots.ts';

  /** What the features put in one place of the page, in the order of their list. */
  let { name, ...props }: { name: Name; app: App } & Slots<App>[Name] = $props();

  const parts = $derived(
    props.app.features.flatMap(({ slots }) => (slots?.[name] as Component | undefined) ?? []),
  );
</script>

{#each parts as Part}<Part {...props} />{/each}
