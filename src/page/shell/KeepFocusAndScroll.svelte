<script lang="ts">
  /** When the subject changes, a phone scrolls back up to it. */
  let { subject }: { subject: string } = $props();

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
    void subject;
    const main = document.querySelector('main')!;
    if (scrollY > main.offsetTop) scrollTo({ top: main.offsetTop });
  });
</script>

<svelte:window onfocusin={(event) => (focusPath = event.composedPath())} />
