import { expect, test } from 'vitest';
import { inWords } from '../../../../core/text/translate.ts';
import { letters, organise } from '../../../../electron/testing/organiser.ts';
import { Unspoken } from './unspoken.ts';
import { offlineVoice } from './voice.ts';

async function spokenHall(players, tables, options = {}) {
  const cup = await organise(letters(players), { hall: { tables: Array(tables).fill('real') }, ...options });
  const hall = async () => ({
    tables: (await cup.ask('competitions.matchDay')).tables,
    announcement: (await cup.get()).setup.announcement,
    competitions: [],
  });
  const unspoken = new Unspoken(await hall());
  const said = async (language = 'en') => {
    const [now, sentences] = [await hall(), []];
    for (let text = unspoken.take(now); text; text = unspoken.take(now)) sentences.push(inWords(text, language));
    return sentences;
  };
  const atTable = async () => (await hall()).tables[0].fixture;
  const finish = async () => {
    cup.time.now += 60_000;
    await cup.call('results.enter', { fixtureId: (await atTable()).id, goals: { home: 1, away: 0 } });
  };
  return { ...cup, said, atTable, finish };
}

test('a call is spoken once, and not at all if it is over before its turn', async () => {
  const { said, finish, atTable, ask } = await spokenHall(6, 1);
  expect(await said()).toEqual([]);
  await finish();
  await finish();
  const { home, away, referee } = await atTable();
  expect(await said('de')).toEqual([`Platte 1: ${home.name} gegen ${away.name}. Es pfeift ${referee.name}.`]);
  await ask('competitions.undo');
  expect(await said()).toEqual([]);
});

test('an announcement goes first, and a round on 64 tables is one sentence', async () => {
  const { said, ask } = await spokenHall(200, 64, { preset: 'open', holdDraws: true });
  await ask('draws.release', { stage: 0 });
  await ask('hall.announce', { text: 'Welcome!' });
  expect(await said()).toEqual(['Welcome!', expect.stringMatching(/^64 matches have been called/)]);
  await ask('hall.announce', { text: '' });
  expect(await said()).toEqual([]);
});

test('only an offline voice of the app’s language is used', () => {
  const voices = [
    { lang: 'de-DE', localService: false, default: true },
    { lang: 'en_US', localService: true },
  ];
  expect([offlineVoice(voices, 'de'), offlineVoice(voices, 'en')]).toEqual([undefined, voices[1]]);
});
