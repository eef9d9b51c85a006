<script lang="ts">
  import { max, scaleLinear } from 'd3';
  import type { Bookmark } from '../core/bookmark.ts';
  import type { Player } from '../../player/player.svelte.ts';
  import { number, totalSoFar } from '../../search/words.ts';
  import type { Progress } from '../../player/worker/hosted-run.ts';
  import Icon from '../common/Icon.svelte';

  interface Props {
    step: number;
    /** Where the handle is, which at speed is moved less often. */
    drawnStep: number;
    progress: Progress;
    highlights: Bookmark[];
    own: Bookmark[];
    player: Player;
    showsDepths: boolean;
  }

  let { step, drawnStep, progress, highlights, own, player, showsDepths }: Props = $props();

  const steps = $derived(Math.max(progress.steps, step));
  const percent = $derived(scaleLinear([0, steps || 1], [0, 100]).clamp(true));
  const total = $derived(totalSoFar(steps, progress.isFinished));
  const caption = $derived(highlights.find(({ place }) => place.step === step)?.caption);

  /** Labels keep to the side away from the handle. */
  const isFar = $derived(percent(drawnStep) > 50);
  const showsCaption = $derived(caption && !player.isFast);

  // A band from the least to the greatest depth of each stretch, so that no backtrack is averaged
  // away. Deeper is lower, as in the search tree of a textbook.
  const chart = $derived.by(() => {
    const { depths } = progress;
    const x = scaleLinear([0, depths.length], [0, 100]);
    const y = scaleLinear([0, max(depths, (range) => range.deepest) || 1], [8, 92]);
    const top = depths.map(({ shallowest }, stretch) => `V${y(shallowest)}H${x(stretch + 1)}`);
    const bottom = depths.map(({ deepest }, stretch) => `V${y(deepest)}H${x(stretch)}`);
    return depths[0] && `M0 ${y(depths[0].shallowest)}${top.join('')}${bottom.reverse().join('')}Z`;
  });

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const track = event.currentTarget;
    if (event.type === 'pointerdown' && event.button === 0)
      track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    player.seek(Math.round(percent.invert(((event.clientX - left) / width) * 100)));
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = ({ ArrowUp: 1, ArrowDown: -1 } as const)[event.key];
    if (!direction) return;
    event.preventDefault();
    player.step(direction);
  }
</script>

<div class="scrubber">
  <div
    class="track"
    role="slider"
    tabindex="0"
    aria-label="Step"
    aria-valuemin="0"
    aria-valuenow={step}
    aria-valuemax={steps}
    aria-valuetext={player.direction === 0 ? `Step ${number(step)} of ${total}` : 'Playing'}
    onpointerdown={drag}
    onpointermove={drag}
    {onkeydown}
  >
    {#if chart && showsDepths}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={chart} />
      </svg>
      {#if !showsCaption}<span class={['name', { far: isFar }]} aria-hidden="true">
          ↓ Depth <span>of the search</span>
        </span>{/if}
    {/if}
    {#each [...highlights, ...own] as mark}
      <span
        class={['mark', { own: own.includes(mark) }]}
        title={mark.caption}
        style:left="{percent(mark.place.step)}%"
      ></span>
    {/each}
    <div class="clip">
      <div class="rail" style:translate="{percent(drawnStep)}%"><span class="handle"></span></div>
    </div>
  </div>
  <p class={['caption', { far: isFar }]} aria-live={player.direction === 0 ? 'polite' : 'off'}>
    {#if showsCaption}<span><Icon name="bookmark" /> {caption}</span>{/if}
  </p>
</div>

<style>
  .scrubber,
  .track {
    position: relative;
    height: 100%;
  }

  .track {
    border-radius: var(--radius);
    background: var(--well);
    cursor: pointer;
    touch-action: none;
    user-select: none;
  }

  /* A layer of its own, so that the moving handle does not repaint the chart. */
  svg {
    will-change: transform;
    display: block;
    width: 100%;
    height: 100%;
  }

  path {
    fill: var(--chart);
    fill-opacity: 0.4;
    stroke: var(--chart);
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }

  .name {
    position: absolute;
    right: var(--space-2);
    bottom: 0;
    padding-inline: var(--space-1);
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--well) 85%, transparent);
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  /* It cuts the rail off, but leaves room for the handle. WebKit has no overflow-clip-margin. */
  .clip {
    position: absolute;
    inset: 0 -0.5rem -0.25rem;
    overflow: clip;
    pointer-events: none;
  }

  /* It is moved whole, which needs no layout. */
  .rail {
    position: absolute;
    inset: 0 0.5rem 0.25rem;
    will-change: translate;
  }

  .handle {
    position: absolute;
    inset-block: 0;
    width: 3px;
    background: var(--ink);
    translate: -50%;
  }

  .handle::after {
    content: '';
    position: absolute;
    bottom: -0.25rem;
    left: 50%;
    width: 0.875rem;
    height: 0.875rem;
    border-radius: 50%;
    background: inherit;
    translate: -50%;
  }

  .mark {
    position: absolute;
    top: -0.35rem;
    width: 0.625rem;
    height: 0.5rem;
    background: var(--muted);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    translate: -50%;
  }

  .own {
    height: 0.95rem;
    background: var(--own);
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 70%, 0 100%);
  }

  .caption {
    position: absolute;
    right: var(--space-2);
    bottom: 0.15rem;
    max-width: 92%;
    pointer-events: none;
  }

  .far {
    right: auto;
    left: var(--space-2);
  }

  .caption span {
    display: block;
    padding: 0.1rem var(--space-3);
    border: 1px solid var(--own);
    border-radius: var(--radius);
    background: var(--own-fill);
    font-size: 0.875rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  @media (width < 40rem) or (height < 32rem) {
    .name span {
      display: none;
    }

    .caption {
      right: 0;
      max-width: 100%;
    }

    .caption span {
      padding: 0 var(--space-1);
      overflow: hidden;
      font-size: 0.75rem;
      /* What does not fit wraps out of sight, so that no word is cut in two. */
      max-height: calc(1lh + 2px);
    }
  }
</style>
