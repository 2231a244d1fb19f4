import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('a damaged competition is shown as such beside the others, restored on request, and deleted', async ({
  app,
}, info) => {
  for (const name of ['Spring cup', 'Autumn cup'])
    await app.call('competitions.create', { name, entrants: ['Anna', 'Ben'] });
  await app.stop();
  const db = new Database(join(app.folder, 'club.sqlite'));
  db.exec("UPDATE fixtures SET facts = 'lost' WHERE competition_id = 1");
  db.close();
  await app.start();
  const page = await app.open('/');
  await expect(page.getByRole('row', { name: /Spring cup/ })).toContainText('Damaged');

  await app.open('/competitions');
  await expect(page.getByRole('alert')).toContainText('“Spring cup” is damaged');
  await expect(page.getByRole('link', { name: 'Autumn cup' })).toBeVisible();
  await expectAccessible(page);

  const backup = info.outputPath('damaged.tippclub');
  writeFileSync(backup, (await app.call('safety.backUp')).bytes);
  await app.open('/settings/backups');
  await app.chooseFile(backup, () => page.getByRole('button', { name: 'Restore from a file' }).click());
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  const question = page.getByRole('dialog', { name: 'Restore it all the same?' });
  await expect(question).toContainText('Spring cup');
  await question.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('The backup is restored.')).toBeVisible();

  await app.open('/competitions');
  await page.getByRole('alert').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('Spring cup')).toHaveCount(0);
});

test('a backup of format 1 is restored, and its competitions, seasons and matches show', async ({ app, page }) => {
  const sample = new URL('../db/migrations/samples/format-1.tippclub.gz', import.meta.url);
  await app.call('safety.restore', { bytes: new Uint8Array(gunzipSync(readFileSync(sample))) });
  const computer = (await app.call('players.list')).find(({ name }) => name === 'Computer A (sample)');
  const [{ matchId }] = (await app.call('players.record', { id: computer.id })).recent;
  const screens = {
    '/competitions/1': 'Opening night (sample)',
    '/seasons/1': 'Greta (sample)',
    [`/matches/${matchId}`]: computer.name,
  };
  for (const [route, words] of Object.entries(screens)) {
    await app.open(route);
    await expect(page.getByText(words).first(), route).toBeVisible();
  }
});

test('a deleted competition is brought back with its results', async ({ app }) => {
  const { id } = await app.call('competitions.create', { name: 'Spring cup', entrants: ['Anna', 'Ben'] });
  const [fixture] = (await app.call('competitions.fixtures', { id })).rounds[0].fixtures;
  await app.call('results.enter', { fixtureId: fixture.id, goals: { home: 3, away: 2 } });
  await app.call('competitions.delete', { id });
  const page = await app.open('/competitions');
  await page.getByText('Show deleted ones').click();
  await expect(page.getByRole('row', { name: /Spring cup/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(page.getByText('“Spring cup” is back')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Spring cup' })).toBeVisible();
  expect(await app.call('competitions.get', { id })).toMatchObject({ played: 1 });
});
