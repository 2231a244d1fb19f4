import { happens, oneOf, pick } from '../chance.ts';
import { type Life, noteEntries } from '../life.ts';
import { listedEvents } from '../model/model.ts';
import { keepWishes, renameClub } from '../model/people.ts';
import type { Actions } from './calls.ts';

const MOST_BACKUPS = 3;

/** `Junior` stays, since the lists name it. */
async function someCategory({ office, random }: Life): Promise<string | undefined> {
  const { categories } = await office.call('club.get');
  return pick(
    random,
    categories.filter((name) => name !== 'Junior'),
  );
}

async function restore(life: Life): Promise<boolean> {
  const { office, random } = life;
  const backup = pick(random, life.backups);
  if (!backup) return false;
  await office.call('safety.restore', { bytes: backup.bytes });
  const [latest, restored] = [office.model, structuredClone(backup.model)];
  keepWishes(restored.people, latest.people);
  for (const key of latest.leftOut) restored.leftOut.add(key);
  office.model = restored;
  // The numbers of whatever came after the backup are given out again.
  for (const outdated of [office.inHand, office.hall, office.past, life.secondScreens, life.waiting]) outdated.clear();
  for (const offers of [life.offers, life.answered]) offers.length = 0;
  life.keepsakes.restore(backup.keepsakes);
  office.allChanged();
  const ids = listedEvents(restored).map(({ id }) => id);
  await noteEntries(life, ids);
  for (const id of ids.slice(-2)) office.inHand.add(id);
  return true;
}

async function changeSeason(
  { office, random }: Life,
  name: 'seasons.addEvent' | 'seasons.removeEvent',
): Promise<boolean> {
  const [id, events] = pick(random, [...office.model.seasons]) ?? [];
  const listed = listedEvents(office.model).map((event) => event.id);
  const competitionId = pick(
    random,
    listed.filter((one) => events?.has(one) === (name === 'seasons.removeEvent')),
  );
  if (!id || !events || !competitionId) return false;
  await office.call(name, { id, competitionId });
  if (!events.delete(competitionId)) events.add(competitionId);
  return true;
}

export const clubActions = {
  'club.update': {
    weight: 0.5,
    async take({ office, random, keepsakes }) {
      const name = oneOf(random, ['Home Kickers', 'Old Home Kickers', 'West']);
      await office.call('club.update', { name });
      renameClub(office.model.people, name);
      office.allChanged();
      keepsakes.renamed();
      return true;
    },
  },
  'categories.add': {
    weight: 2,
    async take({ office, serial, random }) {
      const name = `Class ${serial()}`;
      await office.call('categories.add', { name });
      for (const { id, categories } of random.shuffled(await office.call('players.list')).slice(0, 3))
        await office.call('players.update', { id, categories: [...categories, name] });
      office.allChanged();
      return true;
    },
  },
  'categories.rename': {
    weight: 1,
    async take(life) {
      const name = await someCategory(life);
      if (!name) return false;
      await life.office.call('categories.rename', { name, newName: `Class ${life.serial()}` });
      life.office.allChanged();
      life.keepsakes.renamed();
      return true;
    },
  },
  'categories.setAges': {
    weight: 3,
    async take(life) {
      const { office, random, serial } = life;
      const known = await someCategory(life);
      const name = known ?? `Class ${serial()}`;
      if (!known) await office.call('categories.add', { name });
      const ages = { from: oneOf(random, [null, 19, 45]), upTo: oneOf(random, [null, null, 18, 60]) };
      await office.call('categories.setAges', { name, ...ages });
      for (const { id } of random.shuffled(await office.call('players.list')).slice(0, 4))
        await office.call('players.update', { id, birthYear: random.integer(1960, 2020) });
      office.allChanged();
      return true;
    },
  },
  'categories.remove': {
    weight: 0.5,
    async take(life) {
      const name = await someCategory(life);
      if (!name) return false;
      await life.office.call('categories.remove', { name });
      life.office.allChanged();
      return true;
    },
  },

  'seasons.save': {
    weight: 3,
    async take({ office, random, serial }) {
      const { seasons } = office.model;
      const known = seasons.size > 1 ? pick(random, [...seasons.keys()]) : undefined;
      const bestOf = happens(random, 0.5) ? 2 : null;
      const { id } = await office.call('seasons.save', { id: known, name: `Season ${serial()}`, bestOf });
      if (!known) seasons.set(id, new Set());
      return true;
    },
  },
  'seasons.addEvent': { weight: 8, take: (life) => changeSeason(life, 'seasons.addEvent') },
  'seasons.removeEvent': { weight: 1, take: (life) => changeSeason(life, 'seasons.removeEvent') },
  'seasons.delete': {
    weight: 0.3,
    async take({ office, random }) {
      const id = pick(random, [...office.model.seasons.keys()]);
      if (!id) return false;
      await office.call('seasons.delete', { id });
      return office.model.seasons.delete(id);
    },
  },

  'safety.backUp': {
    weight: 3,
    async take({ office, backups, keepsakes }) {
      const { bytes } = await office.call('safety.backUp');
      backups.push({ bytes, model: structuredClone(office.model), keepsakes: keepsakes.copy() });
      if (backups.length > MOST_BACKUPS) backups.shift();
      return true;
    },
  },
  'safety.restore': { weight: 0.8, take: restore },

  /** The model knows nothing of the sample, which must leave nothing behind. */
  'sample.load': {
    weight: 0.1,
    async take({ office }) {
      await office.call('sample.load', { language: 'en' });
      await office.call('sample.remove');
      return true;
    },
  },
  'sample.remove': { partOf: 'sample.load' },
} satisfies Partial<Actions>;
