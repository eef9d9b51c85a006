import { mount } from 'svelte';
import { parseLink } from '../links/link.ts';
import { Workers } from '../playback/workers.svelte.ts';
import { CLASSIC } from '../puzzles/examples.ts';
import { Address } from '../state/address.ts';
import { App } from '../state/app.svelte.ts';
import { Score } from '../state/score.svelte.ts';
import { stored } from '../state/storage.ts';
import { connect } from '../worker/thread.ts';
import InlineWorker from '../worker/worker.ts?worker&inline';
import './theme.css';
import './base.css';
import Page from './shell/Page.svelte';

// Before anything is drawn, the document is the offline file itself.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;

const app = new App(parseLink(location.hash, CLASSIC).link, {
  workers: new Workers((onError) => connect(new InlineWorker(), onError)),
  score: new Score(stored('sessionStorage', 'score')),
  nextFrame(callback) {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  },
});

document.getElementById('no-script')!.remove();
mount(Page, { target: document.body, props: { app, address: new Address(app, window), source } });
