import { expectNoViolation } from './axe.ts';
import { furnish, popupOf, POPUPS, show, showView, VIEWS } from './classroom.ts';
import { expect, PUZZLES, test } from './page.ts';
import { yourCode } from './your-code.ts';

test.describe('axe', () => {
  test('finds nothing in the listings side by side @long', async ({ page, app }) => {
    await show(app, { problem: 'queens', tab: 'template' });
    await expectNoViolation(page, 'the listings');
  });

  test('finds nothing in Your code, with a diagnosis @long', async ({ page, app }) => {
    await app.open({ puzzle: PUZZLES.small });
    await yourCode(page).run('function solveSudoku(board) {\n  board[0][0] = "2";\n}');
    await expect(yourCode(page).diagnosis).toHaveAttribute('data-result', /\w/);
    await expectNoViolation(page, 'Your code');
  });

  test('finds nothing in any menu or dialog @long', async ({ page, app }) => {
    test.slow();
    await furnish(page, app, PUZZLES.small);
    for (const [name, path] of Object.entries(POPUPS)) {
      for (const button of path) await button(page).click();
      await expect(popupOf(page)).toBeVisible();
      await expect(page.getByText(/Making it…|Searching…/)).toHaveCount(0);
      await expectNoViolation(page, name, 'dialog[open], :popover-open');
      await page.keyboard.press('Escape');
    }
  });

  test('finds nothing after a right or a wrong answer', async ({ page, app }) => {
    for (const [step, answer] of [
      [1, 'It fits'],
      [15, 'Box'],
    ]) {
      await show(app, { puzzle: PUZZLES.small, step, predict: 'on' });
      await app.button(answer).click();
      await expect(page.getByRole('table')).toBeVisible();
      await expectNoViolation(page, answer);
    }
  });
});

/** Tabs round, and gives the controls that were missed or showed no focus. */
async function faultsOfTabbing(page, scope) {
  const controls = await scope.evaluateHandle((scope) => {
    const all = scope.querySelectorAll('button:enabled, select, input, textarea, [tabindex="0"]');
    const left = new Set([...all].filter((control) => control.checkVisibility()));
    scope.addEventListener('focusin', ({ target }) => {
      const style = getComputedStyle(target.querySelector(':scope > rect') ?? target);
      if (style.outlineStyle !== 'none' || style.stroke !== 'none') left.delete(target);
    });
    return left;
  });
  const count = await controls.evaluate((left) => left.size);
  expect(count).toBeGreaterThan(0);
  // Controls come and go while a run is counted.
  const missed = () =>
    controls.evaluate((left) =>
      [...left].filter((control) => control.isConnected).map((control) => control.outerHTML),
    );
  for (let press = 0; press < 2 * count + 5 && (await missed()).length > 0; press++)
    await page.keyboard.press('Tab');
  return missed();
}

test('Tab reaches every control, and shows where it is @long', async ({ page, app }) => {
  for (const name of ['the code', 'the strategies', 'the comparison', 'a question']) {
    await showView(page, app, VIEWS[name]);
    await page.getByRole('heading', { level: 1 }).click();
    expect(await faultsOfTabbing(page, page.locator('body')), name).toEqual([]);
  }
});

test('menus and dialogs work by keyboard, and give the focus back @long', async ({ page, app }) => {
  await furnish(page, app, PUZZLES.small);
  for (const [name, path] of Object.entries(POPUPS)) {
    for (const button of path) await button(page).press('Enter');
    await expect(popupOf(page)).toBeVisible();
    await expect(page.getByText(/Making it…|Searching…/)).toHaveCount(0);
    if (await page.getByRole('dialog').isVisible()) {
      await expect(page.getByRole('button', { name: 'Save SVG', disabled: true })).toHaveCount(0);
      expect(await faultsOfTabbing(page, popupOf(page)), name).toEqual([]);
    } else {
      await page.keyboard.press('Tab');
      await expect(popupOf(page).locator(':focus'), name).toBeVisible();
    }
    await page.keyboard.press('Escape');
    await expect(popupOf(page)).toHaveCount(0);
    await expect.soft(path[0](page), name).toBeFocused();
  }
});

test('a screen reader hears a step taken by hand, and nothing in play @long', async ({
  page,
  app,
}) => {
  await show(app, { mark: 'step:3;caption:Passed in play' });
  const heard = await page.evaluateHandle(() => {
    const texts = [];
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest(
          '[aria-live], [role=status], [role=alert]',
        ),
      );
      for (const region of new Set(regions))
        if (region && region.ariaLive !== 'off') texts.push(region.textContent);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await app.button('Step forward').click();
  await app.expectStep(1);
  expect(await heard.evaluate((texts) => texts.splice(0))).toEqual([
    await app.sentence.textContent(),
  ]);

  await app.button('Play').click();
  await expect.poll(app.step, { timeout: 30_000 }).toBeGreaterThan(4);
  await expect(app.slider).toHaveAttribute('aria-valuetext', 'Playing');
  expect(await heard.jsonValue()).toEqual([]);
  await app.button('Pause').click();
  await expect(app.sentence).toHaveAttribute('aria-live', 'polite');
});

test('nothing flashes at speed, and a pause brings the overlays back', async ({ page, app }) => {
  await show(app, { step: 7 });
  await expect(app.slider).toHaveAttribute('aria-valuemax', '71519');
  const flashing = '[data-overlay], [data-focus], [data-clash]';
  await expect(page.locator(flashing).first()).toBeVisible();
  for (const key of ['+', '+', '+', '+', 'Space']) await page.keyboard.press(key);
  await expect(app.button('Pause')).toBeVisible();
  const seen = await app.slider.evaluate(async (slider, flashing) => {
    const steps = new Set();
    let marks = 0;
    while (steps.size < 20) {
      await new Promise(requestAnimationFrame);
      steps.add(slider.ariaValueNow);
      marks += document.querySelectorAll(flashing).length;
    }
    return marks;
  }, flashing);
  expect(seen).toBe(0);
  await page.keyboard.press('Space');
  await expect(page.locator(flashing).first()).toBeVisible();
});
