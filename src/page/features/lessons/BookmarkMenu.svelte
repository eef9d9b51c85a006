<script lang="ts">
  import { tick } from 'svelte';
  import { isSameRun } from '../../../player/identity.ts';
  import type { Direction } from '../../../search/jumps.ts';
  import { number } from '../../../search/words.ts';
  import { nameOf } from '../../../problems/problems.ts';
  import type { Bookmark } from '../../core/bookmark.ts';
  import type { App } from '../../core/app.svelte.ts';
  import Icon from '../../common/Icon.svelte';
  import IconButton from '../../common/IconButton.svelte';
  import Popup from '../../common/Popup.svelte';
  import TextEntry from '../../common/TextEntry.svelte';
  import { runBookmarks } from '../../core/run-bookmarks.ts';
  import { neighbour, visit, visitNeighbour } from './bookmarks.ts';
  import { Lesson } from './lesson.svelte.ts';
  import { LESSONS } from './lessons.ts';
  import StopEditor from './StopEditor.svelte';
  import Messages from '../../common/Messages.svelte';
  import { keyed } from '../../common/keyed.ts';

  let { app }: { app: App } = $props();

  const UNSAVED = 'This browser will not store your notes. Share can save them in an offline file.';

  const lesson = $derived(app.stateOf(Lesson));
  const highlights = $derived(runBookmarks(app));
  let caption = $state('');
  /** The index of the stop that is being edited. */
  let editing = $state<number | null>(null);
  let editor = $state<StopEditor>();
  const hasGuide = $derived(
    lesson.bookmarks.some(({ caption }) => LESSONS.guide.some((stop) => stop.caption === caption)),
  );

  // The layouts with no header have no Teach menu.
  const anchor = (): Element =>
    document.querySelector('[popovertarget=teach]') ?? document.querySelector('[role=slider]')!;

  function add(): void {
    const { place, tab } = app;
    lesson.add({
      place,
      tab,
      code: app.settings.code,
      stage: app.settings.stage,
      part: app.settings.part,
      caption: caption.trim() || `Step ${number(place.step)}`,
    });
    for (const feature of app.features) feature.onBookmark?.(app, place);
    caption = '';
  }

  /** An element that is moved in the page loses the focus. */
  async function move(index: number, direction: Direction, button: HTMLElement): Promise<void> {
    lesson.move(index, direction);
    await tick();
    button.focus();
  }

  /** The step to be marked must be the one that the user saw. */
  function onopen(): void {
    app.player.pause();
    editing = null;
  }

  function whereIs({ place: { run, step, cover } }: Bookmark): string {
    const other = isSameRun(run, app.run)
      ? []
      : [nameOf(run), app.catalogue.definitionOf(run).name];
    return [...other, `step ${number(step)}`, ...(cover ? [cover.view] : [])].join(', ');
  }
</script>

{#snippet entry(mark: Bookmark, close: () => void)}
  <button class="item" onclick={() => (visit(app, mark), close())}>
    <span class="caption">{mark.caption}</span><span class="hint">
      {whereIs(mark)}{lesson.notes.of(mark) ? ', with a note' : ''}
    </span>
  </button>
{/snippet}

{#snippet tool(
  icon: 'edit' | 'up' | 'down' | 'fail',
  label: string,
  onclick: (button: HTMLElement) => void,
  isOff?: boolean,
)}
  <IconButton
    {icon}
    {label}
    class="quiet small"
    aria-disabled={isOff || editing !== null}
    onclick={({ currentTarget }) => editing === null && onclick(currentTarget)}
  />
{/snippet}

<Popup id="bookmarks" {anchor} {onopen} onclose={() => editor?.finish()}>
  {#snippet children(close)}
    {#if highlights.length > 0}
      <h2 class="hint">In this run</h2>
      <ul>
        {#each highlights as mark}<li>{@render entry(mark, close)}</li>{/each}
      </ul>
    {/if}
    <h2 class="hint">Your lesson</h2>
    {#if lesson.bookmarks.length > 0}
      <ol>
        {#each keyed(lesson.bookmarks, (mark) => mark) as [key, mark], index (key)}
          <li>
            {#if editing === index}
              <StopEditor bind:this={editor} {lesson} {index} onend={() => (editing = null)} />
            {:else}
              {@render entry(mark, close)}
              {@render tool('edit', `Caption and note: ${mark.caption}`, () => (editing = index))}
              {@render tool(
                'up',
                `Move up: ${mark.caption}`,
                (button) => move(index, -1, button),
                index === 0,
              )}
              {@render tool(
                'down',
                `Move down: ${mark.caption}`,
                (button) => move(index, 1, button),
                index === lesson.bookmarks.length - 1,
              )}
              {@render tool('fail', `Remove: ${mark.caption}`, () => lesson.remove(index))}
            {/if}
          </li>
        {/each}
      </ol>
    {:else if lesson.last.read().length > 0}
      <button class="item" onclick={() => lesson.bringBackLast()}>
        <Icon name="undo" /> Bring back the lesson that you last edited
      </button>
    {/if}
    {#if lesson.lastRemoved}
      <button class="item" onclick={() => ((editing = null), lesson.putBack())}>
        <Icon name="undo" /> Put back “{lesson.lastRemoved.caption}”
      </button>
    {/if}
    <Messages kind="problem" lines={lesson.notes.isUnsaved ? [UNSAVED] : []} />
    {#if !hasGuide}
      <button class="item" onclick={() => lesson.copyGuide()}>
        <Icon name="plus" /> Copy the 20-minute lesson, to edit it
      </button>
    {/if}
    <div class="add">
      <TextEntry
        aria-label="Caption"
        placeholder="A caption for this step"
        bind:value={caption}
        action="Add bookmark"
        onenter={add}
      />
    </div>
    <div class="row" data-repeats>
      <button disabled={!neighbour(app, -1)} onclick={() => visitNeighbour(app, -1)}>
        <Icon name="left" /> Previous mark
      </button>
      <button disabled={!neighbour(app, 1)} onclick={() => visitNeighbour(app, 1)}>
        Next mark <Icon name="right" />
      </button>
    </div>
  {/snippet}
</Popup>

<style>
  li,
  .add {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: 32rem;
    max-width: 100%;
  }

  li .item,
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

  /* A caption has the whole width. Its step goes under it, and so do its tools. */
  @media (width < 40rem) {
    li {
      flex-wrap: wrap;
      gap: 0 var(--space-1);
      justify-content: end;
    }

    li .item {
      flex: 1 0 100%;
      flex-wrap: wrap;
      gap: 0 var(--space-2);
    }

    .caption {
      flex: auto;
    }

    .item .hint {
      max-width: none;
      text-align: start;
    }

    ol li + li {
      border-top: 1px solid var(--hairline);
    }
  }
</style>
