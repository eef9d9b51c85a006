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
