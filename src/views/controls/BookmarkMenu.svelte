<script lang="ts">
  import type { Bookmark } from '../../links/link.ts';
  import type { App } from '../../state/app.svelte.ts';
  import { exampleOf } from '../../puzzles/examples.ts';
  import { isSameRun } from '../../links/lesson.ts';
  import { number } from '../../teaching/words.ts';
  import Icon from '../common/Icon.svelte';
  import IconButton from '../common/IconButton.svelte';
  import Menu from '../common/Menu.svelte';

  let { app }: { app: App } = $props();

  const { bookmarks } = $derived(app);
  let caption = $state('');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    bookmarks.add(caption.trim() || `Step ${number(app.place.step)}`);
    caption = '';
  }

  function whereIs({ place }: Bookmark): string {
    const run = isSameRun(place, app.run)
      ? []
      : [exampleOf(place.puzzle)?.name ?? 'Another puzzle', place.algorithm];
    return [...run, `step ${number(place.step)}`, ...(place.comparison ? ['compare'] : [])].join(
      ', ',
    );
  }
</script>

{#snippet entry(mark: Bookmark, close: () => void)}
  <button class="item" onclick={() => (bookmarks.visit(mark), close())}>
    <span class="caption">{mark.caption}</span><span class="hint">{whereIs(mark)}</span>
  </button>
{/snippet}

<Menu id="bookmarks">
  {#snippet button()}<Icon name="bookmark" /> Bookmarks{/snippet}
  {#snippet children(close)}
    {#if bookmarks.builtIn.length > 0}
      <h2 class="hint">In this run</h2>
      <ul>
        {#each bookmarks.builtIn as mark (mark.caption)}<li>{@render entry(mark, close)}</li>{/each}
      </ul>
    {/if}
    <h2 class="hint">Your lesson, kept in the link</h2>
    {#if bookmarks.own.length > 0}
      <ol>
        {#each bookmarks.own as mark, index (mark)}
          <li>
            {@render entry(mark, close)}
            <IconButton
              icon="up"
              label="Move up: {mark.caption}"
              class="quiet small"
              disabled={index === 0}
              onclick={() => bookmarks.moveUp(index)}
            />
            <IconButton
              icon="fail"
              label="Remove: {mark.caption}"
              class="quiet small"
              onclick={() => bookmarks.remove(index)}
            />
          </li>
        {/each}
      </ol>
    {/if}
    {#if bookmarks.removed}
      <button class="item" onclick={() => bookmarks.putBack()}>
        <Icon name="undo" /> Put back “{bookmarks.removed.mark.caption}”
      </button>
    {/if}
    <form onsubmit={add}>
      <input
        aria-label="Caption"
        placeholder="A caption for this step"
        bind:value={caption}
        data-first
      />
      <button class="primary">Add bookmark</button>
    </form>
    <div class="row">
      <button disabled={!bookmarks.neighbour(-1)} onclick={() => bookmarks.step(-1)}>
        <Icon name="left" /> Previous mark
      </button>
      <button disabled={!bookmarks.neighbour(1)} onclick={() => bookmarks.step(1)}>
        Next mark <Icon name="right" />
      </button>
    </div>
  {/snippet}
</Menu>

<style>
  h2 {
    padding: var(--space-1) var(--space-3) 0;
  }

  li,
  form {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: 28rem;
    max-width: 100%;
  }

  li .item,
  input,
  .caption,
  .row button {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .item .hint {
    max-width: 50%;
    text-align: end;
  }
</style>
