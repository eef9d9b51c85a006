<script lang="ts">
  import { untrack } from 'svelte';
  import { problemOf } from '../../../problems/problems.ts';
  import { standingBranches } from '../../../search/branches.ts';
  import type { Frame } from '../../../search/frame.ts';
  import { number } from '../../../search/words.ts';
  import { placeIn } from '../../core/place.ts';
  import Canvas from '../../common/Canvas.svelte';
  import { latestAnswer } from '../../common/latest-answer.svelte.ts';
  import type { TabProps } from '../../core/part-props.ts';
  import { ChartZoom } from './chart-zoom.svelte.ts';
  import { chartOf } from './chart.ts';
  import ChartFoot from './ChartFoot.svelte';
  import { paintBars, paintRowNames, paintSolutions } from './paint-chart.ts';
  import {
    barsAt,
    beneath,
    beside,
    describeBar,
    horizonAt,
    queryOf,
    widestFirst,
    type Bar,
  } from './whole-search.ts';

  let { app, run, frame, isHurried, onpoint }: TabProps = $props();

  const { remote } = $derived(app.cursor);
  const idOf = ({ placedAt, depth }: Bar): string => `${placedAt} ${depth}`;
  const ZOOM = 3;
  const LISTED = 8;

  let width = $state(0);
  let height = $state(0);
  let showsFuture = $state(false);
  let pointedAt = $state<string | null>(null);

  /** Going to a bar leaves the chart as it was, until the user moves on. */
  let jump = $state.raw<{ from: Frame; to: number; bar: Bar } | null>(null);

  const { steps, isFinished, latest } = $derived(remote.progress);
  /** The later frame that the chart is drawn to, if it shows more than has happened. */
  const ahead = $derived(showsFuture ? latest : jump?.to === frame.step ? jump.from : null);
  const horizon = $derived(
    showsFuture ? Math.max(1, steps) : horizonAt((ahead ?? frame).step, isFinished ? steps : null),
  );
  const zoom = new ChartZoom(() => horizon);
  const { span } = $derived(zoom);
  // A stretch that is still being counted is asked for again as the count grows.
  const countedTo = $derived(Math.min(steps, Math.ceil(span.to)));
  const found = latestAnswer(
    () => ({ span, to: countedTo }),
    async ({ span, to }) => ({
      span,
      branches: await remote.hosted.branches({ ...queryOf(span), to }),
      solutions: await remote.hosted.solutionSteps(queryOf(span)),
    }),
  );
  const branches = $derived(found()?.branches);
  /** At speed the chart widens only once its new bars have come, so that it is painted once. */
  const drawnSpan = $derived((isHurried && found()?.span) || span);

  // All that is counted is painted once. The future is then covered, and the standing path painted over it.
  const allBars = $derived(barsAt(problemOf(run), branches ?? [], ahead ?? latest));
  const path = $derived(barsAt(problemOf(run), standingBranches(frame), frame));
  const fontSize = $derived(Math.min(20, Math.max(12, Math.min(width / 40, height / 24))));
  const chart = $derived(
    chartOf(run, app.definition, { width, height, fontSize }, drawnSpan, allBars),
  );
  const { layout } = $derived(chart);

  const known = $derived(
    ahead
      ? allBars
      : [...allBars.filter(({ failedAt }) => failedAt !== null && failedAt <= frame.step), ...path],
  );
  const failed = $derived(known.filter(({ state }) => state === 'failed'));
  const pointed = $derived(
    pointedAt === null || isHurried ? undefined : known.find((bar) => idOf(bar) === pointedAt),
  );

  const hint = $derived.by(() => {
    if (zoom.isZoomed && (ahead ?? frame).step < span.from)
      return 'These steps are still to come. Show the future to see them.';
    if (zoom.isZoomed)
      return `Steps ${number(Math.floor(span.from))} to ${number(Math.ceil(span.to))}. Drag to pan.`;
    if (!ahead && path.length + frame.totals.placements === 0)
      return 'No guess has been made yet. Each will be a bar here.';
    if (frame.found > 0)
      return 'Each bar is a guess, as wide as its steps. Green lines lead down to solutions.';
    return 'Each bar is a guess, as wide as the steps spent on it. Below it are the guesses that it led to.';
  });

  function point(bar: Bar | undefined): void {
    pointedAt = bar ? idOf(bar) : null;
    onpoint(bar?.cell ?? null);
  }

  const barUnder = ({ offsetX, offsetY }: MouseEvent): Bar | undefined =>
    layout.barAt(known, offsetX, offsetY);

  function go(bar: Bar | undefined, to: number = bar?.placedAt ?? 0): void {
    if (!bar) return;
    jump = { from: ahead ?? frame, to, bar };
    point(bar);
    app.begin(placeIn(run, to));
  }

  /** From either end of the bar that was chosen, the way to its other end. */
  const otherEnd = $derived.by(() => {
    if (jump?.to !== frame.step || jump.bar.failedAt === null) return null;
    const { bar } = jump;
    const [label, step] =
      frame.step === bar.placedAt ? ['undo', bar.failedAt!] : ['guess', bar.placedAt];
    return { label: `Go to its ${label}`, go: () => go(bar, step) };
  });

  // A zoomed chart follows the step, and is panned freely while that stands still.
  const step = $derived(frame.step);
  $effect(() => {
    const here = step;
    untrack(
      () => zoom.isZoomed && (jump?.to !== here || here !== jump.bar.placedAt) && zoom.reveal(here),
    );
  });

  function zoomBy(factor: number): void {
    const about = pointed ? Math.max(span.from, pointed.placedAt) : frame.step;
    zoom.reveal(about);
    zoom.zoomBy(factor, about);
  }

  function walk(next: (from: Bar) => Bar | undefined): void {
    const bar = pointed ? (next(pointed) ?? pointed) : widestFirst(known)[0];
    point(bar);
    if (bar && (bar.end < span.from || bar.placedAt > span.to)) zoom.reveal(bar.placedAt);
  }

  function onkeydown(event: KeyboardEvent): void {
    const act = {
      ArrowRight: () => walk((bar) => beside(known, bar, 1) ?? pan(1)),
      ArrowLeft: () => walk((bar) => beside(known, bar, -1) ?? pan(-1)),
      ArrowDown: () => walk((bar) => beneath(known, bar, 1)),
      ArrowUp: () => walk((bar) => beneath(known, bar, -1)),
      Enter: () => go(pointed),
      '+': () => zoomBy(ZOOM),
      '=': () => zoomBy(ZOOM),
      '-': () => zoomBy(1 / ZOOM),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  /** Past the last bar in sight, the chart itself moves on. */
  function pan(direction: number): undefined {
    zoom.reveal(direction > 0 ? span.to + 1 : span.from - 1);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it has keys of its own) -->
<div
  class="chart"
  role="application"
  tabindex="0"
  aria-label="Chart of the whole search, from step {number(Math.floor(span.from))} to {number(
    Math.ceil(span.to),
  )}. The arrows move among the guesses, Enter goes to one, and plus and minus zoom."
  data-bars={branches?.length}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={(event) => isHurried || point(barUnder(event))}
  onpointerleave={({ pointerType }) => pointerType === 'touch' || point(undefined)}
  onblur={() => point(undefined)}
  onclick={(event) => go(barUnder(event))}
  {onkeydown}
  {@attach zoom.gestures(() => layout)}
