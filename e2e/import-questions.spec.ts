import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('a file that can be read in two ways is imported only once its questions are answered', async ({ app }) => {
  const page = await app.open('/import');
  await page.getByLabel('Results or names').fill('Away,Home,Score\nBen,Anna,3:2\nBen,Anna,3:2\nCarla,Ben,1:1');
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday');
  const store = page.getByRole('button', { name: 'Import league' });

  await page.getByText('The away side’s').click();
  await expect(page.getByText('One thing must be put right first')).toBeVisible();
  await expect(store).toBeDisabled();
  await expectAccessible(page);
  await page.getByText('One match', { exact: true }).click();
  await store.click();

  await expect(page.getByRole('heading', { name: 'Friday', level: 1 })).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText(/Ben.*4:3/);
});
