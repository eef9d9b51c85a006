<script lang="ts">
  import type { Report } from '../../../debugger/report.ts';
  import { printReport, SAVED_REPORT_ID } from '../../../debugger/saved-report.ts';
  import { COPY_THE_CODE, download } from '../../common/download.ts';
  import { offlineFile } from './offline-file.ts';

  /** `id` is the recording's name in the fragment, and `source` the page as it was loaded. */
  let {
    id,
    report,
    source,
    fragment,
    parts,
  }: {
    id: string;
    report?: Report;
    source: HTMLElement;
    fragment: string;
    parts: () => Promise<Record<string, string>>;
  } = $props();

  async function save(report: Report): Promise<void> {
    download(
      'sudoku-rewind-run.html',
      offlineFile(source, fragment, {
        ...(await parts()),
        [SAVED_REPORT_ID]: await printReport({ id, report }),
      }),
      report.program ? COPY_THE_CODE : undefined,
    );
  }
</script>

<h3>To keep, or to hand in</h3>
<p>
  {#if report}
    A link cannot hold a run. This file does: {report.program
      ? 'the code as it was run, the recording'
      : 'the log'} and the diagnosis. It opens offline at this step, with any lesson of yours, and runs
    nothing.
  {:else}
    Press Run first. The code and its recording can then be saved as one offline file.
  {/if}
</p>
<div class="row">
  <button class="primary" disabled={!report} onclick={() => save(report!)}>
    Save the offline file
  </button>
</div>
