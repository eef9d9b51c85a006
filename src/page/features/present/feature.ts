import type { Direction } from '../../../search/jumps.ts';
import { releaseKeys } from '../../common/focus.ts';
import { lazy } from '../../common/lazy.svelte.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import { visitNeighbour } from '../lessons/bookmarks.ts';
import { Presenter } from './presenter.svelte.ts';
import Presenting from './Presenting.svelte';

const PresenterMenu = lazy(() => import('./PresenterMenu.svelte'));

const isPresenting = (app: App): boolean => app.stateOf(Presenter).isOn;

/** What a clicker's keys do. */
function advance(app: App, direction: Direction): void {
  if (app.settings.clicker !== 'mark') return app.player.step(direction);
  releaseKeys();
  visitNeighbour(app, direction);
}

/** The whole screen for a projector, worked with a clicker. */
export const PRESENT: Feature<App> = {
  start: (app) => new Presenter(app),
  slots: { slimControls: PresenterMenu, overlay: Presenting },

  teachItems: (app) => [
    {
      position: 6,
      name: 'Present',
      hint: 'Fill the screen, for a projector',
      run: () => app.stateOf(Presenter).start(),
    },
  ],

  catchKey(app, key) {
    const presenter = app.stateOf(Presenter);
    return presenter.isBlank && key !== 'Shift' && key !== 'Tab' ? () => presenter.unblank() : null;
  },

  shortcuts: [
    {
      keys: [
        ['ArrowRight', 'PageDown'],
        ['ArrowLeft', 'PageUp'],
      ],
      overrides: true,
      when: isPresenting,
      run: advance,
    },
    { keys: [['p']], does: 'Present', run: (app) => app.stateOf(Presenter).start() },
    {
      keys: [['ArrowDown'], ['ArrowUp']],
      does: 'Presenting: forward, back',
      when: isPresenting,
      run: advance,
    },
    {
      keys: [['.', 'b', 'B']],
      does: 'Presenting: blank the screen',
      isForClicker: true,
      when: isPresenting,
      run: (app) => app.stateOf(Presenter).blank(),
    },
    // A clicker's "start the show" key, which would otherwise reload the page.
    {
      keys: [['F5']],
      does: 'Presenting: full screen',
      when: isPresenting,
      run: (app) => app.stateOf(Presenter).fillScreen(),
    },
    {
      keys: [['Escape']],
      does: 'Stop presenting',
      when: (app) => isPresenting(app) && !document.querySelector(':popover-open'),
      run: (app) => app.stateOf(Presenter).stop(),
    },
  ],
};
