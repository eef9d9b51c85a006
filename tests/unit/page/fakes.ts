import { expose } from 'comlink';
import { onTestFinished, vi } from 'vitest';
import { parseLink } from '../../../src/page/core/link.ts';
import { CATALOGUE } from '../../../src/page/shell/features.ts';
import { Workers } from '../../../src/player/workers.svelte.ts';
import { App } from '../../../src/page/core/app.svelte.ts';
import { jobs } from '../../../src/player/worker/jobs.ts';
import { connect } from '../../../src/player/worker/thread.ts';
import { Timelines } from '../../../src/player/worker/timelines.ts';

export const SMALL = '.2..4..2.3.4..13';
export const ENDLESS =
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';

/** The real worker's code behind a real channel, but in this thread. */
function startThread(onError) {
  const { port1, port2 } = new MessageChannel();
  let isEnded = false;
  const defer = (task) => setImmediate(() => isEnded || task());
  expose({ timelines: new Timelines({ now: () => performance.now(), defer }), jobs }, port2);
  const terminate = () => ((isEnded = true), port1.close());
  const thread = connect(Object.assign(port1, { terminate }), onError);
  onTestFinished(terminate);
  return thread;
}

export function memory(text = null) {
  return { read: () => text, write: (written) => ((text = written), true) };
}

export const until = (isSo) => vi.waitUntil(isSo, { timeout: 30_000, interval: 1 });

/** A page with no screen. `settled` waits for its requests, and `play` lets time pass. */
export function openApp(fragment = '', storage = memory(), catalogue = CATALOGUE) {
  const ticks = [];
  let now = 0;
  const app = new App(catalogue, parseLink(fragment, catalogue).link, {
    workers: new Workers(startThread),
    stored: () => storage,
    prepared: [],
    nextFrame: (callback) => ticks.push(callback),
  });
  const settled = () => until(() => !app.cursor.isBusy).then(() => app.frame.step);
  const counted = () => until(() => app.cursor.remote.progress.isFinished).then(settled);
  const sentence = () => `${app.figure.sentence.lead} ${app.figure.sentence.rest}`;

  async function play(milliseconds, frameMs = 100) {
    for (const end = now + milliseconds; ticks.length > 0 && now < end; await settled()) {
      now += frameMs;
      for (const tick of ticks.splice(0)) tick(now);
    }
    return app.frame.step;
  }
  return { app, settled, counted, sentence, play };
}

/** A window's history, which throws while `refuses` is set. `pass` runs its timer. */
export function fakeBrowser(hash = '') {
  let timer = null;
  const browser = {
    entries: [{ hash, state: null }],
    index: 0,
    refuses: false,
    location: {
      href: 'https://course.test/',
      get hash() {
        return browser.entries[browser.index].hash;
      },
    },
    history: {
      get state() {
        return browser.entries[browser.index].state;
      },
      pushState: (state, _, url) => write(state, url, 1),
      replaceState: (state, _, url) => write(state, url, 0),
    },
    performance,
    setTimeout: (task) => ((timer = task), 1),
    clearTimeout: () => (timer = null),
    pass: () => timer?.(),
  };
  function write(state, url, added) {
    if (browser.refuses) throw new DOMException('Too many changes', 'SecurityError');
    browser.index += added;
    browser.entries.splice(browser.index, added ? Infinity : 1, { hash: new URL(url).hash, state });
  }
  return browser;
}
