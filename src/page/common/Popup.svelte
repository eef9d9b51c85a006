<script lang="ts" module>
  export function showPopup(id: string): void {
    document.getElementById(id)?.togglePopover(true);
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { wasTapped } from './focus.ts';

  interface Props {
    id: string;
    /** What it opens beside. */
    anchor: () => Element;
    /** Given the function that closes it. */
    children: Snippet<[() => void]>;
    onopen?: () => void;
    onclose?: () => void;
  }

  let { id, anchor, children, onopen, onclose }: Props = $props();

  const GAP = 6;
  let popover: HTMLElement;
  let isOpen = $state(false);

  /**
   * Puts it on the side of its anchor with more room. It runs as soon as the content is there, so
   * that no key is lost after a shortcut, and again once a click has shown it.
   */
  function position(): void {
    const { top, bottom, left } = anchor().getBoundingClientRect();
    const opensUp = top > innerHeight - bottom;
    Object.assign(popover.style, {
      top: opensUp ? 'auto' : `${bottom + GAP}px`,
      bottom: opensUp ? `${innerHeight - top + GAP}px` : 'auto',
      left: `${Math.max(GAP, Math.min(left, innerWidth - popover.offsetWidth - GAP))}px`,
      maxHeight: `${(opensUp ? top : innerHeight - bottom) - 2 * GAP}px`,
    });
    // After a tap, a keyboard would rise over it.
    if (!wasTapped() && !popover.contains(document.activeElement))
      popover.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  function onbeforetoggle({ newState }: ToggleEvent): void {
    if (newState !== 'open') return;
    isOpen = true;
    onopen?.();
  }

  function ontoggle(): void {
    // The event comes late, perhaps after what was chosen has taken the popup away.
    if (!popover) return;
    isOpen = popover.matches(':popover-open');
    if (isOpen) position();
    else onclose?.();
  }
</script>

<div bind:this={popover} {id} class="card" popover="auto" {onbeforetoggle} {ontoggle}>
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

  [popover] :global(h2) {
    padding-inline: var(--space-3);
  }
</style>
