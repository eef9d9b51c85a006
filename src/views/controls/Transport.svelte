<script lang="ts">
  import type { Player } from '../../playback/player.svelte.ts';
  import type { Direction } from '../../timeline/moves.ts';
  import Icon from '../common/Icon.svelte';
  import IconButton from '../common/IconButton.svelte';

  let { player, onplay }: { player: Player; onplay: (direction: Direction) => void } = $props();

  const isPlaying = $derived(player.direction !== 0);
</script>

<div data-repeats>
  <IconButton icon="start" label="Go to the start" onclick={() => player.seek(0)} />
  <IconButton
    icon="rewind"
    label="Rewind"
    aria-pressed={player.direction < 0}
    onclick={() => onplay(-1)}
  />
  <button aria-label="Step back" onclick={() => player.step(-1)}>
    <Icon name="left" /><span>Back</span>
  </button>
  <button class="primary" onclick={() => onplay(1)}>
    <Icon name={isPlaying ? 'pause' : 'play'} />{isPlaying ? 'Pause' : 'Play'}
  </button>
  <button aria-label="Step forward" onclick={() => player.step(1)}>
    <span>Forward</span><Icon name="right" />
  </button>
  <IconButton icon="end" label="Go to the end" onclick={() => player.seekEnd()} />
</div>

<style>
  div {
    display: flex;
    gap: 0.375rem;
  }

  .primary {
    width: 5.75rem;
  }

  @media (width < 56rem) {
    span {
      display: none;
    }
  }

  @media (width < 48rem) or (height < 32rem) {
    div :global(button) {
      flex: auto;
      min-height: 2.75rem;
    }
  }
</style>
