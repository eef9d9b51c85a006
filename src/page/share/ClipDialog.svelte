<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { number } from '../../search/words.ts';
  import { sizeOf } from '../../sudoku/board.ts';
  import { parseStep } from '../address/values.ts';
  import type { App } from '../app.svelte.ts';
  import { Geometry } from '../board/geometry.ts';
  import { enterBoard, paintGuesses } from '../board/paint-guesses.ts';
  import type { Figure } from '../board/scene.ts';
  import Dialog from '../common/Dialog.svelte';
  import Messages from '../common/Messages.svelte';
  import { paletteAt } from '../common/palette.ts';
  import { definitionOf } from '../kinds.ts';
  import { chartPainter } from '../panel/chart/paint-still.ts';
  import type { Span } from '../panel/chart/whole-search.ts';
  import { filming, MOST_PICTURES, MOST_SLOW_STEPS, shotsOf } from './clip.ts';
  import { download } from './download.ts';
  import { Gif } from './gif.ts';
  import Picture, { ASIDE, FIRST_BOARD } from './Picture.svelte';
  import { footnoteOf, NO_IMAGES, toCanvas } from './picture.ts';

  let { app, onclose }: { app: App; onclose: () => void } = $props();

  const SCALE = 0.7;
  const CHART = { ...ASIDE, fontSize: 18, tallestRow: ASIDE.height / 3 };

  const {
    run,
    cursor: { remote },
    frame: { step },
  } = untrack(() => app);
  const { steps, isFinished } = $derived(remote.progress);
  let [from, to] = $state(untrack(() => [step < steps ? step : 0, steps].map(number)));
  const canChart = definitionOf(run).tabs.includes('whole');
  let hasChart = $state(canChart);
  let problems = $state.raw<string[]>([]);
  let making = $state.raw<AbortController | null>(null);
  let pictures = $state(0);
  let shown = $state.raw<{ figure: Figure; step: number; order: number }>();
  let [stage, svg] = $state<[HTMLElement?, SVGSVGElement?]>([]);

  $effect(() => cancel);

  function cancel(): void {
    making?.abort();
    making = null;
  }

  function spanOf(): Span {
    const span = { from: parseStep(from.trim()), to: parseStep(to.trim()) };
    if (span.to > steps)
      throw new SyntaxError(
        isFinished
          ? `the run ends at step ${number(steps)}`
          : `only ${number(steps)} steps are counted so far`,
      );
    if (span.from >= span.to) throw new SyntaxError('the first step must come before the last');
    return span;
  }

  async function film(span: Span, signal: AbortSignal): Promise<void> {
    const shots = shotsOf(span.from, span.to);
    const [gif, figureOf] = [new Gif(), filming(run, shots, { report: app.report })];
    pictures = shots.length;
    const palette = paletteAt(stage!);
    const frames = [];
    for (const { step } of shots) {
      frames.push(await remote.hosted.frameAt(step));
      if (signal.aborted) return;
    }
    const paintChart = hasChart && (await chartPainter(run, remote, span, frames, CHART, palette));
    for (const [order, { step, milliseconds }] of shots.entries()) {
      const frame = frames[order];
      if (signal.aborted) return;
      const {
        scenes: [scene],
        sentence,
      } = figureOf(frame, order);
      // As on the page, a canvas draws the guesses at speed.
      const still = scene.shades ? { board: scene.givens, givens: scene.givens } : scene;
      shown = { figure: { scenes: [still], sentence }, step, order };
      await tick();
      const pen = await toCanvas(svg!, SCALE);
      pen.setTransform(SCALE, 0, 0, SCALE, SCALE * ASIDE.x, SCALE * ASIDE.y);
      if (paintChart) paintChart(pen, frame);
      pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
      enterBoard(pen, FIRST_BOARD, false);
      if (scene.shades) paintGuesses(pen, new Geometry(sizeOf(run.puzzle)), scene, palette, false);
      gif.add(pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height), milliseconds);
    }
    if (signal.aborted) return;
    download(`sudoku-rewind-steps-${span.from}-${span.to}.gif`, gif.finish());
    making = null;
  }

  function save(): void {
    if (making) return cancel();
    [problems, shown] = [[], undefined];
    try {
      film(spanOf(), (making = new AbortController()).signal).catch(
        () => ([making, problems] = [null, [NO_IMAGES]]),
      );
    } catch (error) {
      problems = [`“${from}” to “${to}” can’t be used: ${(error as SyntaxError).message}.`];
    }
  }

  const onkeydown = ({ key }: KeyboardEvent): void => void (key === 'Enter' && !making && save());
</script>

{#snippet room()}{/snippet}

<Dialog title="Save a clip" width={32} {onclose}>
  <div class="row">
    <label class="row">
      From step <input
        inputmode="numeric"
        size="11"
        bind:value={from}
        readonly={!!making}
        {onkeydown}
        data-first
      />
    </label>
    <label class="row">
      to step <input
        inputmode="numeric"
        size="11"
        bind:value={to}
        readonly={!!making}
        {onkeydown}
      />
    </label>
  </div>
  {#if canChart}
    <label class="row">
      <input type="checkbox" bind:checked={hasChart} disabled={!!making} /> With the whole search
    </label>
  {/if}
  <p class="hint">
    An animated GIF of the board and the sentence. Up to {MOST_SLOW_STEPS} steps are shown one by one,
    two a second. More are shown at speed, in at most {MOST_PICTURES} pictures and 15 seconds.
  </p>
  <Messages kind="problem" lines={problems} />
  <div class="row">
    <button class={{ primary: !making }} onclick={save}>
      {making ? 'Cancel' : 'Save the GIF'}
    </button>
    {#if making}<progress
        class="fills"
        aria-label="Pictures made"
        value={shown?.order ?? 0}
        max={pictures}
      ></progress>{/if}
  </div>
  <div bind:this={stage} data-theme="light" hidden>
    {#if shown}
      <Picture
        {...shown.figure}
        footnote={footnoteOf(run, shown.step)}
        aside={hasChart ? room : undefined}
        leastLines={5}
        bind:svg
      />
    {/if}
  </div>
</Dialog>
