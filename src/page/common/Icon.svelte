<script lang="ts">
  import { ICONS, SOLID_ICONS, type IconName } from './icons.ts';

  /** With no label, the icon is decoration. */
  let { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 16 16" role={label && 'img'} aria-label={label} aria-hidden={!label}>
  <path d={ICONS[name]} fill={SOLID_ICONS.includes(name) ? 'currentColor' : 'none'} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.05em;
    height: 1.05em;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.17em;
  }
</style>
