<script lang="ts">
  import { untrack } from 'svelte';
  import { freshAt } from '../../common/fresh-at.ts';
  import { counted, number } from '../../../search/words.ts';
  import GoTo from '../../common/GoTo.svelte';
  import IconButton from '../../common/IconButton.svelte';
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';
  import Menu from '../../common/Menu.svelte';
  import { roving } from '../../common/roving.ts';
  import { throttledFrame } from '../../common/throttled.svelte.ts';
  import type { PartProps } from '../../core/part-props.ts';
  import { wholeNumberIn } from '../../core/values.ts';
  import { lookOf } from '../../board/looks.ts';
  import { Paging } from './paging.svelte.ts';

  /** The solutions that a search for all of them has found. */
  let { app, run, isHurried }: PartProps = $props();

  const GAP = 6;
  /** Each solution has its number under it. */
  const LABEL = 12;

  let width = $state(0);
  let height = $state(0);

  const { cursor, terms } = $derived(app);
  const { remote } = $derived(cursor);
  const { Mini, miniPixels, isFlat } = $derived(lookOf(run));
  const shown = throttledFrame(
    () => cursor,
    () => (isHurried ? 500 : null),
  );
  const { found, step } = $derived(shown());

  const aspect = $derived(isFlat ? Math.max(1, terms.digits / 3.5) : 1);
  const side = $derived(
    Math.max(1, Math.min(height - LABEL, Math.max(72, (miniPixels * terms.digits) / aspect))),
  );
  const fitting = (room: number, each: number): number =>
    Math.max(1, Math.floor((room + GAP) / (each + GAP)));
  // The browser may have rounded the width up.
  const perPage = $derived(fitting(width - 1, aspect * side) * fitting(height, side + LABEL));

  const paging = $derived(freshAt(new Paging(), remote));
  const { first, count } = $derived(paging);
  $effect.pre(() => {
    const now = { paging, found, perPage };
    untrack(() => now.paging.follow(now.found, now.perPage));
  });
  const fetched = latestAnswer(
    () => ({ remote, first, length: Math.min(perPage, count - first) }),
    async ({ remote, first, length }) => ({
      remote,
      solutions: await remote.hosted.solutions(first, length),
    }),
  );
  const solutions = $derived(fetched()?.remote === remote ? fetched()!.solutions : []);

  /** Any solution that has been counted can be reached, though the run has not been played that far. */
  const total = $derived(remote.progress.latest.found);

  function goToTyped(text: string): void {
    const wanted = wholeNumberIn(text);
    const soFar = remote.progress.isFinished ? '' : ' that have been found so far';
    const exists = wanted >= 1 && wanted <= total;
    if (!exists) throw new RangeError(`the solutions${soFar} are 1 to ${number(total)}`);
    void goToSolution(wanted);
  }

  async function goToSolution(wanted: number): Promise<void> {
    const asked = remote;
    const [solution] = await asked.hosted.solutions(wanted - 1, 1);
    if (solution && asked === remote) app.player.seek(solution.step);
  }
</script>

<section
  class={['card', { tall: !app.hasPanel || app.settings.stage === 'panel' }]}
  aria-label="Solutions"
>
  <div class="count">
    <span>
      <b class="figures">{counted(found, 'solution')}</b>
      {#if !cursor.isAtEnd}<span class="hint">so far</span>{/if}
    </span>
    {#if total > perPage}
      <div class="turning">
        <IconButton
          icon="left"
          label="Earlier solutions"
          data-repeats
          class="quiet small"
          aria-disabled={first === 0}
          onclick={() => paging.turnBack(perPage)}
        />
        <Menu id="go-to-solution" class="quiet small">
          {#snippet button()}Go to{/snippet}
          {#snippet children(close)}
            <GoTo label="Go to solution" ongo={goToTyped} {close} />
          {/snippet}
        </Menu>
        <IconButton
          icon="right"
          label="Later solutions"
          data-repeats
          class="quiet small"
          aria-disabled={first + perPage >= total}
          onclick={() => paging.turnForward(perPage, total)}
        />
      </div>
    {:else if count > found}
      <span class="hint">and {number(count - found)} ahead</span>
    {/if}
  </div>
  <div
    class="boards"
    style:gap="{GAP}px"
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach roving}
  >
    {#each solutions as solution, order}
      {const guesses = $derived(solution.board.map(terms.symbol).join(' '))}
      <!-- svelte-ignore a11y_click_events_have_key_events (`roving` has the keys) -->
      <svg
        style:margin-bottom="{LABEL}px"
        viewBox="0 {(1 - 1 / aspect) / 2} 1 {1 / aspect}"
        width={aspect * side}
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
        <rect y={(1 - 1 / aspect) / 2} width="1" height={1 / aspect} rx={0.05 / aspect} />
        <Mini board={solution.board} givens={run.puzzle} />
        <text
          transform="translate(0.5 {(1 + 1 / aspect) / 2}) scale({1 / (aspect * side)})"
          y={LABEL}
          font-size={LABEL}
        >
          {number(solution.found)}
        </text>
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
    height: 4.6rem;
    padding: var(--space-1) var(--space-2);
    user-select: none;
  }

  .count {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 8.5rem;
    line-height: 1.1;
    text-align: center;
  }

  .turning {
    display: flex;
    align-items: center;
  }

  /* There is no room for a ring outside these buttons. */
  .turning > :global(button) {
    outline-offset: -3px;
  }

  .count .hint {
    white-space: nowrap;
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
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
    overflow: visible;
    cursor: pointer;
  }

  rect {
    fill: var(--tone-fill);
    stroke: var(--tone);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }

  .current rect {
    stroke-width: 3.5;
  }

  .later rect {
    fill: none;
    stroke-dasharray: 4;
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
