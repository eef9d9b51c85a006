import { mount } from 'svelte';
import { connect } from '../player/worker/thread.ts';
import InlineWorker from '../player/worker/worker.ts?worker&inline';
import { Workers } from '../player/workers.svelte.ts';
import './theme.css';
import './base.css';
import { painterWorker } from './board/painter-worker.ts';
import { addFace } from './common/font-face.ts';
import { CODE_FACES, TEXT_FACES } from './common/fonts.ts';
import { stored } from './common/storage.ts';
import { Address } from './core/address.ts';
import { App } from './core/app.svelte.ts';
import { parseLink } from './core/link.ts';
import { CATALOGUE } from './shell/features.ts';
import Page from './shell/Page.svelte';

async function start(): Promise<void> {
  const workers = new Workers((onError) => connect(new InlineWorker(), onError));
  const preparing = CATALOGUE.features.flatMap((feature) => feature.prepare?.(workers) ?? []);
  // With the text faces there first, the page is laid out once, and no canvas is painted without them.
  await Promise.all(TEXT_FACES.map((face) => addFace(document.fonts, face)));

  const app = new App(CATALOGUE, parseLink(location.hash, CATALOGUE).link, {
    workers,
    stored,
    prepared: await Promise.all(preparing),
    nextFrame: (callback) => requestAnimationFrame(callback),
  });

  // A saved file that is cut short has lost its body.
  document.getElementById('no-script')?.remove();
  mount(Page, { target: document.body, props: { app, address: new Address(app, window) } });
  // The first board need not wait for these. The painter is then ready before play can be fast.
  setTimeout(() => CODE_FACES.forEach((face) => addFace(document.fonts, face)), 100);
  setTimeout(painterWorker, 500);
}

start();
