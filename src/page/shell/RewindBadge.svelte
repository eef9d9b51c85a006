<script lang="ts">
  import Icon from '../common/Icon.svelte';

  let {
    step,
    hasGoneBack,
    isRewinding,
  }: { step: number; hasGoneBack: boolean; isRewinding: boolean } = $props();

  const SHOWN_MS = 1100;
  let isShown = $state(false);

  // It fades by itself, so that a step looks the same however it was reached.
  $effect(() => {
    isShown = hasGoneBack;
    if (!hasGoneBack) return;
    void step;
    const timer = setTimeout(() => (isShown = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isShown || isRewinding}
  <span aria-hidden="true"><Icon name="rewind" /> Rewinding time</span>
{/if}

<style>
  span {
    position: absolute;
    inset: 0 4% 0 auto;
    padding-inline: var(--space-3);
    border-radius: 1rem;
    background: var(--ink);
    color: var(--page);
    font-weight: 700;
  }
</style>
