<script lang="ts">
  import type { Message } from './message.ts';

  let { kind, lines }: Message = $props();
</script>

{#if lines.length > 0}
  <div
    class="callout {kind === 'problem' ? 'fail' : 'guess'}"
    role={kind === 'problem' ? 'alert' : 'note'}
  >
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls) -->
    <ul tabindex={lines.length > 2 ? 0 : undefined}>
      {#each lines as line}<li>{line}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  ul[tabindex] {
    max-height: 5.5rem;
    overflow: auto;
  }
</style>
