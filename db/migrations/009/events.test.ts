import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testClub } from '../../../electron/testing/test-club.ts';

test('competitions that waited for each other become an event, in which each keeps its tables and its calls', async () => {
  const { call } = await testClub({ clock: () => Date.UTC(2027, 0, 2, 12) });
  const sample = join(import.meta.dirname, '..', 'samples', 'format-8-shared-players.tippclub.gz');
  await call('safety.restore', { bytes: new Uint8Array(readFileSync(sample)) });
  const list = await call('competitions.list');
  const get = (name) => call('competitions.get', { id: list.find((one) => one.name === name).id });
  const [open, juniors] = [await get('Open'), await get('Juniors')];
  expect(list.map(({ damage }) => damage)).toEqual([null, null, null, null]);
  expect(open.event.competitions.map(({ name }) => name)).toEqual(['Open', 'Warm-up', 'Juniors']);
  expect((await get('Next week')).event).toBeUndefined();
  expect([open.setup.hall.reserved, juniors.setup.hall.reserved, open.setup.schedule.start]).toEqual([
    { from: 1, to: 2 },
    { from: 3, to: 3 },
    '10:00',
  ]);
  const onTables = async () =>
    (await call('competitions.matchDay', { id: open.id })).tables.map(({ fixture }) => fixture?.competitionId);
  expect(await onTables()).toEqual([open.id, open.id, juniors.id]);

  await call('competitions.undo', { id: juniors.id });
  expect(await get('Juniors')).toMatchObject({ setup: { onePrizeEach: false }, event: { mainId: open.id } });
  expect(await onTables()).toEqual([open.id, open.id, juniors.id]);
});
