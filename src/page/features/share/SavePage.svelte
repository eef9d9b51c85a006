<script lang="ts">
  import Messages from '../../common/Messages.svelte';
  import { editorScript, SIDE_SCRIPTS } from '../your-code/side-scripts.svelte.ts';
  import { download } from '../../common/download.ts';
  import { offlineFile } from './offline-file.ts';

  let {
    source,
    fragment,
    isPrimary,
    parts,
  }: {
    source: HTMLElement;
    fragment: string;
    isPrimary: boolean;
    parts: () => Promise<Record<string, string>>;
  } = $props();

  let runsCode = $state(false);
  let isSaving = $state(false);
  let problems = $state.raw<string[]>([]);

  async function save(): Promise<void> {
    isSaving = true;
    problems = [];
    try {
      const packed = await parts();
      for (const script of runsCode ? SIDE_SCRIPTS : []) packed[script.id] = await script.packed();
      download('sudoku-rewind.html', offlineFile(source, fragment, packed));
    } catch (error) {
      problems = [(error as Error).message];
    }
    isSaving = false;
  }
</script>

<div class="row">
  <button
    class={{ primary: isPrimary }}
    aria-disabled={isSaving}
    onclick={() => isSaving || save()}
  >
    Save the offline file
  </button>
  {#if !editorScript.problem}
    <label class="row">
      <input type="checkbox" bind:checked={runsCode} /> With Your code (9 MB)
    </label>
  {/if}
</div>
<p class="hint">
  {runsCode
    ? 'Students can edit and run Python and JavaScript in this file, with no network.'
    : 'This file has everything but the editor and Python, so it cannot run a student’s code.'}
</p>
<Messages kind="problem" lines={problems} />
