// A stop of a lesson may be a step of the teacher's own program.
import type { NamedReport } from '../../../debugger/saved-report.ts';
import type { App } from '../../core/app.svelte.ts';
import type { Place } from '../../core/place.ts';
import { keepRun, packedRun } from './kept-runs.ts';
import { tracesOf } from './lines/traces.svelte.ts';
import { EXAMPLE } from './recursion/example.ts';

const NO_ROOM =
  'The browser has no room to keep this run, so this stop lasts until the page is closed. Share saves the whole lesson as an offline file.';

/** Its run is kept from now on, with the lines that the stop needs. */
export async function keepStop(app: App, { run, step, substep }: Place): Promise<void> {
  const saved = app.workers.reports.namedOf(run);
  if (!saved || saved === EXAMPLE) return;
  const { traces } = saved.report;
  const trace = substep ? tracesOf(saved.report).after(step)?.trace : undefined;
  if (trace && !traces.includes(trace)) traces.push(trace);
  app.workers.reports.keep(saved);
  if (!(await keepRun(saved, app.stored('localStorage', 'lesson-runs'))))
    app.notify('problem', [NO_ROOM]);
}

/** Those that do not come with the page. */
export function runsOfStops({ link, workers }: App): NamedReport[] {
  const runs = link.bookmarks.flatMap(({ place }) => workers.reports.namedOf(place.run) ?? []);
  return [...new Set(runs)].filter((saved) => saved !== EXAMPLE);
}

export function packedStops(app: App): Promise<[id: string, text: string][]> {
  return Promise.all(runsOfStops(app).map(packedRun));
}
