<script lang="ts">
  import { printCall } from '../../../../debugger/exercises/calls.ts';
  import { EXERCISES, type Exercise } from '../../../../debugger/exercises/exercises.ts';
  import { programOf } from '../../../../debugger/program.ts';
  import type { SlotProps } from '../../../core/part-props.ts';
  import { Workbench } from '../workbench.svelte.ts';
  import { skeletonOf } from './skeletons.ts';

  /** In the puzzle menu. */
  let { app, close }: SlotProps<'puzzleMenu'> = $props();

  /** It opens with the user's latest work on it, if there is any. */
  function open(exercise: Exercise): void {
    const workbench = app.stateOf(Workbench);
    const { draft } = workbench;
    const language = draft.runnableLanguage;
    const { program, call } = draft.latestThatDefines(exercise.name) ?? {
      program: programOf(language, skeletonOf(exercise, language)),
      call: printCall(exercise, exercise.example, language),
    };
    close();
    workbench.openRecursion(program, call, exercise.name);
  }
</script>

<h2 class="hint">Exercises to write, and have judged</h2>
<ul class="entries">
  {#each EXERCISES as exercise}
    <li>
      <button class="item" onclick={() => open(exercise)}>
        <span><b>{exercise.title}</b> <span class="hint">LeetCode {exercise.leetCode}</span></span>
      </button>
    </li>
  {/each}
</ul>
