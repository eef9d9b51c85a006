<script lang="ts">
  import { isRunnable } from '../../../debugger/languages.ts';
  import { LIMITS } from '../../../debugger/record/recording.ts';
  import { decisive } from '../../../debugger/report.ts';
  import { asksForCall } from '../../../debugger/words/verdicts.ts';
  import Icon from '../../common/Icon.svelte';
  import Messages from '../../common/Messages.svelte';
  import type { PartProps } from '../../core/part-props.ts';
  import CallBox from './CallBox.svelte';
  import Findings from './Findings.svelte';
  import LogRecipe from './LogRecipe.svelte';
  import { editorScript } from './side-scripts.svelte.ts';
  import { Workbench } from './workbench.svelte.ts';

  let { app, run }: PartProps = $props();

  const STAGES = {
    loading: 'Loading Python (8 MB)…',
    starting: 'Starting Python…',
    running: 'Running…',
  };

  const workbench = $derived(app.stateOf(Workbench));
  const { examining, missingExercise } = $derived(workbench);
  const { stage, problem } = $derived(examining);
  const { program, isOwn } = $derived(workbench.draft);
  const { language } = $derived(program);
  /** A draft that has turned to a language which does not run here needs the way to judge it. */
  const hasTurned = $derived(
    !isRunnable(language) && (workbench.report?.program?.language ?? language) !== language,
  );
  const report = $derived(stage || hasTurned ? undefined : workbench.report);

  $effect(() => {
    void run;
    return () => examining.abandon();
  });
</script>

<section class="card">
  <div class="run">
    {#if stage}
      <button onclick={() => examining.stop()}>Stop</button>
    {:else if isRunnable(language) && !workbench.isExample && (isOwn || report?.program !== null)}
      <button
        class={{ primary: !report || (report.program && (!report.fault || !workbench.isCurrent)) }}
        disabled={editorScript.problem !== null}
        onclick={() => workbench.run()}
      >
        <Icon name="play" /> Run
      </button>
    {/if}
  </div>
  <div role="status" aria-label="Diagnosis" data-result={report && decisive(report).verdict}>
    {#if stage}
      <label><b>{STAGES[stage]}</b><progress></progress></label>
    {:else if report}
      <Findings {app} {workbench} {report} />
    {:else if missingExercise}
      <p>
        The editor has another program.
        <button class="small" onclick={() => workbench.openExercise(missingExercise)}>
          Open the exercise
        </button>
      </p>
    {:else if !isRunnable(language)}
      <LogRecipe {language} file={program.files[0]} task={workbench.assignment?.packed} />
    {:else if workbench.assignment}
      <p class="hint">Run tries your code on the task’s trials, in this browser.</p>
    {:else if workbench.callLine.mayBeRecursion}
      <p class="hint">It runs in this browser, for at most {LIMITS.seconds} seconds.</p>
    {:else}
      <p class="hint">
        It runs in this browser, on the puzzle shown, and on some trial puzzles, for at most {LIMITS.seconds}
        seconds. A move is a write to the board.
      </p>
    {/if}
  </div>
  {#if workbench.callLine.isWanted && !workbench.isExample && !workbench.assignment}
    <CallBox {workbench} isAsked={report !== undefined && asksForCall(report)} />
  {/if}
  <Messages kind="problem" lines={problem && problem !== editorScript.problem ? [problem] : []} />
</section>

<style>
  section {
    flex: none;
    max-height: 45%;
    min-height: 3.5rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .run {
    float: right;
    margin-left: var(--space-3);
  }

  .run button {
    width: 5.25rem;
  }

  progress {
    display: block;
    width: 60%;
  }

  @media (width < 40rem) or (height < 32rem) {
    section {
      max-height: none;
    }
  }
</style>
