<script lang="ts">
  import { tick } from 'svelte';
  import type { App } from '../../state/app.svelte.ts';

  /** Keeps the user's place when the page changes under them: their focus, and a phone's scroll. */
  let { app }: { app: App } = $props();

  /** The element that had the focus last, then its ancestors. */
  let focusPath: EventTarget[] = [];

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
    void app.link;
    void tick().then(rescueFocus);
  });

  const subject = $derived([app.view, app.run.puzzle, app.question?.shownAt].join());
  $effect(() => {
    void subject;
    const main = document.querySelector('main')!;
    if (scrollY > main.offsetTop) scrollTo({ top: main.offsetTop });
  });
</script>

<svelte:window onfocusin={(event) => (focusPath = event.composedPath())} />
