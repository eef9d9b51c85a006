<script lang="ts">
  import { lazy } from '../../common/lazy.svelte.ts';
  import type { App } from '../../core/app.svelte.ts';

  const ClipDialog = lazy(() => import('./ClipDialog.svelte'));
  const ShareDialog = lazy(() => import('./ShareDialog.svelte'));

  let { app }: { app: App } = $props();

  function onclose(): void {
    app.dialog = null;
  }
</script>

{#if app.dialog === 'share'}
  <ShareDialog {app} onclip={() => (app.dialog = 'clip')} {onclose} />
{:else if app.dialog === 'clip'}
  {#key app.cursor.remote}<ClipDialog {app} {onclose} />{/key}
{/if}
