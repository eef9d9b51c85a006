<script lang="ts">
  import type { Tab } from '../core/settings.ts';
  import type { App } from '../core/app.svelte.ts';
  import IconButton from '../common/IconButton.svelte';

  interface Props {
    app: App;
    names: Record<Tab, string>;
    onchoose: (tab: Tab) => void;
  }

  let { app, names, onchoose }: Props = $props();

  const { tab: current, hasCodeToo, hasPanel } = $derived(app);
  const { tabs } = $derived(app.definition);
  const { stage } = $derived(app.settings);

  function onkeydown(event: KeyboardEvent, index: number): void {
    const shift = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!shift) return;
    const tab = tabs[(index + shift) % tabs.length];
    onchoose(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }
</script>

<div class="bar tools">
  <div role="tablist" aria-label="Panels">
    {#each tabs as tab, index}
      <button
        id="tab-{tab}"
        class="tab"
        role="tab"
        aria-selected={tab === current}
        aria-controls={tab === current ? 'tab-panel' : undefined}
        onclick={() => onchoose(tab)}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {names[tab]}
      </button>
    {/each}
  </div>
  {#if hasPanel}
    <div class="buttons">
      {#if current !== 'code'}
        <IconButton
          icon="code"
          label="Show the code too"
          class="quiet small"
          aria-pressed={hasCodeToo}
          onclick={() => app.toggleCode()}
        />
      {/if}
      <IconButton
        icon={stage === 'panel' ? 'shrink' : 'enlarge'}
        label={stage === 'panel' ? 'Enlarge the board' : 'Enlarge the panel'}
        class="quiet small stage"
        onclick={() => app.choose({ stage: stage === 'panel' ? 'board' : 'panel' })}
      />
      {#if !app.definition.needsPanel}
        <IconButton
          icon="fail"
          label="Close the panel"
          class="quiet small"
          onclick={() => app.choose({ tab: 'none', code: 'off' })}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    min-height: 2.25rem;
    padding-inline: var(--space-1);
    container-type: inline-size;
    user-select: none;
  }

  [role='tablist'] {
    display: flex;
    min-width: 0;
  }

  .tab {
    flex: 0 1 auto;
    padding-inline: clamp(0.15rem, 1.3cqw, 0.55rem);
    font-size: clamp(0.75rem, 2.5cqw, 0.9375rem);
    line-height: 1.1;
  }

  .buttons {
    display: flex;
    align-items: center;
    margin-left: auto;
  }

  @media (width < 40rem) or (height < 32rem) {
    .buttons :global(button) {
      padding-inline: 0.3rem;
    }

    .buttons :global(.stage) {
      display: none;
    }
  }
</style>
