import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { organise } from '../../testing/organiser.ts';
import { testClub } from '../../testing/test-club.ts';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function header({ side = 8, depth = 8, colours = 6, interlaced = 0 }) {
  const data = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colours, 0, 0, interlaced]);
  for (const at of [0, 4]) data.writeUInt32BE(side, at);
  return chunk('IHDR', data);
}

/** Its checksums are sound, whatever it holds. */
function png(data, kind = {}, ...more) {
  const chunks = [header(kind), ...more, chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return new Uint8Array(Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]));
}

const filled = (length, value = 0) => deflateSync(Buffer.alloc(length, value));
const WHOLE = 8 * (1 + 8 * 4);
const BROKEN = {
  'data that is not compressed': png(Buffer.from('no picture')),
  'data that is cut off': png(filled(WHOLE).subarray(0, 6)),
  'a byte too few': png(filled(WHOLE - 1)),
  'far more data than pixels': png(filled(20_000_000), { interlaced: 1 }),
  'an unknown filter': png(filled(WHOLE, 9)),
  'no palette': png(filled(8 * 9), { colours: 3 }),
  'no pixel': png(filled(0), { side: 0 }),
  'a second, huge size': png(filled(WHOLE), {}, header({ side: 30_000 })),
};

async function finishedCup() {
  const club = await testClub();
  const cup = await organise(['Anna', 'Ben'], { stages: [{ kind: 'knockout' }] }, club);
  await cup.play('Anna 2:1 Ben');
  const request = {
    subject: { kind: 'competition', id: cup.id },
    sheet: 'certificates',
    format: 'pdf',
    language: 'en',
  };
  const showsPicture = async () =>
    Buffer.from((await club.call('files.export', request)).bytes).includes('/Subtype /Image');
  return { ...club, showsPicture };
}

test('a logo with sound checksums and broken data is refused', async () => {
  const { call } = await testClub();
  for (const [fault, logo] of Object.entries(BROKEN))
    await expect(call('club.update', { logo }), fault).rejects.toMatchObject({ code: 'logo-unreadable' });
  const huge = png(filled(WHOLE), { side: 30_000 });
  await expect(call('club.update', { logo: huge })).rejects.toMatchObject({ code: 'logo-too-large' });
  expect((await call('club.get')).logo).toBeNull();
});

test('interlaced, deep and paletted logos are printed', async () => {
  const { call, showsPicture } = await finishedCup();
  for (const logo of [
    png(filled(15 + 64 * 4), { interlaced: 1 }),
    png(filled(8 * (1 + 8 * 8)), { depth: 16 }),
    png(filled(8 * 2), { depth: 1, colours: 3 }, chunk('PLTE', Buffer.alloc(3))),
  ]) {
    await call('club.update', { logo });
    expect(await showsPicture()).toBe(true);
  }
});

test('certificates leave out a broken logo that was stored earlier', async () => {
  const { club, showsPicture } = await finishedCup();
  for (const [fault, logo] of Object.entries(BROKEN)) {
    club.write((db) => db.prepare('UPDATE club_details SET logo = ?').run(logo));
    expect(await showsPicture(), fault).toBe(false);
  }
});
