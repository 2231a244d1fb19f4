import { NAMES, openTab, scoreFields } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('an evening of 11 is played with drawn partners, while people come and go', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await page.getByRole('radiogroup', { name: 'Format' }).getByText('Open evening', { exact: true }).click();
  await page.getByText('Doubles, with partners drawn anew').click();
  await page.getByRole('textbox', { name: 'Players' }).fill(NAMES.slice(0, 11).join('\n'));
  await page.getByRole('button', { name: 'Draw and start' }).click();
  const fields = scoreFields(page);
  const people = page.getByRole('region', { name: 'Here tonight' });
  const play = async (matches: number): Promise<void> => {
    for (let match = 0; match < matches; match++) {
      const field = (await (match % 2 === 0 ? fields.first() : fields.last()).elementHandle())!;
      await field.type('31\n');
      await field.waitForElementState('hidden');
    }
  };
  await expect(fields).toHaveCount(2);
  await expect(people.getByText('waits')).toHaveCount(3);
  await play(2);
  await expect(page.getByText('11 players · 2 played')).toBeVisible();

  await people.getByRole('button', { name: 'Anna leaves' }).click();
  await people.getByRole('button', { name: 'Bernd sits out' }).click();
  await people.getByRole('textbox').fill('Mia');
  await page.keyboard.press('Enter');
  await expect(people.getByRole('listitem')).toHaveCount(12);
  await play(4);
  await expect(page.getByRole('textbox', { name: /Anna|Bernd/ })).toHaveCount(0);
  await expectAccessible(page);
  await people.getByRole('button', { name: 'Bernd is back' }).click();
  await play(2);
  await people.getByRole('button', { name: 'End the evening' }).click();
  await expect(people).toContainText('No new match is made');
  await play(await fields.count());

  await openTab(page, 'Standings');
  await expect(page.getByText('Finished')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Mia' })).toContainText('Ø');
  await page.getByRole('link', { name: 'Mia' }).click();
  await expect(page.getByRole('region', { name: 'Doubles' }).first()).toContainText(/Rating \d+ after/);
});
