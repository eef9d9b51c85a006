<script lang="ts">
  import type { Snippet } from 'svelte';
  import { frameAdvice } from './frame-advice.svelte.ts';
  import FrameAdvice from './FrameAdvice.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** In rem. */
    width: number;
    onclose: () => void;
    children: Snippet;
  }

  let { title, width, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;

  // Advice on a save belongs to the place where the save was made.
  $effect.pre(() => {
    frameAdvice.current = null;
    return () => (frameAdvice.current = null);
  });
  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first], [role=gridcell][tabindex="0"]')?.focus();
    // The browser does this itself only for a dialog that is closed before it is removed.
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog bind:this={dialog} class="card" style:width="{width}rem" aria-label={title} {onclose}>
  <div class="head">
    <h2>{title}</h2>
    <IconButton icon="fail" label="Close" class="quiet" onclick={onclose} />
  </div>
  <div class="stack body">{@render children()}<FrameAdvice /></div>
</dialog>

<style>
  /* It hangs from near the top, and rises only to fit. In the middle, its buttons would move whenever it grew. */
  dialog {
    --top: 10dvh;

    top: var(--top);
    translate: 0 min(0px, 100dvh - 0.5rem - var(--top) - 100%);
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4) var(--space-4);
    box-shadow: var(--shadow);
    color: inherit;
    /* The focus must not scroll in under a button that sticks to the bottom. */
    scroll-padding-bottom: 4rem;
  }

  dialog::backdrop {
    background: #10141c99;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--space-2);
  }

  h2 {
    font-size: 1.25rem;
  }

  .body {
    gap: var(--space-3);
  }

  @media (width < 40rem) or (height < 32rem) {
    dialog {
      padding-inline: var(--space-3);
    }
  }
</style>
