import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { formatsOf } from '../../../../core/files/exporting.ts';
import { scratchFolder } from '../../../testing/test-club.ts';

export async function site({ call }, options = {}, folder = scratchFolder()) {
  await call('site.publish', { folder, language: 'en', ...options });
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

export const exported = async ({ call }, request) => {
  const { name, bytes } = await call('files.export', { language: 'en', ...request });
  return `${name}\n${new TextDecoder().decode(bytes)}`;
};

/** The website, the list in its dialog, and each web page, calendar file and report of what is not left out. */
export async function publicOutputs(club) {
  const { call } = club;
  const { leftOut } = await call('site.get');
  const outputs = { ...(await site(club)), dialog: JSON.stringify(await call('site.named')) };
  const competitions = (await call('competitions.list')).filter(
    ({ id, status }) => status !== 'entries' && !leftOut.competitions.includes(id),
  );
  const subjects = [
    { kind: 'club' },
    ...competitions.map(({ id }) => ({ kind: 'competition', id })),
    ...(await call('seasons.list')).map(({ id }) => ({ kind: 'season', id })),
  ];
  for (const subject of subjects) {
    for (const sheet of (await call('files.sheets', { subject })).filter((one) => one !== 'entrants')) {
      for (const format of formatsOf(sheet).filter((one) =>
        ['html', 'ics', sheet === 'report' && 'text'].includes(one),
      )) {
        // A draw that is held gives the public no such sheet yet.
        outputs[`${subject.kind} ${subject.id} ${sheet}.${format}`] = await exported(club, {
          subject,
          sheet,
          format,
        }).catch((error) => (error.code === 'sheet-not-offered' ? '' : Promise.reject(error)));
      }
    }
  }
  return Object.fromEntries(Object.entries(outputs).map(([name, text]) => [name, text.replaceAll('\r\n ', '')]));
}

/** Each find of the pattern, with where it is. */
export const finds = (outputs, pattern) =>
  Object.entries(outputs).flatMap(
    ([name, text]) =>
      text
        .match(new RegExp(`.{0,30}(${pattern}).{0,30}`, 'i'))
        ?.slice(0, 1)
        .map((found) => `${name}: ${found}`) ?? [],
  );

/** The club's and the laptop's files, a new backup and a new hand-over of each competition, byte for byte. */
export async function storedBytes({ call, folder }) {
  const files = ['club', 'laptop'].flatMap((name) => [`${name}.sqlite`, `${name}.sqlite-wal`]);
  const bytes = Object.fromEntries(
    files.filter((name) => existsSync(join(folder, name))).map((name) => [name, readFileSync(join(folder, name))]),
  );
  bytes.backup = gunzipSync((await call('safety.backUp')).bytes);
  for (const { id } of await call('competitions.list'))
    bytes[`hand-over ${id}`] = gunzipSync((await call('handover.export', { id })).bytes);
  return Object.fromEntries(Object.entries(bytes).map(([name, own]) => [name, own.toString()]));
}

export const idOf = async ({ call }, name) => (await call('players.list')).find((player) => player.name === name).id;

export const leaveOut = async (club, name, isLeftOut = true) =>
  club.call('site.leaveOut', { kind: 'players', id: await idOf(club, name), isLeftOut });

export const erase = async (club, name) => club.call('players.delete', { id: await idOf(club, name) });

export const leftOutNames = async ({ call }) => {
  const { leftOut } = await call('site.get');
  return (await call('players.list')).flatMap(({ id, name }) => (leftOut.players.includes(id) ? name : []));
};

export const handOver = async (from, id, to) =>
  to.call('handover.import', { file: await from.call('handover.export', { id }), agreed: 'all' });

export const csv = (name, ...rows) => ({
  name,
  bytes: new TextEncoder().encode(['Home,Away,Score', ...rows].join('\n')),
});

export const backUp = async ({ call }) => ({ bytes: (await call('safety.backUp')).bytes });
