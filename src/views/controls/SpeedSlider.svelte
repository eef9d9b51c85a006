<script lang="ts">
  import { scaleLog } from 'd3';
  import { SLOWEST } from '../../playback/clock.ts';
  import type { Player } from '../../playback/player.svelte.ts';
  import { shortNumber } from '../../teaching/words.ts';

  let { player }: { player: Player } = $props();

  const NOTCHES = 100;
  const notch = $derived(scaleLog([SLOWEST, player.topSpeed], [0, NOTCHES]));

  function choose(value: number): void {
    player.setSpeed(value === NOTCHES ? Infinity : notch.invert(value));
  }
</script>

<div class="row">
  <label for="speed">Speed</label>
  <input
    id="speed"
    type="range"
    max={NOTCHES}
    aria-valuetext="{shortNumber(player.speed)} steps a second"
    bind:value={() => Math.round(notch(player.speed)), choose}
  />
  <span aria-hidden="true">{shortNumber(player.speed)}/s</span>
</div>

<style>
  .row {
    flex-wrap: nowrap;
    margin-left: var(--space-1);
    font-size: 0.9375rem;
  }

  input {
    width: 7rem;
    height: 1.75rem;
  }

  span {
    width: 3.25rem;
  }
</style>
