<script lang="ts">
  import { tick, type Component } from 'svelte';
  import type { App } from '../core/app.svelte.ts';
  import { TAB_NAMES, type Tab } from '../core/settings.ts';
  import { reveal } from '../common/reveal.ts';
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import type { TabProps } from '../core/part-props.ts';
  import TabBar from './TabBar.svelte';

  interface Props extends Pick<TabProps, 'isHurried' | 'tone' | 'onpoint'> {
    app: App;
    /** A phone scrolls to it unasked. */
    isNeeded: boolean;
    tabs: Partial<Record<Tab, Component<TabProps>>>;
  }

  let { app, tabs: components, isNeeded, isHurried, tone, onpoint }: Props = $props();

  const isPresenting = $derived(app.settings.layout === 'present');
  const { run, tab: current, cursor, definition, hasCodeToo, hasPanel } = $derived(app);

  /** How often each tab is drawn at speed, in milliseconds. */
  const INTERVALS: Partial<Record<Tab, number>> = { whole: 250, strategies: 400, stack: 600 };
  const shown = throttledFrame(
    () => cursor,
    () => (isHurried ? (INTERVALS[current] ?? 1000) : null),
  );
  const frame = $derived(shown());
  const Code = $derived(components.code);
  const Content = $derived(components[current]);
  const names = $derived({ ...TAB_NAMES, ...definition.tabNames?.(frame) });
  /** A tab is made anew when this changes. The chart's zoom belongs to one run, and the tree's nodes to one puzzle. */
  const subject = $derived(
    { whole: cursor.remote, tree: `${run.problem} ${run.puzzle}` }[current as string],
  );

  let panel = $state<HTMLElement>();

  /** On a phone the panel opens below the fold. */
  async function choose(tab: Tab): Promise<void> {
    app.choose({ tab });
    await tick();
    if (panel) reveal(panel);
  }
</script>

{#if hasPanel || !isPresenting}
  <section
    bind:this={panel}
    id="panel"
    data-slot="panel"
    class={['card', { open: hasPanel }]}
    aria-label="Panel"
  >
    {#if hasCodeToo}
      <div class="code">
        <Code {app} {run} {frame} {isHurried} {tone} {onpoint} isBrief />
      </div>
    {/if}
    {#if !isPresenting}<TabBar {app} {names} onchoose={choose} />{/if}
    {#if hasPanel}
      <div
        id="tab-panel"
        role="tabpanel"
        aria-label={names[current]}
        data-needed={isNeeded || undefined}
      >
        {#key subject}<Content {app} {run} {frame} {isHurried} {tone} {onpoint} />{/key}
      </div>
    {/if}
  </section>
{/if}

<style>
  section,
  .code,
  #tab-panel {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  section {
    overflow: hidden;
  }

  section > :global(* + *) {
    border-top: 1px solid var(--hairline);
  }

  .open,
  #tab-panel {
    flex: 1;
  }

  /* One row of the tree needs this much. */
  #tab-panel {
    min-height: 6.5rem;
    container-type: size;
  }

  /* A solver's code takes the lines that it needs. Any other takes half, and scrolls. */
  .code {
    flex: 1;
    container-type: inline-size;
  }

  .code:has(:global([data-solve])) {
    flex: 0 1 auto;
    overflow: auto;
  }

  /* What a tab says while it has nothing to show. */
  #tab-panel > :global(p) {
    padding: var(--space-4);
    color: var(--muted);
  }

  @media (width < 40rem) or (height < 32rem) {
    .open,
    #tab-panel {
      flex: none;
    }

    /* Both do not fit the screen, so the tab comes first. */
    .code {
      flex-basis: 16rem;
      order: 1;
      border-top: 1px solid var(--hairline);
    }

    #tab-panel {
      height: min(24.5rem, var(--room) - var(--over-panel, 0rem) - 2.5rem);
    }
  }
</style>
