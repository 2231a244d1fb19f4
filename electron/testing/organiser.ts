import { inEnglish } from '../../core/text/translate.ts';
import { testClub } from './test-club.ts';

export const letters = (count) =>
  Array.from({ length: count }, (_, at) => (count <= 26 ? String.fromCharCode(65 + at) : `P${at + 1}`));

export const pairOf = ({ home, away }) => `${home.name ?? inEnglish(home.label)}-${away.name ?? inEnglish(away.label)}`;

/** The fixtures whose results a question is about. */
export const discardedBy = ({ consequences }) =>
  consequences.flatMap(({ kind, fixture }) => (kind === 'result' ? fixture : []));

export const isOpen = ({ status }) => status === 'ready' || status === 'called';

/** Runs a new competition, or the one of `options.id`, through the real calls, by the entrants' names. The list is the seeding. */
export async function organise(names, options = {}, club = undefined) {
  const time = { now: Date.UTC(2030, 0, 10, 18) };
  const { call, ...rest } = club ?? (await testClub({ clock: () => time.now }));
  const ids = async (list) => (await call('players.ensure', { people: list })).map(({ id }) => id);
  const entrants = options.entrants ?? (await ids(names));
  const { id } = options.id
    ? options
    : await call('competitions.create', { name: 'Cup', seeding: 'listed', seed: 7, ...options, entrants });
  const ask = (name, input = {}) => call(name, { id, ...input });
  const get = () => ask('competitions.get');
  const fixtures = async (filter) =>
    (await ask('competitions.fixtures', filter)).rounds.flatMap((round) => round.fixtures);
  const entrant = async (name) => (await get()).entrants.find((one) => one.name === name).id;
  const between = async (one, other, filter) => {
    const found = (await fixtures(filter)).filter((fixture) =>
      [`${one}-${other}`, `${other}-${one}`].includes(pairOf(fixture)),
    );
    return found.find(isOpen) ?? found.at(-1);
  };
  /** Enters a result written as "A 3:1 B". */
  const enter = async (line, { stage, ...extra } = {}) => {
    const [, one, first, second, other] = line.match(/(\S+) (\d+):(\d+) (\S+)/);
    const fixture = await between(one, other, { stage });
    const [home, away] = (fixture.home.name === one ? [first, second] : [second, first]).map(Number);
    time.now += 1000;
    return call('results.enter', { fixtureId: fixture.id, goals: { home, away }, ...extra });
  };
  const play = async (...lines) => {
    for (const line of lines) await enter(line);
  };
  /** The better seed wins each of the open fixtures, by the gap between the seeds. */
  const playOpen = async (filter) => {
    const open = await fixtures({ ...filter, only: 'open' });
    for (const { id: fixtureId, home, away } of open) {
      const lead = away.entrantId - home.entrantId;
      await call('results.enter', { fixtureId, goals: { home: Math.max(0, lead), away: Math.max(0, -lead) } });
    }
    return open.length;
  };
  const playOut = async (filter) => {
    while (await playOpen(filter));
  };
  const table = async (at = 0) => (await ask('competitions.tables'))[at].rows;
  const order = async (at) => (await table(at)).map(({ rank, entrant: { name } }) => `${rank}${name}`).join(' ');
  const places = async () => (await get()).places.map(({ place, entrant: { name } }) => `${place}${name}`).join(' ');
  const add = async (list, extra) => ask('entrants.add', { entrants: await ids(list), ...extra });
  const withdraw = async (name, extra) => ask('entrants.withdraw', { entrantId: await entrant(name), ...extra });
  return {
    ...rest,
    call,
    time,
    id,
    ids,
    ask,
    get,
    fixtures,
    entrant,
    between,
    enter,
    play,
    playOpen,
    playOut,
    table,
    order,
    places,
    add,
    withdraw,
  };
}
