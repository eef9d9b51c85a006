<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import Menu from '../common/Menu.svelte';
  import MenuItem from '../common/MenuItem.svelte';
  import type { App } from '../core/app.svelte.ts';

  let { app }: { app: App } = $props();

  const items = $derived(
    app.features
      .flatMap((feature) => feature.teachItems?.(app) ?? [])
      .sort((a, b) => a.position - b.position),
  );
</script>

<Menu id="teach">
  {#snippet button()}Teach <Icon name="down" />{/snippet}
  {#snippet children(close)}
    <div>
      {#each items as { name, hint, lack, run }}
        <MenuItem
          {name}
          hint={lack ?? hint}
          disabled={Boolean(lack)}
          onclick={() => (close(), run())}
        />
      {/each}
    </div>
  {/snippet}
</Menu>
