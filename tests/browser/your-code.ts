import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

export function paste(page, text, target = page.locator('body')) {
  return target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Drops texts, by file name, on the page. */
export async function drop(page, texts) {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const name in texts) transfer.items.add(new File([texts[name]], name));
    return transfer;
  }, texts);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Your code starts Python for a Python draft, which costs seconds. This is for tests that run none. */
export const withoutPython = (page) => page.route(/python\.js$/, (route) => route.abort());

/** Has the command line write the page of a sample's run, with no cause, and gives its exit status. */
export function writeRun(sample, file, ...options) {
  const call = ['debug', `tests/fixtures/${sample}`, '--hints', '0', '--html', file, ...options];
  return spawnSync('node', ['dist/cli.js', ...call]).status;
}

/** The landmarks of Your code. */
export function yourCode(page) {
  const diagnosis = page.getByRole('status', { name: 'Diagnosis' });
  const expectResult = (verdict) =>
    expect(diagnosis).toHaveAttribute('data-result', verdict, { timeout: 45_000 });
  return {
    diagnosis,
    expectResult,
    editor: page.getByRole('textbox', { name: 'Your program' }),
    line: page.locator('[aria-current=step]'),
    /** Pastes a program on the page, and accepts the offer to run it. */
    async run(source, verdict) {
      await paste(page, source);
      await page.getByRole('dialog').getByRole('button', { name: 'Run' }).click();
      if (verdict) await expectResult(verdict);
    },
    /** For a program that makes one move and then hangs. It is stopped once it has had time for that. */
    async runAndStop(source) {
      await this.run(source);
      await expect(diagnosis).toContainText('Running', { timeout: 40_000 });
      await page.waitForTimeout(2500);
      await page.getByRole('button', { name: 'Stop', exact: true }).click();
      await expectResult('unfinished');
    },
  };
}
