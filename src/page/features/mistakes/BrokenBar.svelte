<script lang="ts">
  import { isBroken } from '../../../player/run.ts';
  import { lazy } from '../../common/lazy.svelte.ts';
  import type { PartProps } from '../../core/part-props.ts';

  const MistakeBar = lazy(() => import('./MistakeBar.svelte'));

  let { app, run, frame, isHurried }: PartProps = $props();
</script>

{#if isBroken(run)}<MistakeBar {app} {run} {frame} {isHurried} />{/if}
