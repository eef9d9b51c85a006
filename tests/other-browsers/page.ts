import { expect, vi } from 'vitest';
import type { Driver } from './driver.ts';

const PATIENCE = { timeout: 120_000, interval: 100 };

/** Runs in the page. It throws until a click there would reach the element. */
function middleOf(xpath) {
  const element = document.evaluate(xpath, document).iterateNext();
  if (!element) throw new Error(`There is no ${xpath}`);
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2].map(Math.round);
  if (!element.contains(document.elementFromPoint(...middle)))
    throw new Error(`${xpath} is covered`);
  window.hasHit = false;
  element.addEventListener('click', () => (window.hasHit = true), { once: true });
  return middle;
}

/** The page, by the roles and names that assistive technology finds. */
export function pageIn(driver: Driver) {
  const inPage = (action, ...args) => driver.evaluate(`(${action})(...${JSON.stringify(args)})`);
  const attributes = (selector, name) =>
    inPage(
      (selector, name) => [...document.querySelectorAll(selector)].map((e) => e.getAttribute(name)),
      selector,
      name,
    ) as Promise<string[]>;
  const text = (selector) =>
    inPage((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  // A worker's reply may move the element between the aim and the click.
  const click = (xpath) =>
    vi.waitFor(async () => {
      await driver.click(...(await inPage(middleOf, xpath)));
      if (!(await inPage(() => window.hasHit))) throw new Error(`The click missed ${xpath}`);
    }, PATIENCE);
  const button = (name, within = '') =>
    click(`${within}//button[@aria-label="${name}" or .//text()[normalize-space()="${name}"]]`);
  const step = async () => Number(await attributes('[aria-label=Step]', 'aria-valuenow'));

  /** Through the real clipboard, which a box of our own fills. */
  async function paste(content) {
    await inPage((value) => {
      const box = Object.assign(document.createElement('textarea'), { value });
      document.body.append(box);
      box.focus();
      box.select();
    }, content);
    await driver.press('Control', 'c');
    await inPage(() => document.querySelector('body > textarea').remove());
    await driver.press('Control', 'v');
  }

  return {
    inPage,
    attributes,
    text,
    click,
    button,
    step,
    paste,
    sentence: () => text('[aria-label=Explanation]'),
    line: async () =>
      (await attributes('[role=gridcell]', 'data-digit')).map((digit) => digit || '.').join(''),

    /** Loads the page afresh, with the keys of a link, and keeps its uncaught errors. */
    async open(address, keys = {}) {
      await driver.goto('about:blank');
      await driver.goto(`${address}#${new URLSearchParams(keys)}`);
      await inPage(() => {
        const errors = (window.errors = []);
        addEventListener('error', ({ message }) => errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
      });
      await expect.poll(() => attributes('[role=grid]', 'role')).not.toEqual([]);
    },
    errors: () => inPage(() => window.errors ?? []),

    /** The file that a button saves. It is taken from its link, as MiniBrowser would ask where to put it. */
    async save(name) {
      await inPage(() => {
        window.saved = null;
        HTMLAnchorElement.prototype.click = async function () {
          const reader = new FileReader();
          reader.onload = () => (window.saved = [this.download, reader.result]);
          reader.readAsDataURL(await (await fetch(this.href)).blob());
        };
      });
      await button(name);
      const [file, address] = await vi.waitUntil(() => inPage(() => window.saved), PATIENCE);
      return { file, address, bytes: Buffer.from(address.split(',')[1], 'base64') };
    },

    /** Pastes a program, accepts the offer to run it, and gives the verdict. */
    async run(source) {
      const verdict = async () => (await attributes('[aria-label=Diagnosis]', 'data-result'))[0];
      const before = await inPage(() => location.hash);
      await paste(source);
      await button('Run', '//dialog');
      const recordingIn = (hash) => new URLSearchParams(hash).get('recording');
      await vi.waitFor(async () => {
        const shown = await text('main');
        const recording = recordingIn(await inPage(() => location.hash));
        expect([null, recordingIn(before)], shown).not.toContain(recording);
        expect(await verdict(), shown).toBeTruthy();
      }, PATIENCE);
      return verdict();
    },
  };
}
