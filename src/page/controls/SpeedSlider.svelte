<script lang="ts">
  import { scaleLog } from 'd3';
  import { SLOWEST } from '../../player/clock.ts';
  import type { Player } from '../../player/player.svelte.ts';
  import { shortNumber } from '../../search/words.ts';

  let { player }: { player: Player } = $props();

  const NOTCHES = 100;
  const { topSpeed } = $derived(player);
  const notch = $derived(scaleLog([SLOWEST, topSpeed], [0, NOTCHES]));
  const shown = $derived(shortNumber(player.speed));
  const position = $derived(Math.round(notch(player.speed)));

  function choose(value: number): void {
    player.setSpeed(value === NOTCHES ? Infinity : notch.invert(value));
  }
</script>

<div>
  <label for="speed">Speed <b aria-hidden="true">{shown}/s</b></label>
  <input
    id="speed"
    type="range"
    max={NOTCHES}
    aria-valuetext="{shown} steps a second"
    bind:value={() => position, choose}
  />
</div>

<style>
  div {
    display: grid;
    width: 7rem;
    font-size: 0.875rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  input {
    width: 100%;
    height: 1.5rem;
    outline-offset: -3px;
  }

  @media (width < 40rem) or (height < 32rem) {
    div {
      width: 5.75rem;
      font-size: 0.8125rem;
    }
  }
</style>
