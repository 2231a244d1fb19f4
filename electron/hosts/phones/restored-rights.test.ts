import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { appPath } from '../../paths.ts';
import { letters } from '../../testing/organiser.ts';
import { scratchFolder, testClub } from '../../testing/test-club.ts';
import { connectPhone, servedHall } from './testing/served-hall.ts';

const backUp = async ({ call }) => (await call('safety.backUp')).bytes;

async function restoreAndServe({ call, competitionId }, bytes) {
  await call('safety.restore', { bytes });
  await call('hall.startPhones', { competitionId, address: '127.0.0.1' });
  const { url } = (await call('hall.phones')).serving;
  return async (secret) => {
    const phone = await connectPhone(url);
    return { ...phone, answer: await phone.ask({ type: 'hello', secret }, 'view') };
  };
}

describe('a restore', () => {
  test('revives no pad or desk that was revoked, and leaves the others working', async () => {
    const hall = await servedHall();
    const [revoked, kept, desk] = [await hall.pad(1), await hall.pad(2), await hall.desk()];
    const bytes = await backUp(hall);
    for (const { id, secret } of await hall.rights())
      if (secret !== kept.secret) await hall.call('rights.revoke', { id });
    const later = await hall.desk('Later');

    const hello = await restoreAndServe(hall, bytes);
    for (const { secret } of [revoked, desk]) expect((await hello(secret)).answer.type).toBe('shut-out');
    expect((await hello(later.secret)).view().kind).toBe('desk');
    expect(await (await hello(kept.secret)).result(kept.view().match.ticket, 3, 2)).toBe('counted');
  });

  test('turns no pads on again, and lets no desk correct results again', async () => {
    const hall = await servedHall();
    const { call, competitionId } = hall;
    await hall.desk();
    const { id } = (await hall.rights()).find(({ kind }) => kind === 'desk');
    await call('rights.allowCorrections', { id, mayCorrect: true });
    const bytes = await backUp(hall);
    await call('rights.allowCorrections', { id, mayCorrect: false });
    await call('rights.setPads', { competitionId, pads: 'off' });
    await call('safety.restore', { bytes });
    const { pads, rights } = await call('rights.list', { competitionId });
    expect([pads, rights.some(({ mayCorrect }) => mayCorrect)]).toEqual(['off', false]);
  });

  test.each([
    ['has ended', ({ playOut }) => playOut()],
    ['was deleted', ({ ask }) => ask('competitions.delete')],
  ])('revives no right of an event that %s', async (_, end) => {
    const hall = await servedHall({ names: letters(4) });
    const { secret } = await hall.pad(1);
    const bytes = await backUp(hall);
    await end(hall);
    expect((await (await restoreAndServe(hall, bytes))(secret)).answer.type).toBe('shut-out');
  });
});

test('a backup holds no secret, and gives another laptop no right', async () => {
  const hall = await servedHall();
  await hall.desk();
  const bytes = await backUp(hall);
  const rights = await hall.rights();
  expect([rights.length, rights.filter(({ secret }) => gunzipSync(bytes).includes(secret))]).toEqual([3, []]);
  const other = await testClub();
  await other.call('safety.restore', { bytes });
  expect(await other.call('rights.list', { competitionId: hall.id })).toMatchObject({ pads: 'off', rights: [] });
});

describe('the rights in a club of format 2', () => {
  function oldClub() {
    const folder = scratchFolder();
    const file = join(folder, 'club.sqlite');
    writeFileSync(file, gunzipSync(readFileSync(appPath('db', 'migrations', 'samples', 'format-2.tippclub.gz'))));
    new Database(file)
      .exec(
        "INSERT INTO rights VALUES (7, 1, 'pad', '1', 'old-secret', 'old-seal', 0); UPDATE competitions SET pads = 'tick'",
      )
      .close();
    return { folder, file };
  }

  test('outlast the update, and are neither in its file nor in the backup that its release can open', async () => {
    const { folder, file } = oldClub();
    const { call, club } = await testClub({ folder });
    expect(await call('rights.list', { competitionId: 1 })).toMatchObject({
      pads: 'tick',
      rights: [{ id: 7, secret: 'old-secret' }],
    });
    const [{ name }] = club.backups.list();
    expect(name).toMatch(/Z-before-migration\.tippclub$/);
    const backup = readFileSync(club.backups.fileOf(name));
    expect(new Database(backup).pragma('user_version', { simple: true })).toBe(2);
    for (const bytes of [backup, readFileSync(file)]) expect(bytes.toString('latin1')).not.toMatch(/old-se(cret|al)/);
  });

  test('do not come back with its backup', async () => {
    const { call } = await testClub();
    await call('safety.restore', { bytes: new Uint8Array(readFileSync(oldClub().file)) });
    expect(await call('rights.list', { competitionId: 1 })).toMatchObject({ pads: 'off', rights: [] });
  });
});
