<script lang="ts">
  import { tick, type Component } from 'svelte';
  import type { Tab } from '../address/settings.ts';
  import IconButton from '../common/IconButton.svelte';
  import { reveal } from '../common/reveal.ts';
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import type { Features, TabProps } from '../shell/part-props.ts';

  interface Props extends Pick<TabProps, 'isHurried' | 'tone' | 'onpoint'> {
    features: Features;
    /** A phone scrolls to it unasked. */
    isNeeded: boolean;
    tabs: Partial<Record<Tab, Component<TabProps>>>;
  }

  let { features, tabs: components, isNeeded, isHurried, tone, onpoint }: Props = $props();

  const { app } = $derived(features);
  const { run, tab: current, cursor, definition } = $derived(app);
  const { stage } = $derived(app.settings);

  /** How often each tab is drawn at speed, in milliseconds. */
  const INTERVALS: Partial<Record<Tab, number>> = { whole: 250, strategies: 400, stack: 600 };
  const shown = throttledFrame(
    () => cursor,
    () => (isHurried ? (INTERVALS[current] ?? 1000) : null),
  );
  const frame = $derived(shown());
  const { tabs } = $derived(definition);
  const Content = $derived(components[current]);
  const names = $derived<Partial<Record<Tab, string>>>({
    code: 'Code',
    stack: 'Call stack',
    output: 'Output',
    tree: 'Search tree',
    whole: 'Whole search',
    strategies: 'Strategies',
    ...definition.tabNames?.(frame),
  });
  /** That chart has a zoom, which belongs to one run. */
  const chartedRun = $derived(current === 'whole' ? cursor.remote : null);

  let panel = $state<HTMLElement>();

  /** On a phone the panel opens below the fold. */
  async function choose(tab: Tab): Promise<void> {
    app.choose({ tab });
    await tick();
    if (panel) reveal(panel);
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    const shift = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!shift) return;
    const tab = tabs[(index + shift) % tabs.length];
    void choose(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }
</script>

{#if current !== 'none' || app.settings.layout !== 'present'}
  <section
    bind:this={panel}
    data-needed={isNeeded || undefined}
    class={['card', { open: current !== 'none' }]}
    aria-label="Panel"
  >
    <div class="bar">
      <div role="tablist" aria-label="Panels">
        {#each tabs as tab, index (tab)}
          <button
            id="tab-{tab}"
            class="tab"
            role="tab"
            aria-selected={tab === current}
            aria-controls={tab === current ? 'tab-panel' : undefined}
            onclick={() => choose(tab)}
            onkeydown={(event) => onkeydown(event, index)}
          >
            {names[tab]}
          </button>
        {/each}
      </div>
      <div class="tools">
        {#if current !== 'none'}
          <IconButton
            icon={stage === 'panel' ? 'shrink' : 'enlarge'}
            label={stage === 'panel' ? 'Enlarge the board' : 'Enlarge the panel'}
            class="quiet small stage"
            onclick={() => app.choose({ stage: stage === 'panel' ? 'board' : 'panel' })}
          />
          {#if app.view !== 'program'}<IconButton
              icon="fail"
              label="Close the panel"
              class="quiet small"
              onclick={() => app.choose({ tab: 'none' })}
            />{/if}
        {/if}
      </div>
    </div>
    {#if current !== 'none'}
      <div id="tab-panel" role="tabpanel" aria-labelledby="tab-{current}">
        {#key chartedRun}<Content {...features} {run} {frame} {isHurried} {tone} {onpoint} />{/key}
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
    padding-inline: var(--space-1);
  }

  [role='tablist'] {
    display: flex;
  }

  .tab {
    padding-inline: 0.55rem;
  }

  @media (width < 62rem) {
    .tab {
      flex: 0 1 auto;
      padding-inline: 0.3rem;
      font-size: 0.875rem;
      line-height: 1.1;
    }
  }

  .tools {
    display: flex;
    align-items: center;
    margin-left: auto;
    padding-block: var(--space-1);
  }

  /* What a tab says while it has nothing to show. */
  [role='tabpanel'] > :global(p) {
    padding: var(--space-4);
    color: var(--muted);
  }

  [role='tabpanel'] {
    position: relative;
    display: flex;
    flex-direction: column;
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--hairline);
    container-type: size;
  }

  @media (width < 40rem) or (height < 32rem) {
    .open {
      flex: none;
      height: min(27rem, var(--room) - var(--over-panel, 0rem));
    }

    .tools :global(.stage) {
      display: none;
    }
  }
</style>
