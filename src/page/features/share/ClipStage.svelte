<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { SolvingRun } from '../../../player/run.ts';
  import type { Frame } from '../../../search/frame.ts';
  import { lookOf } from '../../board/looks.ts';
  import { paletteAt } from '../../common/palette.ts';
  import { toCanvas } from '../../common/picture.ts';
  import type { App } from '../../core/app.svelte.ts';
  import type { Figure } from '../../core/scene.ts';
  import { chartPainter } from '../../panel/chart/paint-still.ts';
  import type { Span } from '../../panel/chart/whole-search.ts';
  import MarkedCode from '../../panel/code/MarkedCode.svelte';
  import { filming, shotsOf } from './clip.ts';
  import { footnoteOf } from './footnote.ts';
  import { Gif } from './gif.ts';
  import Picture, { ASIDE, BOARD_ROOM, paintFootnote } from './Picture.svelte';
  import { tracePanel } from './trace-panel.ts';

  /** Where the pictures of a clip are drawn, out of sight. */
  let { app, hasCode, hasChart }: { app: App; hasCode: boolean; hasChart: boolean } = $props();

  const SCALE = 0.7;
  /** The share of the room beside the board that the code takes, if the chart is there too. */
  const CODE_SHARE = 0.62;
  /** After so many, the page gets a turn to show the progress and to hear Cancel. */
  const PICTURES_AT_A_TIME = 10;

  const { run, definition, terms, settings } = untrack(() => app);
  const { remote } = untrack(() => app.cursor);
  const { paintAtSpeed } = lookOf(run);
  const codeShare = $derived(hasChart ? CODE_SHARE : 1);
  const codeHeight = $derived(hasCode ? ASIDE.height * codeShare : 0);
  /** With no frame, the code rests. */
  let shown = $state.raw<{ figure: Figure; frame: Frame | null }>();
  let stage: HTMLElement;
  let code = $state<HTMLElement>();
  let svg = $state<SVGSVGElement>();
  let codeHolder = $state<SVGGElement>();
  let backdrop: { key: string; canvas: OffscreenCanvas } | undefined;

  /** It rejects if the signal stops it. `onprogress` is given the share that is done. */
  export async function film(
    span: Span,
    signal: AbortSignal,
    onprogress: (share: number) => void,
  ): Promise<Blob> {
    const shots = shotsOf(span.from, span.to);
    const figureOf = filming(definition, terms, shots, {
      ...app.known,
      substep: 0,
      hidesFuture: false,
    });
    const palette = paletteAt(stage);
    const frames = await Promise.all(shots.map(({ step }) => remote.hosted.frameAt(step)));
    const height = ASIDE.height - codeHeight;
    const room = { width: ASIDE.width, height, fontSize: 18, tallestRow: height / 3 };
    const paintChart =
      hasChart && (await chartPainter(run, definition, remote, span, frames, room, palette));

    const gif = new Gif();
    let pen: OffscreenCanvasRenderingContext2D | undefined;
    backdrop = undefined;
    for (const [order, frame] of frames.entries()) {
      signal.throwIfAborted();
      const figure = figureOf(frame, order);
      const [scene] = figure.scenes;
      const drawing = await draw(figure, frame);
      const { width, height } = drawing;
      pen ??= new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      pen.reset();
      pen.drawImage(drawing, 0, 0);
      pen.scale(SCALE, SCALE);
      paintFootnote(pen, footnoteOf(definition, frame.step), height / SCALE, palette);
      if (scene.shades) paintAtSpeed?.(pen, BOARD_ROOM, scene, palette);
      pen.translate(ASIDE.x, ASIDE.y + codeHeight);
      if (paintChart) paintChart(pen, frame);
      gif.add(pen.getImageData(0, 0, width, height), shots[order].milliseconds);
      if (order % PICTURES_AT_A_TIME > 0) continue;
      onprogress(order / frames.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
    signal.throwIfAborted();
    return gif.finish();
  }

  /**
   * To turn a drawing into pixels is slow. So at speed it has only the givens, as on the page,
   * and serves for as long as its sentence does.
   */
  async function draw(figure: Figure, frame: Frame): Promise<OffscreenCanvas> {
    const [{ givens, shades }] = figure.scenes;
    const isStill = shades !== undefined && paintAtSpeed !== undefined;
    const key = isStill ? JSON.stringify(figure.sentence) : String(frame.step);
    if (backdrop?.key === key) return backdrop.canvas;
    const scenes = isStill ? [{ board: givens, givens }] : figure.scenes;
    shown = { figure: { ...figure, scenes }, frame: shades ? null : frame };
    await tick();
    if (hasCode) codeHolder!.replaceChildren(tracePanel(code!));
    backdrop = { key, canvas: (await toCanvas(svg!, SCALE)).canvas };
    return backdrop.canvas;
  }
</script>

{#snippet room()}<g bind:this={codeHolder} />{/snippet}

<div bind:this={stage} class="stage" data-theme="light" inert>
  {#if shown}
    <Picture
      {...shown.figure}
      problem={run.problem}
      footnote=""
      aside={hasChart || hasCode ? room : undefined}
      leastLines={5}
      bind:svg
    />
    {#if hasCode}
      <div
        bind:this={code}
        class="code"
        style:width="{ASIDE.width}px"
        style:height="{codeHeight}px"
        style:--brief-code-size="{codeHeight / 18}px"
      >
        <MarkedCode
          run={run as SolvingRun}
          frame={shown.frame}
          tone={shown.figure.sentence.tone}
          language={settings.language}
          isBrief
        />
      </div>
    {/if}
  {/if}
</div>

<style>
  /* The code must be laid out to be traced, so this is out of sight but not hidden. */
  .stage {
    position: fixed;
    width: 0;
    height: 0;
    overflow: clip;
  }

  .code {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
  }
</style>
