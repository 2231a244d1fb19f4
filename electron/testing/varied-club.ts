import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { letters, organise } from './organiser.ts';
import { testClub } from './test-club.ts';

export const contentOf = ({ bytes }) => JSON.parse(gunzipSync(bytes));

/** The hand-over file after `edit` has changed its content. */
export function edited(file, edit) {
  const content = contentOf(file);
  edit(content);
  return { name: file.name, bytes: new Uint8Array(gzipSync(JSON.stringify(content))) };
}

/** A real report, cut down to two goals for the home side and a few kicks. */
function shortReport() {
  const sample = join(import.meta.dirname, '..', 'features', 'handover', 'samples', 'format-1-first.tippevent');
  const { kits: _, ...details } = contentOf({ bytes: readFileSync(sample) }).matches[0].details;
  const goals = details.goals.filter(({ side }) => side === 'home').slice(0, 2);
  const score = { home: 2, away: 0 };
  return {
    ...details,
    goals,
    kicks: details.kicks.slice(0, 3),
    score,
    decider: 'regular-time',
    shootOut: null,
    fouls: [],
  };
}

export async function playOnScreen(call, { id: fixtureId, home, away }) {
  const players = { home: [home.players[0].id], away: [away.players[0].id] };
  const kits = { home: home.players[0].kit, away: away.players[0].kit };
  await call('matches.report', { key: `on-screen-${fixtureId}`, fixtureId, players, kits, report: shortReport() });
}

const best = { take: 'best', from: 0, perGroup: 2 };
const LEAGUE =
  'Round,Date,Home,Away,Score\n1,2029-11-02,A,B,3:1\n1,2029-11-02,C,D,2:2\n2,2029-11-09,A,C,0:1\n2,2030-02-01,B,D,';

/** Each kind of competition, with what is done to it before it is first handed over. */
const KINDS = {
  Groups: [
    letters(6),
    {
      stages: [
        { kind: 'round-robin', groups: 2 },
        { kind: 'knockout', places: 'third', feed: best },
      ],
      hall: { tables: ['screen', 'real'] },
    },
    async ({ call, ask, fixtures, playOut }) => {
      await playOnScreen(call, (await fixtures())[0]);
      await ask('entrants.adjust', { entrantId: 6, adjustments: [{ points: -1, reason: 'Came late' }] });
      await playOut({ stage: 0 });
      await ask('matchDay.clock', { action: 'start' });
    },
  ],
  Swiss: [
    letters(5),
    { stages: [{ kind: 'swiss', rounds: 3 }], entryTerms: { places: 5, fee: 2 } },
    async ({ ask, add, playOpen, withdraw }) => {
      await ask('entries.mark', { entrantIds: [1, 2, 3, 4], present: true, paid: true });
      await ask('competitions.draw');
      await playOpen();
      await add(['F']);
      await withdraw('B', { agreed: 'all' });
    },
  ],
  Teams: [
    [],
    {
      playedBy: { kind: 'team', size: 3 },
      stages: [{ kind: 'round-robin', legs: 2 }],
      entrants: [
        { name: 'North', players: [...'ABCG'] },
        { name: 'South', players: [...'DEF'] },
      ],
    },
    async ({ call, fixtures, ids }) => {
      const [{ id: fixtureId, games, home }] = await fixtures();
      for (const game of games.slice(0, 4))
        await call('results.enter', { fixtureId: game.id, goals: { home: 2, away: 1 } });
      const side = home.name === 'North' ? 'home' : 'away';
      await call('meetings.lineUp', { fixtureId, side, players: await ids([...'ABG']), fromGame: 7 });
    },
  ],
  Pairs: [
    [],
    {
      playedBy: { kind: 'pair' },
      stages: [{ kind: 'double-knockout' }],
      entrants: ['AB', 'CD', 'EF'].map((pair) => ({ pair: [...pair] })),
    },
    ({ playOpen }) => playOpen(),
  ],
  Evening: [
    letters(5),
    { stages: [{ kind: 'open-evening', partners: true }], hall: { tables: ['real'] } },
    ({ playOpen }) => playOpen(),
  ],
  Level: [
    letters(3),
    { stages: [{ kind: 'round-robin' }] },
    async ({ ask, enter, play }) => {
      await ask('calendar.dateRounds', { rounds: [1, 3], first: { date: '2030-01-09', time: '19:30', venue: 'Hall' } });
      await enter('A 1:1 B', { fouls: [{ side: 'home', kind: 'push' }] });
      await play('A 1:1 C', 'B 1:1 C');
      await ask('ties.decide', { stage: 0, entrantIds: [1, 2, 3], method: 'play-off' });
    },
  ],
};

/** A small club with something of everything. Each competition has an `earlier` hand-over file and a `later` one. */
export async function variedClub() {
  const time = { now: Date.UTC(2030, 0, 10, 18) };
  const club = await testClub({ clock: () => time.now++ });
  const { call } = club;
  await call('club.update', { name: 'TKC' });
  await call('players.ensure', {
    people: [{ name: 'A', club: 'Away', categories: ['Junior'], ranking: 3 }],
    addCategories: true,
  });
  await call('settings.change', { section: 'appearance', fields: { theme: 'dark' } });
  const { competitionId } = await call('files.import', { file: { name: 'League.csv', bytes: Buffer.from(LEAGUE) } });
  const organisers = { League: await organise([], { id: competitionId }, club) };
  for (const [name, [names, options, begin]] of Object.entries(KINDS)) {
    organisers[name] = await organise(names, { name, ...options }, club);
    await begin(organisers[name]);
  }
  const season = await call('seasons.save', { name: 'Season' });
  await call('seasons.addEvent', { id: season.id, competitionId });
  const competitions = {};
  for (const [name, { id, ask, fixtures }] of Object.entries(organisers)) {
    const earlier = await ask('handover.export');
    const [open] = await fixtures({ only: 'open' });
    const { id: fixtureId } = open.games.find(({ matchId }) => !matchId) ?? open;
    for (const home of [1, 4]) await call('results.enter', { fixtureId, goals: { home, away: 0 }, agreed: 'all' });
    competitions[name] = { id, earlier, later: await ask('handover.export') };
  }
  const { home, away } = (await organisers.Level.fixtures())[0];
  await playOnScreen(call, { id: null, home, away });
  return { ...club, competitions };
}
