<script lang="ts">
  import type { App } from '../core/app.svelte.ts';
  import Slot from '../core/Slot.svelte';
  import TeachMenu from './TeachMenu.svelte';

  let { app }: { app: App } = $props();

  const keepsToView = $derived(app.layout.keepsToView);
  const views = $derived(
    app.catalogue.views.filter((view) =>
      keepsToView ? view.name === app.view : view.isOffered(app.run),
    ),
  );
</script>

<header>
  <h1>Sudoku Rewind</h1>
  <nav aria-label="Views">
    {#each views as { name, label }}
      <button class="tab" aria-current={app.view === name} onclick={() => app.show(name)}>
        {label}
      </button>
    {/each}
  </nav>
  <div class="row">
    <Slot name="headerStart" {app} />
    {#if !keepsToView}<TeachMenu {app} />{/if}
    <Slot name="headerEnd" {app} />
    <button
      aria-label="Help: keys and theme"
      title="Keys and theme"
      onclick={() => (app.dialog = 'help')}
    >
      ?
    </button>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    align-items: center;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--hairline);
    background: var(--card);
  }

  h1 {
    font-size: 1.125rem;
  }

  nav {
    display: flex;
    min-height: 3rem;
    margin-right: auto;
  }

  nav button {
    font-size: 1rem;
  }

  .row {
    padding-block: var(--space-1);
  }

  @media (width < 40rem) or (height < 32rem) {
    header {
      column-gap: 0;
      padding: 0 var(--space-2);
    }

    h1 {
      width: min-content;
      font-size: 0.875rem;
      line-height: 1;
    }

    nav {
      min-height: 2.5rem;
      margin: 0 0 0 auto;
    }

    .row {
      flex-wrap: nowrap;
      gap: var(--space-1);
      width: 100%;
    }

    .row > :global(button:first-child) {
      flex: 1;
      min-width: 0;
    }

    .row > :global(button) {
      padding-inline: var(--space-2);
      font-size: 0.875rem;
    }

    nav button {
      padding-inline: 0.3rem;
      font-size: 0.875rem;
    }
  }

  /* On its side a phone has no height to spare for a second row. */
  @media (width >= 40rem) and (height < 32rem) {
    header {
      flex-wrap: nowrap;
      column-gap: var(--space-2);
    }

    .row {
      flex: 1;
      min-width: 0;
      padding-block: 0;
    }
  }
</style>
