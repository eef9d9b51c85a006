<script lang="ts">
  import type { DrawingProps } from '../../../core/scene.ts';

  /** It stands where the tree will be. */
  let { shown, room }: DrawingProps<string> = $props();

  const { width, height, fontSize } = $derived(room);
</script>

<svg viewBox="0 0 {width} {height}" {width} {height} role="img" aria-label={shown}>
  <text x={width / 2} y={height / 2} font-size={1.1 * fontSize}>{shown}</text>
</svg>

<style>
  svg {
    display: block;
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
  }
</style>
