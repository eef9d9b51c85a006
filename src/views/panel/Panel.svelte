<script lang="ts">
  import { isSolver } from '../../algorithms/names.ts';
  import type { Tab } from '../../links/link.ts';
  import type { App } from '../../state/app.svelte.ts';
  import IconButton from '../common/IconButton.svelte';
  import StructureTab from '../validate/StructureTab.svelte';
  import CodeTab from './CodeTab.svelte';
  import CodeTools from './CodeTools.svelte';
  import StackTab from './StackTab.svelte';
  import StrategiesTab from './StrategiesTab.svelte';
  import TreeTab from './TreeTab.svelte';

  let { app }: { app: App } = $props();

  const { algorithm } = $derived(app.run);
  const { tabs, tab: current } = $derived(app);
  const names = $derived<Partial<Record<Tab, string>>>({
    code: 'Code',
    stack: 'Call stack',
    tree: 'Search tree',
    strategies: 'Strategies',
    structure:
      app.frame.event?.type === 'valid'
        ? 'Result'
        : algorithm === 'three-pass'
          ? 'Tally'
          : 'Set of keys',
  });

  function onkeydown(event: KeyboardEvent, index: number): void {
    const shift = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!shift) return;
    app.settings.tab = tabs[(index + shift) % tabs.length];
    document.getElementById(`tab-${app.settings.tab}`)?.focus();
  }
</script>

{#if current !== 'none' || app.settings.layout !== 'present'}
  <section class={['card', { open: current !== 'none' }]} aria-label="Panel">
    <div class="bar">
      <div role="tablist" aria-label="Panels">
        {#each tabs as tab, index (tab)}
          <button
            id="tab-{tab}"
            class="tab"
            role="tab"
            aria-selected={tab === current}
            aria-controls={tab === current ? 'tab-panel' : undefined}
            onclick={() => (app.settings.tab = tab)}
            onkeydown={(event) => onkeydown(event, index)}
          >
            {names[tab]}
          </button>
        {/each}
      </div>
      <div class="tools">
        {#if current === 'code' && app.settings.layout !== 'present'}<CodeTools {app} />{/if}
        {#if current !== 'none'}
          <IconButton
            icon="fail"
            label="Close the panel"
            class="quiet small"
            onclick={() => (app.settings.tab = 'none')}
          />
        {/if}
      </div>
    </div>
    {#if current !== 'none'}
      <div id="tab-panel" role="tabpanel" aria-labelledby="tab-{current}">
        {#if current === 'code'}
          <CodeTab {app} />
        {:else if !isSolver(algorithm)}
          <StructureTab {app} validator={algorithm} />
        {:else if current === 'stack'}
          <StackTab {app} />
        {:else if current === 'tree'}
          <TreeTab {app} solver={algorithm} />
        {:else}
          <StrategiesTab {app} />
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }

  .open {
    flex: 1;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    padding-inline: var(--space-1);
  }

  [role='tablist'] {
    display: flex;
  }

  .tools {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    margin-left: auto;
    padding-block: var(--space-1);
  }

  [role='tabpanel'] {
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--hairline);
    container-type: size;
  }

  @media (width < 48rem) or (height < 32rem) {
    .open {
      flex: none;
      height: 27rem;
    }

    .tab {
      padding-inline: 0.45rem;
      font-size: 0.875rem;
    }
  }
</style>
