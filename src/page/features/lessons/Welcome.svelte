<script lang="ts">
  import { startLesson } from './bookmarks.ts';
  import type { PartProps } from '../../core/part-props.ts';
  import ThreeActions from './ThreeActions.svelte';
  import { isWelcoming } from './welcome.ts';

  let { app }: PartProps = $props();

  const isFresh = $derived(isWelcoming(app));
</script>

{#if isFresh && app.settings.layout !== 'embed'}<ThreeActions />{/if}
{#if isFresh && app.settings.layout === 'full'}
  <p>
    <button class="quiet" onclick={() => startLesson(app, 'tour')}>Show me how it works</button>
  </p>
{/if}

<style>
  p {
    text-align: center;
  }

  /* Play is the one way in that stands out. */
  button {
    color: var(--guess);
    font-size: 1.0625rem;
    text-decoration: underline;
  }
</style>
