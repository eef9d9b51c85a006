<script lang="ts">
  import type { Player } from '../../playback/player.svelte.ts';
  import type { Move } from '../../timeline/moves.ts';
  import Icon from '../common/Icon.svelte';
  import IconButton from '../common/IconButton.svelte';
  import Menu from '../common/Menu.svelte';

  let { player }: { player: Player } = $props();

  const JUMPS: { move: Move; name: string; hint: string; back: string; forward: string }[] = [
    {
      move: 'dead-end',
      name: 'Dead end',
      hint: 'The previous or next one',
      back: 'Previous dead end',
      forward: 'Next dead end',
    },
    {
      move: 'over',
      name: 'Step over',
      hint: 'From a guess straight to its undo',
      back: 'Step over, backwards',
      forward: 'Step over',
    },
    {
      move: 'out',
      name: 'Step out',
      hint: 'Leave this call for its caller',
      back: 'Step out, backwards',
      forward: 'Step out',
    },
  ];
</script>

<Menu id="jump">
  {#snippet button()}Jump <Icon name="down" />{/snippet}
  {#each JUMPS as { move, name, hint, back, forward } (move)}
    <div class="row" data-repeats>
      <p>{name}<br /><span class="hint">{hint}</span></p>
      <IconButton icon="left" label={back} onclick={() => player.move(move, -1)} />
      <IconButton icon="right" label={forward} onclick={() => player.move(move, 1)} />
    </div>
  {/each}
</Menu>

<style>
  p {
    flex: 1;
    padding-inline: var(--space-1);
  }
</style>
