<script lang="ts">
  import { revealBoard, revealNeeded } from '../common/reveal.ts';

  interface Props {
    /** When the subject changes, a phone scrolls back up to it. */
    subject: string;
    /** The heights of the bars that a phone's page scrolls under. */
    above: number;
    below: number;
  }

  let { subject, above, below }: Props = $props();

  /** The element that had the focus last, then its ancestors. */
  let focusPath: EventTarget[] = [];

  /** A control that goes away hands the focus to what held it, and not to the top of the page. */
  function rescueFocus(): void {
    const [focused, ...ancestors] = focusPath as Element[];
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const nearest = ancestors.find(
      (element) => element instanceof HTMLElement && element.isConnected,
    ) as HTMLElement;
    if (!nearest.hasAttribute('tabindex')) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }

  $effect(() => {
    const observer = new MutationObserver(rescueFocus);
    observer.observe(document.body, { subtree: true, childList: true });
    return () => observer.disconnect();
  });

  $effect(() => {
    document.documentElement.style.scrollPaddingBlock = `${above}px ${below}px`;
  });

  // Each waits for the next frame, by when the page has been laid out.
  $effect(() => {
    void [subject, above];
    requestAnimationFrame(revealBoard);
  });

  $effect(() => {
    void below;
    requestAnimationFrame(revealNeeded);
  });
</script>

<svelte:window onfocusin={(event) => (focusPath = event.composedPath())} />
