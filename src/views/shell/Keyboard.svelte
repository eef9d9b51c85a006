<script lang="ts">
  import type { App } from '../../state/app.svelte.ts';
  import { letterKeys } from '../../state/preferences.svelte.ts';
  import type { OpenDialog } from './dialogs.ts';
  import { enterFullScreen, stopPresenting } from './full-screen.ts';
  import { advance, SHORTCUTS } from './shortcuts.ts';
  import { isTextBox } from './text-box.ts';

  let {
    app,
    open,
    isBlank = $bindable(),
  }: { app: App; open: OpenDialog; isBlank: boolean } = $props();

  const USES_ARROWS = '[role=grid], [role=tablist], select, input[type=range]';
  const USES_SPACE = 'button, select, input[type=checkbox], [role=button]';

  /** Whether the focus got where it is by a click. Then the user is not working that control by keys. */
  let isClicked = false;
  let pressed: Element | null = null;

  function onfocusin({ target }: FocusEvent): void {
    const element = target as Element;
    const menu = pressed?.closest('[popover]');
    isClicked =
      element.contains(pressed) || (!!menu && element.getAttribute('popovertarget') === menu.id);
  }

  /** Whether the focused control has a use of its own for the key. */
  function belongsTo(target: Element, key: string): boolean {
    if (isTextBox(target)) return !key.startsWith('Page');
    if (key === ' ') return !isClicked && target.closest(USES_SPACE) !== null;
    if (key.length === 1) return target.closest('select') !== null;
    if (key.startsWith('Page') || isClicked) return false;
    // A clicker must work wherever the focus is, but a question may need a cell picked by keys.
    if (app.settings.layout === 'present') return !!app.question && !!target.closest('[role=grid]');
    return target.closest(key.startsWith('Arrow') ? USES_ARROWS : 'select, input') !== null;
  }

  function presenterAction(key: string): (() => void) | undefined {
    if (isBlank && !['Shift', 'Tab'].includes(key)) return () => (isBlank = false);
    if (['b', 'B', '.'].includes(key)) {
      return () => {
        app.player.pause();
        // A menu would show above any cover.
        document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
        isBlank = true;
      };
    }
    if (key === 'ArrowDown' || key === 'ArrowUp')
      return () => advance(app, key === 'ArrowDown' ? 1 : -1);
    // A clicker's "start the show" key, which would otherwise reload the page.
    if (key === 'F5') return enterFullScreen;
    if (key === 'Escape' && !document.querySelector(':popover-open'))
      return () => stopPresenting(app);
  }

  function action(key: string): (() => void) | undefined {
    if (key.length === 1 && key !== ' ' && letterKeys.value === 'off') return;
    // On a 16×16 some letters are digits, and answer the question.
    if (app.question?.choices.includes(key.toUpperCase())) return;
    if (key === '?') return () => open('help');
    for (const { keys, run } of SHORTCUTS) {
      const set = keys.findIndex((names) => names?.includes(key));
      if (set >= 0) return () => run(app, set === 0 ? 1 : -1);
    }
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    const { key, target } = event;
    pressed = null;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]'))
      return;
    if (target instanceof Element && belongsTo(target, key)) return;
    const act = (app.settings.layout === 'present' && presenterAction(key)) || action(key);
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }
</script>

<svelte:window
  {onkeydowncapture}
  {onfocusin}
  onpointerdowncapture={({ target }) => (pressed = target as Element)}
/>
