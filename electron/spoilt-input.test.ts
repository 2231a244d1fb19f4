import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createRandom } from '../core/random.ts';
import { inEnglish, inWords } from '../core/text/translate.ts';
import { erase, idOf, leaveOut } from './features/privacy/testing/outputs.ts';
import { letters, organise } from './testing/organiser.ts';
import { editedBackup, spoilDatabase, spoilField } from './testing/spoil.ts';
import { surveyClub, surveyCompetition } from './testing/survey.ts';
import { testClub } from './testing/test-club.ts';
import { edited, variedClub } from './testing/varied-club.ts';

/** `SEEDS=1000-3000` tries others than the usual few. */
function seeds(usual) {
  const [first, last] = process.env.SEEDS?.split('-').map(Number) ?? [1, usual];
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** `attempt` gives what it spoilt, how that comes in, and how the club is looked over if it does. */
async function tryAll(usual, codes, attempt) {
  const [counts, failures] = [{ refused: 0, accepted: 0 }, []];
  for (const seed of seeds(usual)) {
    const { what, takeIn, survey } = await attempt(createRandom(seed));
    try {
      const refusal = await takeIn().then(
        () => null,
        (error) => error,
      );
      counts[refusal ? 'refused' : 'accepted']++;
      if (refusal) expect(`${refusal.code}: ${inEnglish(refusal.text)} ${inWords(refusal.text, 'de')}`).toMatch(codes);
      if (refusal) expect(inEnglish(refusal.text) + inWords(refusal.text, 'de')).not.toMatch(/\{\{|inconsistent\//);
      else await survey();
    } catch (error) {
      failures.push(`Seed ${seed}, ${what}: ${error.message.slice(0, 300)}`);
    }
    // SQLite's spent statements are only freed between tasks.
    await setImmediate();
  }
  if (process.env.SEEDS) console.log(counts);
  expect(failures).toEqual([]);
  expect(Math.min(counts.refused, counts.accepted)).toBeGreaterThan(usual / 10);
}

const clock = () => Date.UTC(2030, 0, 11);
const timeout = process.env.SEEDS ? 0 : undefined;

test('a hand-over file with one field changed is refused with its cause, or everything works and agrees', {
  timeout,
}, async () => {
  const { competitions } = await variedClub();
  const { call } = await testClub({ clock });
  await tryAll(100, /^handover-(damaged|misfit|newer|too-large):|^name-taken:/, async (random) => {
    for (const { id } of await call('competitions.list')) {
      await call('competitions.delete', { id });
      await call('competitions.deleteForGood', { id });
    }
    for (const { id } of await call('players.list')) await call('players.delete', { id });
    const [{ earlier, later }] = random.shuffled(Object.values(competitions));
    if (random.next() < 0.4) await call('handover.import', { file: earlier });
    let what = '';
    const file = edited(later, (content) => {
      what = `${content.competition.setup.name}, ${spoilField(random, content)}`;
    });
    return {
      what,
      takeIn: () => call('handover.import', { file, conflicts: 'file', agreed: 'all' }),
      survey: async () => {
        for (const { id, damage } of await call('competitions.list')) {
          expect(damage).toBeNull();
          await surveyCompetition(call, id, random);
        }
        await surveyClub(call, random);
      },
    };
  });
});

test('a backup with one field, row or table spoilt is refused with its cause, or everything works and agrees', {
  timeout,
}, async () => {
  const club = await variedClub();
  await leaveOut(club, 'B');
  await erase(club, 'F');
  await club.call('players.update', { id: await idOf(club, 'C'), name: 'Carla' });
  const deleted = await organise(letters(3), { name: 'Deleted' }, club);
  await deleted.playOut();
  await club.call('competitions.delete', { id: deleted.id });
  const { bytes: sound } = await club.call('safety.backUp');
  const { call } = await testClub({ clock });
  await tryAll(40, /^backup-(inconsistent|partly-damaged):/, (random) => {
    let spoilt = {};
    const bytes = editedBackup(sound, (db) => {
      spoilt = spoilDatabase(random, db);
    });
    return {
      what: spoilt.what,
      takeIn: () => call('safety.restore', { bytes }),
      survey: async () => {
        // A deleted competition is checked when it comes back.
        const refusal = await call('competitions.bringBack', { id: deleted.id }).catch((error) => error);
        if (refusal) expect(refusal.code).toMatch(/^(cannot-bring-back|name-taken|unreadable-competition)$/);
        const all = await call('competitions.list');
        expect(all.map(({ damage }) => damage)).toEqual(Array(refusal ? 7 : 8).fill(null));
        const { id } = all.find((one) => one.id === spoilt.competitionId) ?? random.shuffled(all)[0];
        await surveyCompetition(call, id, random);
        await surveyClub(call, random);
        const undone = await call('competitions.undo', { id, agreed: 'all' }).catch((error) => error);
        expect(['nothing-to-undo', 'unreadable-competition', undefined]).toContain(undone?.code);
        expect((await call('competitions.list')).find((one) => one.id === id).damage).toBeNull();
      },
    };
  });
});
