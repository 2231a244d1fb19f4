import type { Locator } from '@playwright/test';
import { NAMES, scoreFields, typeNextScore } from './organising.ts';
import { expect, test } from './support/app.ts';

const MOST_TABS = 60;

/** Presses Tab until the control has the focus, and then Enter. */
async function use(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS && !(await control.evaluate((one) => one.matches(':focus'))); tabs++)
    await keyboard.press('Tab');
  await expect(control).toBeFocused();
  await keyboard.press('Enter');
}

test('a club night runs from the start screen to its PDF by keyboard alone', async ({ app }) => {
  const page = await app.open('/');
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name });
  await use(page.getByRole('link', { name: 'New competition' }));
  await expect(page.getByRole('textbox', { name: 'Players' })).toBeFocused();
  await page.keyboard.insertText(NAMES.slice(0, 4).join('\n'));
  await use(button('Draw and start'));
  await expect(scoreFields(page)).toBeFocused();
  for (let match = 0; match < 7; match++) await typeNextScore(page);
  await expect(page.getByRole('region', { name: 'Winner: Anna' })).toBeVisible();

  await use(page.getByRole('tab', { selected: true }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Standings');
  await use(button('Export'));
  const { name } = await app.savedFile(() => use(button(/^PDF/)));
  expect(name).toMatch(/Final places\.pdf$/);
  await expect(button('Export')).toBeFocused();
});
