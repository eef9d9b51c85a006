<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';
  import MenuItem from '../../common/MenuItem.svelte';
  import type * as EditorScript from './editor-script.ts';
  import { MOST_EARLIER_DRAFTS, type ProgramDraft } from './program-draft.svelte.ts';
  import { editorScript } from './side-scripts.svelte.ts';

  let { draft }: { draft: ProgramDraft } = $props();

  // The labels are made in the editor's script, which keeps the page itself small.
  let labelOf = $state.raw<typeof EditorScript.labelOf>();
  void editorScript.load().then((script) => (labelOf = script.labelOf));
</script>

<Menu id="earlier-drafts" class="small" label="Earlier drafts">
  {#snippet button()}Drafts <Icon name="down" />{/snippet}
  {#snippet children(close)}
    <h2 class="hint">Earlier drafts: the last {MOST_EARLIER_DRAFTS} at most</h2>
    {#if labelOf}<ul>
        {#each draft.earlier as entry}
          <li>
            <MenuItem
              {...labelOf(entry, draft.earlier)}
              onclick={() => {
                close();
                draft.replace(entry.program, entry.call);
              }}
            />
          </li>
        {/each}
      </ul>{/if}
  {/snippet}
</Menu>

<style>
  ul :global(b) {
    font: 0.875rem var(--mono);
    overflow-wrap: anywhere;
  }
</style>
