<script lang="ts">
  import { ICONS } from '../common/icons.ts';

  let { x, y, result }: { x: number; y: number; result: 'pass' | 'fail' } = $props();
</script>

<g class={result} transform="translate({x} {y})">
  <circle r="13" />
  <path d={ICONS[result]} transform="scale(1.2) translate(-8 -8)" />
</g>

<style>
  circle {
    fill: var(--tone);
  }

  .pass circle {
    fill: var(--card);
  }

  .pass path {
    stroke: var(--tone);
  }

  path {
    fill: none;
    stroke: var(--card);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.4;
  }
</style>
