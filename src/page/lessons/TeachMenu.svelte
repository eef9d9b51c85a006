<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import Menu from '../common/Menu.svelte';
  import MenuItem from '../common/MenuItem.svelte';
  import { showPopup } from '../common/Popup.svelte';
  import type { Features } from '../shell/part-props.ts';
  import { startLesson } from './bookmarks.ts';

  let { app, hand, presenter }: Features = $props();

  const items = $derived<[name: string, hint: string, run: () => void][]>([
    ['Show me how it works', 'A short tour for a newcomer', () => startLesson(app, 'tour')],
    ['The 20-minute lesson', 'The stops of the teaching guide', () => startLesson(app, 'guide')],
    app.isPredicting
      ? ['Leave Predict', 'Watch without questions', () => app.togglePredict()]
      : ['Predict', 'Ask what the solver does next', () => app.togglePredict()],
    ['Be the solver', 'Make the moves yourself, from this step', () => hand.start()],
    ['Bookmarks', 'Telling steps, and a lesson of your own', () => showPopup('bookmarks')],
    ['Present', 'Fill the screen, for a projector', () => presenter.start()],
  ]);
</script>

<Menu id="teach">
  {#snippet button()}Teach <Icon name="down" />{/snippet}
  {#snippet children(close)}
    <div>
      {#each items as [name, hint, run] (name)}<MenuItem
          {name}
          {hint}
          onclick={() => (close(), run())}
        />{/each}
    </div>
  {/snippet}
</Menu>
