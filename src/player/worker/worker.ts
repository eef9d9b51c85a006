import { expose } from 'comlink';
import { jobs } from './jobs.ts';
import { Timelines } from './timelines.ts';

// A message to itself lets the page's messages in first, without a timer's least wait of 4 ms.
const { port1, port2 } = new MessageChannel();

const timelines = new Timelines({
  now: () => performance.now(),
  defer(task) {
    port1.onmessage = task;
    port2.postMessage(null);
  },
});

expose({ timelines, jobs });
