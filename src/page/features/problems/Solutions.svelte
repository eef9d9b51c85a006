<script lang="ts">
  import { lazy } from '../../common/lazy.svelte.ts';
  import type { PartProps } from '../../core/part-props.ts';

  const Gallery = lazy(() => import('./Gallery.svelte'));

  let props: PartProps = $props();
</script>

{#if props.run.findsAll}<Gallery {...props} />{/if}
