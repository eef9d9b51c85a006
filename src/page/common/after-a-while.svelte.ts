const PATIENCE_MS = 500;

/**
 * Whether something has been so for half a second. Most counts and seeks are over sooner, and
 * deserve no words. Call it in a component.
 */
export function isSoForAWhile(isSo: () => boolean): () => boolean {
  const isOn = $derived(isSo());
  let lasted = $state(false);

  $effect(() => {
    if (!isOn) return;
    const timer = setTimeout(() => (lasted = true), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      lasted = false;
    };
  });

  return () => lasted;
}
