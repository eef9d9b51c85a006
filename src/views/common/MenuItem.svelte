<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { name, hint, ...rest }: { name: string; hint: string } & HTMLButtonAttributes = $props();

  const id = $props.id();
</script>

<button class="item" aria-label={name} aria-describedby={id} {...rest}>
  <span><b>{name}</b><br /><span class="hint" {id}>{hint}</span></span>
</button>
