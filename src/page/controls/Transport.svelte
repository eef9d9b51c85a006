<script lang="ts">
  import type { Player } from '../../player/player.svelte.ts';
  import Icon from '../common/Icon.svelte';
  import IconButton from '../common/IconButton.svelte';

  let { player, isSlim, onplay }: { player: Player; isSlim: boolean; onplay: () => void } =
    $props();

  const isPlaying = $derived(player.direction !== 0);
</script>

<div class={{ slim: isSlim }} data-repeats>
  {#if !isSlim}<IconButton
      icon="start"
      label="Go to the start"
      onclick={() => player.seek(0)}
    />{/if}
  <button aria-label="Step back" onclick={() => player.step(-1)}>
    <Icon name="left" /><span>Back</span>
  </button>
  <button class="primary" onclick={onplay}>
    <Icon name={isPlaying ? 'pause' : 'play'} />{isPlaying ? 'Pause' : 'Play'}
  </button>
  <button aria-label="Step forward" onclick={() => player.step(1)}>
    <span>Forward</span><Icon name="right" />
  </button>
  {#if !isSlim}<IconButton icon="end" label="Go to the end" onclick={() => player.seekEnd()} />{/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.375rem;
  }

  .primary {
    width: 5.75rem;
  }

  .slim span {
    display: none;
  }

  @media (width < 75rem) {
    span {
      display: none;
    }
  }

  @media (width < 40rem) or (height < 32rem) {
    div {
      gap: var(--space-1);
    }

    .primary {
      width: 4.75rem;
    }

    div :global(button) {
      flex: auto;
      min-height: 2.75rem;
      padding-inline: var(--space-1);
    }
  }
</style>
