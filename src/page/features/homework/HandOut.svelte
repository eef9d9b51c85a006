<script lang="ts">
  import { IN_THIS_FILE, SAVED_TASK_ID } from '../../../debugger/tasks/packed-task.ts';
  import { number } from '../../../search/words.ts';
  import CopyButton from '../../common/CopyButton.svelte';
  import { download } from '../../common/download.ts';
  import Messages from '../../common/Messages.svelte';
  import { isPrivate, publicAddress } from '../../common/page-address.ts';
  import type { App } from '../../core/app.svelte.ts';
  import { offlineFile } from '../share/offline-file.ts';
  import { PageSource } from '../share/page-source.ts';
  import { SIDE_SCRIPTS } from '../your-code/side-scripts.svelte.ts';
  import { fragmentFor } from './link.ts';

  interface Props {
    app: App;
    packed: string;
    title: string;
    onback: () => void;
  }

  let { app, packed, title, onback }: Props = $props();

  /** Course sites and mail programs cut a longer one short. */
  const LONGEST_LINK = 2000;

  const link = $derived(publicAddress(location.href).page + fragmentFor(packed));
  const fileName = $derived(
    `${title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'homework'}.html`,
  );
  const whyNoLink = $derived.by(() => {
    if (link.length > LONGEST_LINK)
      return `Its link would have ${number(link.length)} characters, which is too long for a course site.`;
    return isPrivate(location)
      ? 'This page is not on a site, so its link opens only on this computer.'
      : null;
  });
  let isSaving = $state(false);
  let problems = $state.raw<string[]>([]);

  async function save(): Promise<void> {
    isSaving = true;
    try {
      const parts: Record<string, string> = { [SAVED_TASK_ID]: packed };
      for (const script of SIDE_SCRIPTS) parts[script.id] = await script.packed();
      download(
        fileName,
        offlineFile(app.stateOf(PageSource).element, fragmentFor(IN_THIS_FILE), parts),
      );
    } catch (error) {
      problems = [(error as Error).message];
    }
    isSaving = false;
  }

  function tryIt(): void {
    app.dialog = null;
    location.hash = fragmentFor(packed);
    onback();
  }
</script>

<h3>Hand it out</h3>
{#if whyNoLink}<p class="callout plain">{whyNoLink} Give the students the offline file.</p>{/if}
{#if link.length <= LONGEST_LINK}
  <div class="row">
    <input
      class="fills"
      aria-label="Link to the task"
      readonly
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
    <CopyButton label="Copy link" class={whyNoLink ? '' : 'primary'} text={() => link} />
  </div>
{/if}
<div class="row">
  <button
    class={{ primary: whyNoLink }}
    aria-disabled={isSaving}
    onclick={() => isSaving || save()}
  >
    Save the offline file (9 MB)
  </button>
  <button onclick={tryIt}>Try it as a student</button>
  <button class="quiet" onclick={onback}>Change it</button>
</div>
<Messages kind="problem" lines={problems} />
<h3>Mark it</h3>
<p>
  Put what is handed in into one folder, and give <code>--task</code> the file, or the link in quotes:
</p>
<pre>sudoku-rewind mark FOLDER --task {fileName} --csv marks.csv</pre>

<style>
  pre {
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
    font: 0.875rem var(--mono);
    white-space: pre-wrap;
  }
</style>
