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
    void step;
    isShown = hasGoneBack;
    const timer = setTimeout(() => (isShown = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if isShown || isRewinding}
  <div aria-hidden="true"><span><Icon name="rewind" /> Rewinding time</span></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: end;
    justify-content: center;
    border: 3px dotted var(--muted);
    border-radius: var(--space-3);
    pointer-events: none;
  }

  span {
    padding: 0.15rem var(--space-4);
    border-radius: 1rem;
    background: var(--ink);
    color: var(--page);
    font-size: clamp(0.8125rem, 1.45cqw, 1.125rem);
    font-weight: 700;
    line-height: 1.1;
    translate: 0 2px;
  }
</style>
