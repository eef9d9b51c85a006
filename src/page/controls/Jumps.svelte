<script lang="ts" module>
  import type { Jump } from '../../search/jumps.ts';

  export interface JumpRow {
    jump: Jump;
    name: string;
    hint: string;
    back: string;
    forward: string;
  }

  export const DEAD_END: JumpRow = {
    jump: 'dead-end',
    name: 'Dead end',
    hint: 'The previous or next one',
    back: 'Previous dead end',
    forward: 'Next dead end',
  };
  export const STEP_OVER: JumpRow = {
    jump: 'over',
    name: 'Step over',
    hint: 'From a guess straight to its undo',
    back: 'Step over, backwards',
    forward: 'Step over',
  };
  export const STEP_OUT: JumpRow = {
    jump: 'out',
    name: 'Step out',
    hint: 'Leave this call for its caller',
    back: 'Step out, backwards',
    forward: 'Step out',
  };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../../player/player.svelte.ts';
  import IconButton from '../common/IconButton.svelte';

  interface Props {
    player: Player;
    rows: JumpRow[];
    /** The control that chooses the size of a step. */
    children: Snippet;
  }

  let { player, rows, children }: Props = $props();
</script>

<label class="row">
  <span class="name">Size of a step</span>
  {@render children()}
</label>
{#each rows as { jump, name, hint, back, forward }}
  <div class="row" data-repeats>
    <p class="name">{name}<br /><span class="hint">{hint}</span></p>
    <IconButton icon="left" label={back} onclick={() => player.jump(jump, -1)} />
    <IconButton icon="right" label={forward} onclick={() => player.jump(jump, 1)} />
  </div>
{/each}

<style>
  label {
    padding-top: var(--space-2);
    border-top: 1px solid var(--hairline);
  }

  .name {
    flex: 1;
    padding-inline: var(--space-3);
  }
</style>
