<script lang="ts">
  import type { Run } from '../../algorithms/run.ts';
  import type { RemoteRun } from '../../playback/remote-run.svelte.ts';
  import { latestAnswer } from '../../state/latest-answer.svelte.ts';
  import type { Figure } from '../../teaching/figure.ts';
  import { number } from '../../teaching/words.ts';
  import Messages from '../common/Messages.svelte';
  import { download } from './download.ts';
  import Picture from './Picture.svelte';
  import { toPng, toSvg } from './picture.ts';
  import Worksheet from './Worksheet.svelte';

  let { run, remote, step, figure }: { run: Run; remote: RemoteRun; step: number; figure: Figure } =
    $props();

  const WORKSHEET_ROWS = 16;
  const NO_PNG =
    'This site does not let the page turn its drawing into a PNG. Save it as SVG, or use the offline file.';

  const name = $derived(`sudoku-rewind-step-${step}`);
  const frames = latestAnswer(
    () => ({ remote, step }),
    ({ remote, step }) => remote.frames(step, WORKSHEET_ROWS),
  );
  const rows = $derived(frames()?.length ?? 0);
  let svg = $state<SVGSVGElement>();
  let problems = $state.raw<string[]>([]);

  function savePng(): void {
    toPng(svg!).then(
      (png) => download(`${name}.png`, png),
      () => (problems = [NO_PNG]),
    );
  }
</script>

<div class="card preview" data-theme="light">
  <Picture {...figure} footnote="Step {number(step)} · {run.algorithm} · Sudoku Rewind" bind:svg />
</div>
<div class="row">
  <button onclick={() => download(`${name}.svg`, toSvg(svg!))}>Save SVG</button>
  <button onclick={savePng}>Save PNG</button>
  <button disabled={rows < 2} onclick={() => print()}>Print a worksheet</button>
</div>
<Messages kind="problem" lines={problems} />
<p class="hint">
  {rows === 1
    ? 'The run ends here. Go back some steps for a worksheet.'
    : 'A worksheet has a table of the next steps to fill in, and the answers on a second page.'}
</p>
{#if rows > 0}<div><Worksheet {run} frames={frames()!} /></div>{/if}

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
