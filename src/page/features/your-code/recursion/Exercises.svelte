<script lang="ts">
  import { EXERCISES } from '../../../../debugger/exercises/exercises.ts';
  import type { SlotProps } from '../../../core/part-props.ts';
  import { Workbench } from '../workbench.svelte.ts';

  /** In the puzzle menu. */
  let { app, close }: SlotProps<'puzzleMenu'> = $props();
</script>

<h2 class="hint">Exercises to write, and have judged</h2>
<ul class="entries">
  {#each EXERCISES as exercise}
    <li>
      <button class="item" onclick={() => (close(), app.stateOf(Workbench).openExercise(exercise))}>
        <span><b>{exercise.title}</b> <span class="hint">LeetCode {exercise.leetCode}</span></span>
      </button>
    </li>
  {/each}
</ul>
