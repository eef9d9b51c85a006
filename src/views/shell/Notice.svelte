<script lang="ts">
  import type { App } from '../../player/app.svelte.ts';
  import type { Inbox } from '../../player/inbox.svelte.ts';
  import IconButton from '../common/IconButton.svelte';
  import Messages from '../common/Messages.svelte';
  import type { OpenDialog } from './dialogs.ts';

  let { app, inbox, open }: { app: App; inbox: Inbox; open: OpenDialog } = $props();
</script>

{#if inbox.isReading}
  <div class="card notice late">
    <p aria-live="polite">Reading…</p>
    <button onclick={() => inbox.cancel()}>Cancel</button>
  </div>
{:else if app.notice}
  <div class="card notice">
    <Messages kind={app.notice.kind} lines={app.notice.lines} />
    {#if app.notice.kind === 'problem' && inbox.text}
      <button onclick={() => open('open')}>Correct it</button>
    {/if}
    <IconButton icon="fail" label="Dismiss" class="quiet" onclick={() => (app.notice = null)} />
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    right: var(--space-4);
    bottom: var(--space-2);
    z-index: 2;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    max-width: min(42rem, 100% - 1rem);
    padding: var(--space-2);
    border-color: var(--edge);
    box-shadow: var(--shadow);
  }

  .late {
    padding-left: var(--space-4);
    animation: appear 0.3s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @media (width < 48rem) {
    .notice {
      position: fixed;
      inset: var(--space-2) var(--space-2) auto;
    }
  }
</style>
