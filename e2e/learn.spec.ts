import type { Page } from '@playwright/test';
import { holdToKick, SMALL_PICTURE, useDevices } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE });

const coachOf = (page: Page) => page.getByRole('region', { name: 'What to do' });

test('the rules page marks our rulings, and can leave them out', async ({ app }) => {
  const page = await app.open('/learn');
  const toRules = page.getByRole('link', { name: 'Read the rules' });
  await expect(toRules).toBeVisible();
  await expectAccessible(page);
  await toRules.click();
  const rules = page.getByRole('main').getByRole('listitem');
  await expect(rules).toHaveCount(22 + 18 + 6);
  await expect(rules.filter({ hasText: 'Our ruling' })).toHaveCount(18);
  await expect(page.getByRole('img', { name: /A wall lies just outside a circle/ })).toContainText('15.6 cm');
  await expectAccessible(page);

  await page.getByText('Show our house rulings').click();
  await expect(rules).toHaveCount(22 + 6);
});

test('the lesson is offered beside kick-off, is played by the keys, and is not offered again', async ({ app }) => {
  await useDevices(app, 'keys-left', 'keys-right');
  const page = await app.open('/play');
  const offer = page.getByRole('link', { name: 'Take the lesson' });
  await expect(offer).toBeVisible();
  await expect(page.getByRole('button', { name: 'Kick off' })).toBeFocused();
  await offer.click();

  const step = coachOf(page).getByRole('heading');
  for (const name of ['Kick', 'Colour', 'Shoot']) {
    await expect(step).toHaveText(name);
    await page.getByRole('button', { name: 'Skip this step' }).click();
  }
  await expect(step).toHaveText('Loft and curl');
  await expect(page.getByText('Your ball: kick!')).toBeVisible();
  for (const [key, name] of Object.entries({ KeyR: 'Loft', KeyE: 'Curl' })) {
    await page.keyboard.down(key);
    await expect(page.getByRole('meter', { name })).toHaveAttribute('value', '100');
    await page.keyboard.up(key);
  }
  await holdToKick(page.getByRole('main'), 'Space', 20);

  await expect(step).toHaveText('Keeper');
  await expect(coachOf(page).locator('[data-mark=good]'), 'a skipped step gets no tick').toHaveCount(1);
  await page.getByRole('button', { name: 'Skip this step' }).click();
  const summary = page.getByRole('dialog');
  await expect(summary, 'no button takes a late kick key').toBeFocused();
  await summary.getByRole('link', { name: 'Play a match' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Kick off' })).toBeVisible();
  await expect(offer).toBeHidden();
  expect((await app.call('settings.get', {})).learn.lesson).toBe('finished');
});

test('the practice table takes a kick from wherever the ball is put', async ({ app }) => {
  await useDevices(app, 'keys-left', 'keys-right');
  const page = await app.open('/learn/practice');
  await expect(page.getByText('Your ball: kick!')).toBeVisible();
  await page.getByTestId('table').click({ position: { x: 260, y: 245 } });
  await page.keyboard.press('Space', { delay: 400 });
  await expect(coachOf(page).getByRole('status')).not.toBeEmpty();

  await page.keyboard.press('Escape');
  const along = await page.getByRole('slider', { name: 'Ball along the pitch' }).inputValue();
  expect(Number(along)).toBeLessThan(0);
});
