<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { jobResult } from '../../state/job-result.svelte.ts';
  import { number } from '../../teaching/words.ts';
  import type { Frame } from '../../timeline/frame.ts';
  import { download } from './download.ts';
  import Picture from './Picture.svelte';
  import { toPng, toSvg } from './picture.ts';
  import Worksheet from './Worksheet.svelte';

  let { app }: { app: App } = $props();

  const WORKSHEET_ROWS = 16;
  const { step } = $derived(app.frame);
  const name = $derived(`sudoku-rewind-step-${step}`);
  const figure = jobResult((api) => api.figureOf(app.place, app.frame, app.isPredicting));
  let svg = $state<SVGSVGElement>();
  let frames = $state.raw<Frame[] | null>(null);

  $effect(() => {
    const from = step;
    void app.run
      .ask((api, id) => api.framesFrom(id, from, WORKSHEET_ROWS))
      .then((found) => (frames = found));
  });
</script>

<h3>For slides and paper</h3>
<div class="card preview" data-theme="light">
  {#if figure.value}
    <Picture
      {...figure.value}
      footnote="Step {number(step)} · {app.run.algorithm} · Sudoku Rewind"
      bind:svg
    />
  {/if}
</div>
<div class="row">
  <button disabled={!svg} onclick={() => download(`${name}.svg`, toSvg(svg!))}>Save SVG</button>
  <button disabled={!svg} onclick={async () => download(`${name}.png`, await toPng(svg!))}>
    Save PNG
  </button>
  <button disabled={!frames || frames.length < 2} onclick={() => print()}>Print a worksheet</button>
</div>
<p class="hint">
  {frames?.length === 1
    ? 'The run ends here. Go back some steps for a worksheet.'
    : 'A worksheet has a table of the next steps to fill in, and the answers on a second page.'}
</p>
{#if frames}<div><Worksheet run={app.place} {frames} /></div>{/if}

<style>
  .preview {
    height: 19rem;
    overflow: hidden;
  }

  .preview > :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
