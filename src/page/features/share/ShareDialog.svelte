<script lang="ts">
  import { untrack } from 'svelte';
  import { number } from '../../../search/words.ts';
  import { isAt, settingsAt } from '../../core/bookmark.ts';
  import { printLink, type Link } from '../../core/link.ts';
  import type { App } from '../../core/app.svelte.ts';
  import CopyButton from '../../common/CopyButton.svelte';
  import Dialog from '../../common/Dialog.svelte';
  import { isPrivate as isPrivateAddress, publicAddress } from '../../common/page-address.ts';
  import { Lesson } from '../lessons/lesson.svelte.ts';
  import { SAVED_NOTES_ID } from '../lessons/notes.svelte.ts';
  import { runsOfStops } from '../your-code/lesson-stops.ts';
  import Exports from './Exports.svelte';
  import { PageSource } from './page-source.ts';
  import QrCode from './QrCode.svelte';
  import SavePage from './SavePage.svelte';
  import SaveRun from './SaveRun.svelte';

  let { app, onclip, onclose }: { app: App; onclip: () => void; onclose: () => void } = $props();

  /** A denser code cannot be scanned from across a room. */
  const LONGEST_QR = 700;

  const { page, isShortened } = publicAddress(location.href);
  const isPrivate = isPrivateAddress(location);

  let opensAtFirst = $state(false);
  let keepsNotes = $state(false);
  const lesson = $derived(app.stateOf(Lesson));
  const [first] = $derived(lesson.stops);
  const source = $derived(app.stateOf(PageSource).element);
  const print = (link: Link): string => printLink(link, app.catalogue);
  const link = $derived.by(() => {
    if (!opensAtFirst) return app.link;
    return { ...app.link, place: first.place, settings: settingsAt(first, app.settings), stop: 1 };
  });
  const address = $derived(page + print(link));
  const stepAlone = $derived(
    page + print({ ...link, bookmarks: [], stop: link.lesson ? link.stop : 0 }),
  );
  const scanned = $derived([address, stepAlone].find(({ length }) => length <= LONGEST_QR));

  /** What a file must hold besides its link. The notes go only into the teacher's own copy. */
  async function parts(): Promise<Record<string, string>> {
    const saved = await Promise.all(app.features.map((feature) => feature.saved?.(app) ?? []));
    const notes = keepsNotes ? [[SAVED_NOTES_ID, lesson.notes.packed(lesson.bookmarks)]] : [];
    return Object.fromEntries([...saved.flat(), ...notes]);
  }

  function frameCode(): string {
    const frame = document.createElement('iframe');
    frame.src =
      page +
      print({
        ...link,
        settings: { ...link.settings, layout: 'embed', tab: link.settings.tab ?? 'none' },
      });
    Object.assign(frame, { title: 'Sudoku Rewind', width: '100%', height: '560' });
    return frame.outerHTML;
  }

  $effect(() => untrack(() => app.player.pause()));
</script>

<Dialog title="Share this step" width={54} {onclose}>
  <div class="columns">
    <div class="stack">
      {#if app.view === 'program'}<SaveRun
          id={app.definition.keys.recording!}
          report={app.known.report}
          {source}
          {parts}
          fragment={print(link)}
        />{:else}
        <h3>For students</h3>
        {#if isPrivate}
          <p class="callout plain">
            This page is open from {location.protocol === 'file:' ? 'a disk' : 'localhost'}, so its
            link will not open on a student’s phone. Give them the offline file instead, or put that
            file on your course site.
          </p>
        {:else if !scanned}
          <p class="hint">
            This page’s address is too long for a QR code. Hand out the link instead.
          </p>
        {:else}
          <div class="code"><QrCode text={scanned} /></div>
          {#if scanned !== address}
            <p class="hint">
              The lesson is too long for a QR code, so this is the step alone. The link has it all.
            </p>
          {/if}
        {/if}
        <div class="row">
          <input
            class="fills"
            aria-label="Link to this step"
            readonly
            value={address}
            onfocus={(event) => event.currentTarget.select()}
          />
          <CopyButton label="Copy link" class={isPrivate ? '' : 'primary'} text={() => address} />
        </div>
        {#if runsOfStops(app).length > 0}
          <p class="hint">
            A link cannot hold the stops in your own programs. The offline file does.
          </p>
        {/if}
        {#if isShortened}
          <p class="hint">
            The link leaves out the address’s “?…” part and any password, which may be private.
            Check that it still opens.
          </p>
        {/if}
        {#if first && !isAt(app.place, first)}
          <label class="row">
            <input type="checkbox" bind:checked={opensAtFirst} /> Open at the lesson’s first bookmark
          </label>
        {/if}
        {#if !isPrivate}<p><CopyButton label="Copy <iframe>" text={frameCode} /></p>{/if}
        <SavePage {source} {parts} fragment={print(link)} isPrimary={isPrivate} />
      {/if}
      {#if lesson.hasNotes}
        <label class="row">
          <input type="checkbox" bind:checked={keepsNotes} /> Put my notes in the file. It is then not
          for students.
        </label>
      {/if}
    </div>
    <div class="stack">
      <h3>For slides and paper</h3>
      {#if app.cursor.isSeeking}
        <p class="hint">
          Counting to step {number(app.place.step)}. Its picture comes when that is reached.
        </p>
      {:else}
        <Exports {app} figure={app.figure} {onclip} />
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.5rem;
  }

  .code > :global(svg) {
    display: block;
    max-height: 25rem;
    margin: auto;
  }
</style>
