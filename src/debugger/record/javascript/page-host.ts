import type { Host, Surroundings } from './host.ts';
import { PageModules } from './page-modules.ts';
import { standInsFor } from './page-stand-ins.ts';
import { Timers } from './timers.ts';

export function pageHost(surroundings: Surroundings): Host {
  const { request, watcher } = surroundings;
  const timers = new Timers();
  const standIns = standInsFor(surroundings, timers);
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    watcher.endWith(event.reason);
  };

  async function settle(value: unknown, drains: boolean): Promise<unknown> {
    const isPlain = !(value instanceof Promise) && !timers.areWaiting;
    if (request.mostSteps !== null && isPlain) return value;
    let outcome: { value: unknown } | undefined;
    Promise.resolve(value).then(
      (value) => (outcome = { value }),
      (error) => watcher.endWith(error),
    );
    for (;;) {
      // A timer of the engine's own is slow, but only by then has it reported a rejection.
      const isHurried = timers.areWaiting || request.mostSteps !== null;
      await (isHurried ? nextTask() : new Promise((resolve) => setTimeout(resolve, 1)));
      if (watcher.ending) watcher.halt('crash');
      if (outcome && !(drains && timers.areWaiting)) return outcome.value;
      if (request.mostSteps !== null) watcher.tick();
      if (Date.now() > watcher.deadline) watcher.halt(timers.areWaiting ? 'time' : 'promise');
      watcher.calls.at(null);
      if (timers.areWaiting) timers.runNext();
    }
  }

  return {
    formatOf: () => undefined,
    prepare: (scripts, file, isMain) =>
      new PageModules(scripts, surroundings, standIns).prepare(file, isMain),
    hasTimers: () => timers.areWaiting,
    settle,
    finish() {},
  };
}

function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
