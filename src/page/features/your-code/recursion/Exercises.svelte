<script lang="ts">
  import { EXERCISES, type Exercise } from '../../../../debugger/exercises/exercises.ts';
  import { programOf } from '../../../../debugger/program.ts';
  import type { SlotProps } from '../../../core/part-props.ts';
  import { Workbench } from '../workbench.svelte.ts';
  import { skeletonOf } from './skeletons.ts';

  /** In the puzzle menu. */
  let { app, close }: SlotProps<'puzzleMenu'> = $props();

  function open(exercise: Exercise): void {
    const workbench = app.stateOf(Workbench);
    const language = workbench.draft.runnableLanguage;
    close();
    workbench.openRecursion(programOf(language, skeletonOf(exercise, language)), exercise);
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
