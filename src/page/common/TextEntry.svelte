<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    value: string;
    action: string;
    onenter: () => void;
  }

  let { value = $bindable(), action, onenter, ...rest }: Props = $props();

  // Not a form: a sandboxed frame never sends `submit`.
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same press would click the button that gets the focus next.
    event.preventDefault();
    if (!event.repeat) onenter();
  }
</script>

<input class="fills" bind:value autocomplete="off" data-first {onkeydown} {...rest} />
<button class="primary" onclick={onenter}>{action}</button>
