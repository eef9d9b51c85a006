<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { name, hint, ...rest }: { name: string; hint: string } & HTMLButtonAttributes = $props();

  const id = $props.id();
</script>

<button class="item" aria-describedby={id} {...rest}>
  <span><b>{name}</b><br /><span class="hint" {id} aria-hidden="true">{hint}</span></span>
</button>
