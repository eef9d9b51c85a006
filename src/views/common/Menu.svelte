<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    button: Snippet;
    /** Given the function that closes the menu. */
    children: Snippet<[() => void]>;
    id: string;
    label?: string;
    quiet?: boolean;
    onopen?: () => void;
  }

  let { button, children, id, label, quiet = false, onopen }: Props = $props();

  const GAP = 6;
  let opener: HTMLButtonElement;
  let popover: HTMLElement;
  let isOpen = $state(false);
  let isTapped = false;

  /**
   * Puts the menu beside its button, on the side with more room. It runs as soon as the content is
   * there, so that no key is lost after a shortcut, and again once a click has shown the menu.
   */
  function position(): void {
    const { top, bottom, left } = opener.getBoundingClientRect();
    const opensUp = top > innerHeight - bottom;
    Object.assign(popover.style, {
      top: opensUp ? 'auto' : `${bottom + GAP}px`,
      bottom: opensUp ? `${innerHeight - top + GAP}px` : 'auto',
      left: `${Math.max(GAP, Math.min(left, innerWidth - popover.offsetWidth - GAP))}px`,
      maxHeight: `${(opensUp ? top : innerHeight - bottom) - 2 * GAP}px`,
    });
    // After a tap, a keyboard would rise over the menu.
    if (!isTapped && !popover.contains(document.activeElement))
      popover.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  function onbeforetoggle({ newState }: ToggleEvent): void {
    if (newState !== 'open') return;
    isOpen = true;
    onopen?.();
  }
</script>

<button
  bind:this={opener}
  class={{ quiet }}
  popovertarget={id}
  aria-label={label}
  onpointerdown={({ pointerType }) => (isTapped = pointerType === 'touch')}
>
  {@render button()}
</button>
<div
  bind:this={popover}
  {id}
  class="card"
  popover="auto"
  {onbeforetoggle}
  ontoggle={(event) => (event.newState === 'open' ? position() : (isOpen = isTapped = false))}
>
  {#if isOpen}
    <div class="stack" {@attach position}>{@render children(() => popover.hidePopover())}</div>
  {/if}
</div>

<style>
  [popover] {
    inset: auto;
    width: max-content;
    max-width: calc(100vw - 12px);
    padding: var(--space-2);
    border-color: var(--edge);
    box-shadow: var(--shadow);
    color: inherit;
  }
</style>
