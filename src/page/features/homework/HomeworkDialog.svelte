<script lang="ts">
  import Dialog from '../../common/Dialog.svelte';
  import type { App } from '../../core/app.svelte.ts';
  import HandOut from './HandOut.svelte';
  import TaskForm from './TaskForm.svelte';

  let { app }: { app: App } = $props();

  /** The task that has been made, and its title. */
  let made = $state<{ packed: string; title: string } | null>(null);
</script>

<Dialog title="Set homework" width={made ? 40 : 62} onclose={() => (app.dialog = null)}>
  {#if made}
    <HandOut {app} {...made} onback={() => (made = null)} />
  {:else}
    <TaskForm {app} onmade={(packed, title) => (made = { packed, title })} />
  {/if}
</Dialog>
