<script lang="ts">
  import type { Snippet } from 'svelte';
  import Popup from './Popup.svelte';

  interface Props {
    button: Snippet;
    /** Given the function that closes the menu. */
    children: Snippet<[() => void]>;
    id: string;
    label?: string;
    class?: string;
  }

  let { button, children, id, label, class: className }: Props = $props();

  let opener: HTMLButtonElement;
</script>

<button bind:this={opener} class={className} popovertarget={id} aria-label={label}>
  {@render button()}
</button>
<Popup {id} anchor={() => opener} {children} />
