import { expect, test } from 'vitest';
import { testClub } from '../electron/testing/test-club.ts';

test('the crowd starts at the volume that an earlier release stored for everything, and then goes its own way', async () => {
  const { club, call } = await testClub();
  club.write((db) => db.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run('scene', '{"volume":0.1}'));
  expect((await call('settings.get', {})).scene).toMatchObject({ volume: 0.1, crowdVolume: 0.1 });
  await call('settings.change', { section: 'scene', fields: { volume: 0.9 } });
  expect((await call('settings.get', {})).scene).toMatchObject({ volume: 0.9, crowdVolume: 0.1 });
});
