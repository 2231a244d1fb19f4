import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { inEnglish } from '../core/text/translate.ts';
import { expect, test } from './support/app.ts';

const sample = new URL('../db/migrations/samples/format-1.tippclub.gz', import.meta.url);

/** Every address that release 1 offered, with words that show it has found its screen. */
const ADDRESSES = {
  '/': 'Club night (sample)',
  '/competitions': 'Teams (sample)',
  '/competitions/new': 'New competition',
  '/competitions/1': 'Opening night (sample)',
  '/players': 'Greta (sample)',
  '/players/1': 'Greta (sample)',
  '/seasons': 'Club season (sample)',
  '/seasons/1': 'Greta (sample)',
  '/import': 'Import',
  '/board/4': 'Club night (sample)',
  '/play': 'Quick match',
  '/learn': 'Learn',
  '/learn/rules': 'Kick-off',
};
const TABS = {
  '/competitions/1': [
    'places',
    'match-day',
    'standings',
    'cross-table',
    'bracket',
    'fixtures',
    'entrants',
    'fair-play',
    'rules',
    'history',
  ],
  '/settings': ['general', 'play', 'scene', 'backups'],
};
const AT_THE_TABLE = ['/learn/lesson', '/learn/practice', '/learn/practice/lob', '/play/match/unfinished-match'];

test('a backup of format 1 is restored, and every address of release 1 shows its screen', async ({ app, page }) => {
  await app.call('safety.restore', { bytes: new Uint8Array(gunzipSync(readFileSync(sample))) });
  await app.call('settings.change', { section: 'appearance', fields: { language: 'en' } });
  await app.call('settings.change', { section: 'scene', fields: { quality: 'low' } });
  const [{ fixture }] = (await app.call('competitions.matchDay', { id: 4 })).tables;
  const computer = (await app.call('players.list')).find(({ name }) => name === 'Computer A (sample)');
  const [{ matchId }] = (await app.call('players.record', { id: computer.id })).recent;
  const more = {
    [`/play/fixture/${fixture.id}`]: inEnglish(fixture.home.label),
    [`/matches/${matchId}`]: computer.name,
  };
  for (const [address, words] of Object.entries({ ...ADDRESSES, ...more })) {
    await app.open(address);
    await expect(page.getByText(words).first(), address).toBeVisible();
  }
  for (const [address, tabs] of Object.entries(TABS)) {
    for (const tab of tabs) {
      await app.open(`${address}/${tab}`);
      await expect(page.getByRole('tab', { selected: true }), tab).toHaveAttribute('data-key', tab);
    }
  }
  for (const address of AT_THE_TABLE) {
    await app.open(address);
    await expect(page.locator('canvas'), address).toBeVisible();
  }
});
