<script lang="ts">
  import Icon from '../common/Icon.svelte';

  let { ontour, onwatch }: { ontour: () => void; onwatch: () => void } = $props();
</script>

<div>
  <button class="primary" onclick={ontour}>Show me how it works</button>
  <button onclick={onwatch}><Icon name="play" /> Watch the whole run</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    margin-block: var(--space-2);
  }

  button {
    flex: 1 1 auto;
    min-height: 3.5rem;
    font-size: 1.1875rem;
  }

  @media (width < 40rem) or (height < 32rem) {
    div {
      gap: var(--space-1);
      margin: 0;
    }

    button {
      min-height: 2.5rem;
      padding-inline: var(--space-1);
      font-size: 0.875rem;
    }
  }
</style>
