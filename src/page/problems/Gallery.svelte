<script lang="ts">
  import { counted, number } from '../../search/words.ts';
  import IconButton from '../common/IconButton.svelte';
  import { latestAnswer } from '../common/latest-answer.svelte.ts';
  import { roving } from '../common/roving.ts';
  import { throttledFrame } from '../common/throttled.svelte.ts';
  import type { PartProps } from '../shell/part-props.ts';
  import { lookOf } from './looks.ts';

  /** The solutions that a search for all of them has found. */
  let { app, run, isHurried }: PartProps = $props();

  const GAP = 6;

  let [width, height] = $state([0, 0]);

  const { cursor, terms } = $derived(app);
  const { remote } = $derived(cursor);
  const { Mini, miniPixels } = $derived(lookOf(run));
  const shown = throttledFrame(
    () => cursor,
    () => (isHurried ? 500 : null),
  );
  const { found, step } = $derived(shown());

  /** Going back leaves the later ones in place, faint, so that a click can return to them. */
  let seen = { remote: null as unknown, count: 0 };
  const count = $derived.by(() => {
    seen = { remote, count: Math.max(found, seen.remote === remote ? seen.count : 0) };
    return seen.count;
  });

  const side = $derived(Math.max(1, Math.min(height, Math.max(72, miniPixels * terms.digits))));
  const fitting = (length: number): number =>
    Math.max(1, Math.floor((length + GAP) / (side + GAP)));
  const perPage = $derived(fitting(width) * fitting(height));
  /** It follows the newest solution, and can be turned while that stays the same. */
  let page = $derived(Math.floor(Math.max(0, found - 1) / perPage));
  const first = $derived(page * perPage);
  const fetched = latestAnswer(
    () => ({ remote, first, length: Math.min(perPage, count - first) }),
    async ({ remote, first, length }) => ({
      remote,
      solutions: await remote.hosted.solutions(first, length),
    }),
  );
  const solutions = $derived(fetched()?.remote === remote ? fetched()!.solutions : []);
  const hasNext = $derived(first + perPage < count);
</script>

<section
  class={['card', { tall: !app.hasPanel || app.settings.stage === 'panel' }]}
  aria-label="Solutions"
>
  <div class="count" data-repeats>
    <b class="figures">{counted(found, 'solution')}</b>
    {#if count > perPage}
      <div>
        <IconButton
          icon="left"
          label="Earlier solutions"
          class="quiet small"
          aria-disabled={page === 0}
          onclick={() => page > 0 && page--}
        />
        <IconButton
          icon="right"
          label="Later solutions"
          class="quiet small"
          aria-disabled={!hasNext}
          onclick={() => hasNext && page++}
        />
      </div>
    {/if}
  </div>
  <div
    class="boards"
    style:gap="{GAP}px"
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach roving}
  >
    {#each solutions as solution, order (order)}
      {const guesses = $derived(solution.board.map(terms.symbol).join(' '))}
      <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
      <svg
        viewBox="-0.04 -0.04 1.08 1.08"
        width={side}
        height={side}
        role="button"
        tabindex={order === 0 ? 0 : -1}
        class={[
          solution.found > found ? 'pass later' : 'solved',
          { current: solution.step === step },
        ]}
        onclick={() => app.player.seek(solution.step)}
      >
        <title>
          Solution {number(solution.found)}, {guesses}: go to step {number(solution.step)}
        </title>
        <rect width="1" height="1" rx="0.05" />
        <Mini board={solution.board} givens={run.puzzle} />
      </svg>
    {:else}
      {#if count === 0}<p class="hint">Each one that is found joins this gallery.</p>{/if}
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: var(--space-2);
    height: 4.5rem;
    padding: var(--space-1) var(--space-2);
  }

  .count {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 6.25rem;
    line-height: 1.1;
    text-align: center;
  }

  .boards {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: start;
    contain: size;
  }

  p {
    align-content: center;
    height: 100%;
  }

  svg {
    cursor: pointer;
  }

  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-width: 0.015;
  }

  .current rect {
    stroke-width: 0.06;
  }

  .later rect {
    fill: none;
    stroke-dasharray: 0.05;
  }

  @media (width >= 40rem) and (height >= 32rem) {
    .tall {
      flex: 1;
      flex-direction: column;
      height: 14rem;
      padding: var(--space-2);
    }

    .tall .count {
      flex-direction: row;
      justify-content: space-between;
      width: auto;
      min-height: 1.75rem;
    }
  }
</style>
