import { isBroken } from '../../../player/run.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Feature } from '../../core/feature.ts';
import BrokenBar from './BrokenBar.svelte';
import { readMistake, redefineBroken } from './kind.ts';
import WhatIfMenu from './WhatIfMenu.svelte';

/** “What if…”: the solver with one mistake in it. */
export const MISTAKES: Feature<App> = {
  readRun: readMistake,
  redefine: redefineBroken,
  slots: { bar: BrokenBar, codeTools: WhatIfMenu },
  layout: ({ run }) => (isBroken(run) ? { phoneRest: 16.5 } : null),
  topic: ({ definition }) => definition.keys.mistake,
};
