<script lang="ts">
  import { letterKeys, theme, THEMES } from '../common/preferences.svelte.ts';
  import { capitalised } from '../../search/words.ts';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import type { App } from '../core/app.svelte.ts';
  import { listedShortcuts } from './shortcuts.ts';

  let { app }: { app: App } = $props();

  const NAMES: Record<string, string> = {
    ' ': 'Space',
    ArrowRight: '→',
    ArrowLeft: '←',
    ArrowDown: '↓',
    ArrowUp: '↑',
    Escape: 'Esc',
  };

  function nameOf(key: string): string {
    if (/^[A-Z]$/.test(key)) return `Shift+${key}`;
    return key.replace(/\w+$|^ $/, (name) => NAMES[name] ?? capitalised(name));
  }
</script>

<Dialog title="Help" width={40} onclose={() => (app.dialog = null)}>
  <ul class="stack taps">
    <li><b>Tap Play</b> to watch, and the arrows beside it to step.</li>
    <li><b>Drag along the bar</b> above them to go to any step.</li>
    <li><b>Tap a cell</b> to see what you can do there.</li>
    <li><b>Tap the puzzle’s name</b> to open, type or paste another.</li>
    <li><b>Scroll down</b> for the code, the call stack and the charts.</li>
    <li class="hint">With a keyboard:</li>
  </ul>
  <dl>
    {#each listedShortcuts(app) as { keys, summary, does }}
      <dt>
        {#each summary ? [[summary]] : keys as names}
          <span>
            {#each names ?? [] as key}<kbd>{nameOf(key)}</kbd>{/each}
          </span>
        {/each}
      </dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="hint keys">
    Paste or drop a puzzle anywhere to open it. Click a cell to see what you can do there.
  </p>
  <div class="row">
    <Choice
      label="Theme"
      choices={THEMES}
      value={theme.value}
      nameOf={capitalised}
      onchoose={(choice) => (theme.value = choice)}
    />
    <label class="row">
      <input
        type="checkbox"
        bind:checked={
          () => letterKeys.value === 'on', (on) => (letterKeys.value = on ? 'on' : 'off')
        }
      />
      Single-letter keys
    </label>
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1.1fr;
    gap: 0.2rem var(--space-3);
  }

  dt,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    align-items: start;
  }

  dt {
    column-gap: var(--space-3);
  }

  label {
    margin-left: auto;
  }

  @media (hover: hover) {
    .taps {
      display: none;
    }
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
