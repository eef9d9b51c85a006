<script lang="ts">
  import type { App } from '../../core/app.svelte.ts';
  import { TAB_NAMES } from '../../core/settings.ts';
  import Choice from '../../common/Choice.svelte';
  import Icon from '../../common/Icon.svelte';
  import Menu from '../../common/Menu.svelte';
  import MoreMoves from '../../controls/MoreMoves.svelte';
  import SpeedSlider from '../../controls/SpeedSlider.svelte';
  import Slot from '../../core/Slot.svelte';
  import { Lesson } from '../lessons/lesson.svelte.ts';
  import { Presenter } from './presenter.svelte.ts';

  /** All that the slim bar leaves out. */
  let { app }: { app: App } = $props();

  let fullscreenElement = $state<Element | null>(null);
  const presenter = $derived(app.stateOf(Presenter));
  const { definition, settings } = $derived(app);
  const names = $derived({ ...TAB_NAMES, ...definition.tabNames?.(app.frame) });
</script>

<svelte:document bind:fullscreenElement />

<Menu id="presenter" label="More">
  {#snippet button()}<Icon name="more" />{/snippet}
  {#snippet children(close)}
    <div class="columns">
      <div class="stack settings">
        <label class="row">
          <span class="fills">Panel</span>
          <select bind:value={() => app.tab, (tab) => app.choose({ tab })}>
            {#each [...definition.tabs, 'none' as const] as tab}
              <option value={tab}>{names[tab]}</option>
            {/each}
          </select>
        </label>
        <label class="row">
          <input
            type="checkbox"
            checked={settings.code === 'on'}
            onchange={() => app.toggleCode()}
          />
          Show the code too
        </label>
        <label class="row">
          <input
            type="checkbox"
            bind:checked={
              () => settings.stage === 'panel',
              (on) => app.choose({ stage: on ? 'panel' : 'board' })
            }
          />
          Enlarge the panel
        </label>
        <SpeedSlider player={app.player} />
        <p>The clicker moves</p>
        <Choice
          label="The clicker moves"
          choices={['step', 'mark'] as const}
          value={settings.clicker}
          nameOf={(choice) => (choice === 'step' ? 'By step' : 'By bookmark')}
          onchoose={(clicker) => (close(), app.choose({ clicker }))}
        />
        <Slot name="slimMenu" {app} {close} />
        {#if app.stateOf(Lesson).hasNotes}
          <button onclick={() => (close(), presenter.showNotes())}>
            My notes, in a second window
          </button>
        {/if}
        {#if !fullscreenElement && document.fullscreenEnabled}
          <button onclick={() => (close(), presenter.fillScreen())}>Full screen</button>
        {/if}
        <button onclick={() => presenter.stop()}>Stop presenting</button>
      </div>
      <div class="stack"><MoreMoves {app} {close} /></div>
    </div>
  {/snippet}
</Menu>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .settings {
    flex: auto;
    padding: var(--space-2) var(--space-3);
  }
</style>
