<script lang="ts">
  import IconButton from '../../common/IconButton.svelte';

  interface Props {
    /** The bar that is pointed at, if any, and what to say otherwise. */
    readout?: string;
    hint: string;
    otherEnd: { label: string; go: () => void } | null;
    showsFuture: boolean;
    isZoomed: boolean;
    onzoom: (direction: 1 | -1) => void;
    onreset: () => void;
  }

  let {
    readout,
    hint,
    otherEnd,
    showsFuture = $bindable(),
    isZoomed,
    onzoom,
    onreset,
  }: Props = $props();
</script>

<div class="row foot tab-foot">
  <p class={{ hint: !readout }} aria-live="polite">{readout ?? hint}</p>
  {#if otherEnd}<button class="small" onclick={otherEnd.go}>{otherEnd.label}</button>{/if}
  <label><input type="checkbox" bind:checked={showsFuture} /> Show the future</label>
  <div data-repeats>
    <IconButton
      icon="minus"
      label="Zoom out"
      class="quiet small"
      aria-disabled={!isZoomed}
      onclick={() => onzoom(-1)}
    />
    <IconButton icon="plus" label="Zoom in" class="quiet small" onclick={() => onzoom(1)} />
    <button
      class="quiet small"
      aria-label="Show all steps"
      aria-disabled={!isZoomed}
      onclick={onreset}
    >
      All
    </button>
  </div>
</div>

<style>
  .foot {
    justify-content: end;
  }

  p {
    display: flex;
    flex: 1 1 17rem;
    align-items: center;
    height: 2.6em;
    line-height: 1.15;
  }
</style>
