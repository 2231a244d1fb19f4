import { join } from 'node:path';
import Database from 'better-sqlite3';
import { gamepad, plugInGamepads } from './gamepads.ts';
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
  await page.getByRole('button', { name: 'Kick off' }).press('Enter');

  const report = page.getByRole('link', { name: 'Match report' });
  await expect(async () => {
    await page.keyboard.press('Space', { delay: 1200 });
    await expect(report).toBeVisible({ timeout: 100 });
  }).toPass({ timeout: 150_000, intervals: [200] });
  await expect(page.getByRole('dialog').getByRole('blockquote')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('Scouting:');
  await report.click();
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach.getByRole('heading', { name: 'What cost most' })).toBeVisible();
  await expectAccessible(page);

  await coach.getByRole('button', { name: 'All kicks' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Try it again' }).first().press('Enter');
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

test('a gamepad alone starts a career, looks at an opponent, chooses a kit and reaches the set-up', async ({ app }) => {
  await plugInGamepads(app, 1);
  const page = await app.open('/career');
  const pad = gamepad(page, 0);
  await pad.choose(page.getByRole('button', { name: 'Start the career' }));
  await pad.choose(page.getByRole('tab', { name: 'Opponents' }));
  await pad.choose(page.getByRole('radio', { name: 'Toasty' }));
  await expect(page.getByRole('tabpanel')).toContainText('Play Toasty once');
  await pad.choose(page.getByRole('tab', { name: 'Medals 0/12' }));
  await pad.choose(page.getByRole('radio', { name: 'Purple' }));
  await expect(page.getByRole('radio', { name: 'Purple' })).toBeChecked();
  await expectAccessible(page);
  await pad.tap('Start');
  await expect(page.getByRole('button', { name: 'Kick off' })).toBeVisible();
});

test('a career’s result that cannot be saved is sent after leaving', async ({ app }) => {
  await useShortMatches(app, 1);
  const { id } = await app.call('careers.start', { name: 'Anna' });
  const { next } = await app.call('careers.get', { id });
  const alter = (sql: string) => new Database(join(app.folder, 'club.sqlite')).exec(sql).close();
  for (const table of ['reports', 'unfinished_matches']) {
    alter(`CREATE TRIGGER no_${table} BEFORE INSERT ON ${table} BEGIN SELECT raise(ABORT, 'out of order'); END`);
  }
  const page = await app.open(`/play/fixture/${next!.id}`);
  await page.getByRole('button', { name: 'Kick off' }).click();
  const fullTime = page.getByRole('dialog');
  await fullTime.getByRole('alert').getByText('out of order').waitFor({ timeout: 120_000 });
  await fullTime.getByRole('link', { name: 'Start screen' }).click();
  const waiting = page.getByText('Played to the end, but the result is not saved yet.');
  await waiting.waitFor();
  alter('DROP TRIGGER no_reports');
  await expect(waiting).toBeHidden();
  expect((await app.call('fixtures.get', { fixtureId: next!.id })).fixture.score).not.toBeNull();
});