>
  <Canvas
    {width}
    {height}
    paint={(pen, palette) => (
      paintRowNames(pen, chart, palette),
      paintSolutions(pen, chart, found()?.solutions ?? [], palette),
      paintBars(pen, chart, allBars, palette)
    )}
  />
  <div
    class={['future', { shown: ahead, outside: frame.step < span.from || frame.step > span.to }]}
    style:translate="{layout.x(frame.step)}px"
  ></div>
  <Canvas {width} {height} paint={(pen, palette) => paintBars(pen, chart, path, palette)} />
  {#if pointed}
    {const rect = $derived(layout.rectOf(pointed))}
    <div
      class="pointed"
      style:inset="{rect.y}px auto auto {rect.x}px"
      style:width="{Math.max(2, rect.width)}px"
      style:height="{rect.height}px"
    ></div>
  {/if}
</div>
{#if !isHurried}
  <ol class="visually-hidden" aria-label="The wrong guesses that have cost most">
    {#each widestFirst(failed).slice(0, LISTED) as bar}<li>
        {describeBar(bar, chart.terms, chart.fate)}
      </li>{/each}
  </ol>
{/if}
<ChartFoot
  readout={pointed && describeBar(pointed, chart.terms, chart.fate)}
  {hint}
  {otherEnd}
  bind:showsFuture
  isZoomed={zoom.isZoomed}
  onzoom={(direction) => zoomBy(ZOOM ** direction)}
  onreset={() => zoom.reset()}
/>

<style>
  .chart {
    position: relative;
    flex: 1;
    margin: var(--space-2) var(--space-2) var(--space-1) 0;
    contain: strict;
    cursor: pointer;
  }

  .chart > :global(*) {
    pointer-events: none;
  }

  .future {
    position: absolute;
    inset: 0;
    border-left: 2px solid var(--ink);
    background: var(--card);
    will-change: translate;
  }

  .shown {
    background: color-mix(in srgb, var(--card) 35%, transparent);
  }

  .outside {
    border-left: 0;
  }

  .pointed {
    position: absolute;
    outline: 3px solid var(--own);
  }
</style>
