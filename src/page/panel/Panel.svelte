<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isSolverRun, racingRun } from '../../player/run.ts';
  import { placeIn } from '../address/place.ts';
  import type { Tab } from '../address/settings.ts';
  import type { Tempo } from '../../player/player.svelte.ts';
  import type { App } from '../app.svelte.ts';
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import { tabsOf } from '../views.ts';
  import type { Solutions } from '../../sudoku/solutions.ts';
  import type { Solver } from '../../sudoku/algorithms.ts';
  import { VALIDATOR_WORDS } from '../validate/sentences.ts';
  import type { Tone } from '../../search/words.ts';
  import type { Frame } from '../../search/frame.ts';
  import WholeSearchTab from './chart/WholeSearchTab.svelte';
  import IconButton from '../common/IconButton.svelte';
  import StructureTab from '../validate/StructureTab.svelte';
  import CodeTab from './code/CodeTab.svelte';
  import CodeTools from './code/CodeTools.svelte';
  import StackTab from './StackTab.svelte';
  import StrategiesTab from './strategies/StrategiesTab.svelte';
  import TreeTab from './tree/TreeTab.svelte';

  interface Props {
    app: App;
    isHurried: boolean;
    tone: Tone;
    solutions?: Solutions;
    onpoint: (cell: number | null) => void;
    /** Draws the tabs that are about the user's own program. */
    own?: Snippet<[Tab, Frame]>;
  }

  let { app, isHurried, tone, solutions, onpoint, own }: Props = $props();

  const { run, tab: current, cursor, workers } = $derived(app);
  const { language, stage } = $derived(app.settings);

  /** How often each tab is drawn at speed, in milliseconds. */
  const INTERVALS: Partial<Record<Tab, number>> = { whole: 250, strategies: 400, stack: 600 };
  const shown = throttledFrame(
    () => cursor,
    () => (isHurried ? (INTERVALS[current] ?? 1000) : null),
  );
  const frame = $derived(shown());
  const tabs = $derived(tabsOf(app.activity));
  const names = $derived<Partial<Record<Tab, string>>>({
    code: 'Code',
    stack: 'Call stack',
    output: 'Output',
    tree: 'Search tree',
    whole: 'Whole search',
    strategies: 'Strategies',
    structure:
      isSolverRun(run) || frame.event?.type === 'valid'
        ? 'Result'
        : VALIDATOR_WORDS[run.algorithm].structure,
  });
  const onseek = (step: number): void => app.player.seek(step);

  function onkeydown(event: KeyboardEvent, index: number): void {
    const shift = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!shift) return;
    const tab = tabs[(index + shift) % tabs.length];
    app.choose({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  }

  function startRace(algorithm: Solver, tempo: Tempo): void {
    app.begin(placeIn(racingRun(run, algorithm), 0));
    app.player.playAt(tempo);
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
            onclick={() => app.choose({ tab })}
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
          {#if !own}<IconButton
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
        {#if own && current !== 'tree' && current !== 'whole'}
          {@render own(current, frame)}
        {:else if current === 'code'}
          <CodeTab {run} frame={isHurried ? null : frame} {language} {tone}>
            <CodeTools
              isBrief={app.settings.layout === 'present'}
              {run}
              {language}
              onchoose={(language) => app.choose({ language })}
              onbreak={(mistake) => app.setMistake(mistake)}
            />
          </CodeTab>
        {:else if !isSolverRun(run)}
          <StructureTab {run} {frame} {solutions} runs={workers.runs} />
        {:else if current === 'stack'}
          <StackTab {frame} isFast={isHurried} {onseek} {onpoint} />
        {:else if current === 'tree'}
          {#key cursor.remote}<TreeTab remote={cursor.remote} {frame} {onseek} {onpoint} />{/key}
        {:else if current === 'whole'}
          {#key cursor.remote}<WholeSearchTab
              {run}
              remote={cursor.remote}
              {frame}
              {isHurried}
              onjump={(step) => app.begin(placeIn(run, step))}
              {onpoint}
            />{/key}
        {:else}
          <StrategiesTab
            {run}
            step={frame.step}
            {isHurried}
            runs={workers.runs}
            onchoose={(solver) => app.setAlgorithm(solver)}
            onrace={startRace}
          />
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

  [role='tabpanel'] {
    flex: 1;
    min-height: 0;
    border-top: 1px solid var(--hairline);
    container-type: size;
  }

  @media (width < 40rem) or (height < 32rem) {
    .open {
      flex: none;
      height: 27rem;
    }

    .tools :global(.stage) {
      display: none;
    }
  }
</style>
