import { expect, test } from './support/app.ts';

test('a character that no font has is named before a PDF is saved', async ({ app }) => {
  await app.call('players.ensure', { people: ['דוד לוי', 'Anna ก'] });
  const page = await app.open('/players');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: /^PDF/ }).click();
  await expect(page.getByRole('alert')).toContainText('has ก (U+0E01), first found in “Anna ก”');
  const { name } = await app.savedFile(() => page.getByRole('button', { name: 'Save with boxes' }).click());
  expect(name).toMatch(/\.pdf$/);
});
