<script lang="ts">
  import { freshAt } from '../common/fresh-at.ts';
  import type { App } from '../core/app.svelte.ts';
  import Legend from '../board/Legend.svelte';
  import type { Scene } from '../core/scene.ts';
  import { lookOf } from '../board/looks.ts';
  import CellMenu from './CellMenu.svelte';
  import RewindBadge from './RewindBadge.svelte';

  interface Props {
    app: App;
    scene: Scene;
    isHurried: boolean;
    /** A cell that the user is pointing at from the panel. */
    pointed: number | null;
  }

  let { app, scene, isHurried, pointed }: Props = $props();

  const { run, frame, cursor, player, definition } = $derived(app);
  const step = $derived(frame.step);
  /** The cell whose menu is open. Any step closes it, but not the arrival of a run's first frame. */
  let picked = $derived<{ cell: number; digit?: number } | null>(freshAt(null, run, step));

  const goesForward = $derived(!cursor.hasGoneBack);
  const suggested = $derived(app.ask((feature) => feature.pointedCell?.(app)));
  const marked = $derived([picked?.cell ?? pointed ?? suggested].filter((cell) => cell !== null));

  const { Board, LiveBoard, label } = $derived(lookOf(run));
  const drawn = $derived(isHurried ? scene : { ...scene, pointed: marked });

  function onpick(cell: number, digit?: number): void {
    const action = app.ask((feature) => feature.pickAction?.(app, cell, digit));
    if (action) return action();
    player.pause();
    picked = { cell, digit };
  }
</script>

<figure data-needed style:--act-duration={goesForward ? '0.3s' : '0s'}>
  <div class="board">
    {#if LiveBoard}
      <LiveBoard
        scene={drawn}
        givens={run.puzzle}
        {isHurried}
        showsRetreats={goesForward && !run.findsAll}
        {label}
        {onpick}
      />
    {:else}
      <Board scene={drawn} {label} {onpick} />
    {/if}
  </div>
  <figcaption class="hint">
    {#if scene.legend?.length}
      <Legend entries={scene.legend} />
    {:else}
      <p>{definition.fate ? 'Solver' : 'Validator'}: <b data-algorithm>{definition.name}</b></p>
    {/if}
    {#if isHurried && definition.fate}<span>
        The deeper the blue, the longer a guess has stood.
      </span>{/if}
    <RewindBadge
      step={isHurried ? 0 : frame.step}
      hasGoneBack={!goesForward && !scene.legend}
      isRewinding={player.direction < 0}
    />
  </figcaption>
</figure>
{#if picked !== null}{#key picked}<CellMenu
      {app}
      {...picked}
      onclose={() => (picked = null)}
    />{/key}{/if}

<style>
  .board {
    height: calc(var(--side) * 0.99);
    contain: strict;
  }

  figcaption {
    position: relative;
    display: flex;
    gap: var(--space-3);
    padding-left: 5.5%;
    overflow: hidden;
    line-height: 1.25rem;
    /* Where the legend does not fit beside the name, it wraps out of sight. */
    flex-wrap: wrap;
    height: 1lh;
  }

  figcaption > p {
    white-space: nowrap;
  }

  @media (width < 40rem) or (height < 32rem) {
    figcaption {
      font-size: 0.6875rem;
      line-height: 1rem;
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    figure {
      position: sticky;
      top: var(--banner);
      align-self: start;
    }
  }
</style>
