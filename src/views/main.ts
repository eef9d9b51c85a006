import { mount } from 'svelte';
import { parseLink } from '../links/link.ts';
import { Workers } from '../playback/workers.svelte.ts';
import { CLASSIC } from '../puzzles/examples.ts';
import { Address } from '../state/address.ts';
import { App } from '../state/app.svelte.ts';
import { Score } from '../state/score.svelte.ts';
import { stored } from '../state/storage.ts';
import { Workbench } from '../state/workbench.svelte.ts';
import { connect } from '../worker/thread.ts';
import InlineWorker from '../worker/worker.ts?worker&inline';
import './theme.css';
import './base.css';
import { restoreWork } from './program/saved-reports.ts';
import Page from './shell/Page.svelte';

// Before anything is drawn, the document is the offline file itself.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;

const workers = new Workers((onError) => connect(new InlineWorker(), onError));
const { reports, problems, tools } = await restoreWork();
for (const report of reports) workers.reports.add(report);

const app = new App(parseLink(location.hash, CLASSIC).link, {
  workers,
  score: new Score(stored('sessionStorage', 'score')),
  nextFrame(callback) {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  },
});

// A saved file that is cut short has lost its body.
document.getElementById('no-script')?.remove();
const address = new Address(app, window);
if (problems.length > 0) app.notify('problem', problems);
mount(Page, {
  target: document.body,
  props: { app, address, workbench: new Workbench(app, tools), source },
});
