<script lang="ts">
  import { lazy } from '../../common/lazy.svelte.ts';
  import type { App } from '../../core/app.svelte.ts';

  const HomeworkDialog = lazy(() => import('./HomeworkDialog.svelte'));

  let { app }: { app: App } = $props();
</script>

{#if app.dialog === 'homework'}<HomeworkDialog {app} />{/if}
