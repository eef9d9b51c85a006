import { lazy } from '../../common/lazy.svelte.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import CompareCellItem from './CompareCellItem.svelte';
import { Comparer } from './compared.svelte.ts';
import { figureOfComparison } from './figure.ts';
import IsItRightButton from './IsItRightButton.svelte';
import OriginBars from './OriginBars.svelte';
import { COMPARE_VIEW } from './view.ts';

const CompareView = lazy(() => import('./CompareView.svelte'));

/** Compare sets two digits for one cell side by side: which is legal, and which is right. */
export const COMPARE: Feature<App> = {
  view: COMPARE_VIEW,
  start: (app) => new Comparer(app),
  slots: {
    cover: CompareView,
    bar: OriginBars,
    cellMenu: CompareCellItem,
    guessActions: IsItRightButton,
  },
  figure: (app) =>
    app.view === 'compare' ? figureOfComparison(app, app.stateOf(Comparer).compared) : null,
};
