<script lang="ts">
  import { searchProgress } from '../../../../debugger/words/causes.ts';

  let { editsTried, onstop }: { editsTried: number; onstop: () => void } = $props();
</script>

<!-- A screen reader is not told of each new count. -->
<p class="row hint" aria-live="off">
  <button class="small" onclick={onstop}>Stop looking</button>
  {searchProgress(editsTried)}
</p>

<style>
  p {
    margin-top: var(--space-1);
    font-variant-numeric: tabular-nums;
  }
</style>
