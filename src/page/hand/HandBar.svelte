<script lang="ts">
  import type { App } from '../app.svelte.ts';
  import { compareCell } from '../compare/comparing.ts';
  import type { Hand } from './hand.svelte.ts';
  import { standingBranches } from '../../search/branches.ts';
  import IconButton from '../common/IconButton.svelte';
  import RunBar from '../common/RunBar.svelte';

  let { app, hand }: { app: App; hand: Hand } = $props();

  const isSolversTurn = $derived(app.player.direction !== 0 && !hand.isUsersTurn);
  const latest = $derived(isSolversTurn ? undefined : standingBranches(app.frame).at(-1));
</script>

<RunBar tone="own">
  <b>{isSolversTurn ? 'Pause to take over.' : 'You are the solver.'}</b>
  <div class="row">
    <button
      class="small"
      title="Compare your latest guess with the other digits"
      aria-disabled={!latest}
      onclick={() => latest && compareCell(app, latest.cell)}
    >
      Is it right?
    </button>
    <IconButton
      icon="fail"
      label="Stop being the solver"
      class="quiet small"
      onclick={() => hand.stop()}
    />
  </div>
</RunBar>
