import { LINKS, STOPS } from '../guide.ts';
import { expect, PAGE, test } from './page.ts';

test('each stop of the lesson shows what the guide says, by clicker @long', async ({
  app,
  page,
}) => {
  await page.goto(PAGE + LINKS.get('the whole lesson'));
  await app.teach('Present');
  await app.button('More').click();
  await app.button('By bookmark').click();
  for (const { quote, step } of STOPS) {
    await page.keyboard.press('PageDown');
    await app.expectStep(step);
    await expect(page.getByRole('main')).toContainText(quote);
    await expect(app.alert).toHaveCount(0);
  }
});

test('a released link into the lesson still opens its own step', async ({ app }) => {
  await app.open({ v: 1, step: 513, tab: 'strategies', lesson: 'guide', stop: 12 });
  await app.expectStep(513);
  await expect(app.sentence).toContainText('4 in r1c8 passes the box check.');
  await expect(app.alert).toHaveCount(0);
});
