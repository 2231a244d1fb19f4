import { SMALL_PICTURE, useShortMatches } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test.use({ viewport: SMALL_PICTURE });

test('a career’s first match is played, the coach looks at it, and a kick is tried again', async ({ app }) => {
  // Long enough for the computer's kick-off, which it has in one of the halves.
  await useShortMatches(app, 7);
  const page = await app.open('/');
  await page.getByRole('link', { name: 'Career' }).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Anna');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Kick off' }).click();

  const report = page.getByRole('link', { name: 'Match report' });
  await expect(async () => {
    await page.keyboard.press('Space', { delay: 1200 });
    await expect(report).toBeVisible({ timeout: 100 });
  }).toPass({ timeout: 150_000, intervals: [200] });
  await report.click();
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach.getByRole('heading', { name: 'What cost most' })).toBeVisible();
  await expectAccessible(page);

  await coach.getByRole('button', { name: 'All kicks' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Try it again' }).first().click();
  const task = page.getByRole('region', { name: 'What to do' });
  await expect(task.getByRole('heading')).toHaveText('Try it again');
  // In attack the key kicks, and in defence it says ready.
  await expect(async () => {
    await page.keyboard.press('Space', { delay: 1200 });
    await expect(task.getByRole('status')).not.toBeEmpty({ timeout: 3000 });
  }).toPass();
  await task.getByRole('button', { name: 'Back' }).click();

  await page.getByRole('main').getByRole('link', { name: 'Career' }).click();
  await expect(page.getByRole('link', { name: /^Report: \d/ })).toHaveCount(1);
  await expect.poll(async () => (await app.call('careers.get', { id: 1 })).due, { timeout: 60_000 }).toEqual([]);
  const { tables } = await app.call('careers.get', { id: 1 });
  expect(tables[2]!.rows.filter(({ played }) => played > 0).length).toBeGreaterThanOrEqual(4);
  await page.getByRole('link', { name: 'Start', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Your career' })).toHaveAttribute('href', '#/career/1');
});
