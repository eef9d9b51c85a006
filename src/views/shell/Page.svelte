<script lang="ts">
  import { followAddress } from '../../state/address.svelte.ts';
  import { PuzzleImport } from '../../state/puzzle-import.svelte.ts';
  import { watchPace } from '../../state/pace.svelte.ts';
  import { theme } from '../../state/preferences.svelte.ts';
  import CompareView from '../compare/CompareView.svelte';
  import Controls from '../controls/Controls.svelte';
  import PuzzleDialogs from '../puzzle/PuzzleDialogs.svelte';
  import ShareDialog from '../share/ShareDialog.svelte';
  import RunView from '../run/RunView.svelte';
  import KeepFocusAndScroll from './KeepFocusAndScroll.svelte';
  import type { DialogName } from './dialogs.ts';
  import Header from './Header.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import Keyboard from './Keyboard.svelte';
  import LessonBar from './LessonBar.svelte';
  import Notice from './Notice.svelte';
  import Presenting from './Presenting.svelte';

  let { source }: { source: string } = $props();

  const app = followAddress();
  const puzzleImport = new PuzzleImport(app);
  const pace = watchPace(app);
  let dialog = $state<DialogName | null>(null);
  let isBlank = $state(false);

  const open = (name: DialogName): void => void (dialog = name);
  const onclose = (): void => void (dialog = null);

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

<div class={['page', app.settings.layout, { hurried: pace.isHurried }]}>
  {#if app.settings.layout === 'full'}
    <Header {app} {puzzleImport} {open} />
  {/if}
  {#if app.bookmarks.own.length > 0}<LessonBar
      bookmarks={app.bookmarks}
      isSilent={app.player.direction !== 0}
    />{/if}
  <main>
    {#if app.settings.layout !== 'full'}<h1 class="visually-hidden">Sudoku Rewind</h1>{/if}
    {#if app.comparison}
      <CompareView {app} comparison={app.comparison} />
    {:else}
      <RunView {app} isHurried={pace.isHurried} />
    {/if}
    <Notice {app} {puzzleImport} {open} />
  </main>
  <Controls {app} />
</div>

<Keyboard {app} {open} bind:isBlank />
<KeepFocusAndScroll {app} />
<Presenting {app} bind:isBlank />
<PuzzleDialogs {app} {puzzleImport} bind:dialog />
{#if dialog === 'share'}
  <ShareDialog {app} {source} {onclose} />
{:else if dialog === 'help'}
  <HelpDialog {onclose} />
{/if}

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-4) var(--space-2) var(--space-3);
    container-type: size;
  }

  .present {
    --sentence-size: 1.75rem;
    --sentence-lines: 3;
    --panel-size: 1.375rem;
  }

  .embed {
    --sentence-size: 1.125rem;
    --sentence-lines: 4;
  }

  @media (48rem <= width < 75rem) {
    .full {
      --sentence-size: 1.125rem;
      --sentence-lines: 3;
    }
  }

  /* On a phone, either way up, the page scrolls. */
  @media (width < 48rem) or (height < 32rem) {
    .page {
      --sentence-size: 1.0625rem;
      --sentence-lines: 4;
      height: auto;
      min-height: 100dvh;
    }

    main {
      padding: var(--space-2);
      container-type: inline-size;
    }
  }
</style>
