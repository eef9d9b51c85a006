<script lang="ts">
  import type { Scene } from '../core/scene.ts';

  let { entries }: { entries: NonNullable<Scene['legend']> } = $props();
</script>

{#each entries as { mark, text }}<span><i class={mark}></i> {text}</span>{/each}

<style>
  i {
    display: inline-block;
    width: 1em;
    height: 1em;
    border: 1px solid var(--edge);
    background: var(--well);
    vertical-align: -0.15em;
  }

  .read {
    border-color: var(--own);
    background: var(--own-fill);
  }

  .expected {
    border: 2px dashed var(--solved);
    background: none;
  }
</style>
