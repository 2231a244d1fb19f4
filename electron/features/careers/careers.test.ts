import { expect, test } from 'vitest';
import { simulateMatch } from '../../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../../core/game/table/world.ts';
import { LEVELS } from '../../../core/vocabulary.ts';
import { testClub } from '../../testing/test-club.ts';
import { sendOrRefuse } from '../competitions/door.ts';

/** Anna's career, in which the stronger side always wins 1:0. Her strength is a place on the ladder. */
async function annasCareer() {
  const club = await testClub();
  const { call } = club;
  const { id } = await call('careers.start', { name: 'Anna' });
  const view = () => call('careers.get', { id });
  const settle = (fixture, strength) => {
    const [home, away] = [fixture.home, fixture.away].map(({ players: [player] }) =>
      player.computer ? LEVELS.indexOf(player.computer) : strength,
    );
    const goals = { home: Number(home > away), away: Number(home < away) };
    const players = { home: [fixture.home.players[0].id], away: [fixture.away.players[0].id] };
    const score = { goals, decider: 'regular-time', shootOut: null };
    const played = { kind: 'results.report', fixtureId: fixture.id, players, score, fouls: [] };
    return club.club.write((db) => sendOrRefuse({ db, now: Date.now() }, fixture.competitionId, played));
  };
  const playSeason = async (strength) => {
    for (let now = await view(); !now.isSeasonOver; now = await view())
      for (const fixture of now.due.length > 0 ? now.due : [now.next]) await settle(fixture, strength);
    return view();
  };
  return { ...club, id, view, settle, playSeason };
}

const namesIn = ({ tables }) => tables.map(({ rows }) => rows.map(({ entrant }) => entrant.name).sort());

test('a career starts in the lowest of three divisions, with a cup of all thirteen', async () => {
  const { call, id, view } = await annasCareer();
  const career = await view();
  expect(namesIn(career)).toEqual([
    ['Champion', 'Clockwork', 'League', 'Mainframe'],
    ['Catapult', 'Club', 'Corkscrew', 'Padlock'],
    ['Anna', 'Beginner', 'Cannon', 'Rusty', 'Wind-up'],
  ]);
  expect(career).toMatchObject({ season: 1, seasons: [{ division: 3 }], next: { status: 'ready' } });
  expect(await call('competitions.get', { id: career.cupId })).toMatchObject({ entrantCount: 13, total: 12 });
  expect(await call('careers.start', { name: ' anna ' })).toEqual({ id });
  await expect(call('careers.nextSeason', { id })).rejects.toMatchObject({ code: 'career-season-open' });
});

test('the others keep step with the player’s own matches', async () => {
  const { view, settle } = await annasCareer();
  let now = await view();
  for (; now.due.length > 0 || now.next.round < 6; now = await view()) await settle(now.due[0] ?? now.next, 99);
  const played = now.tables.map(({ rows }) => rows.reduce((sum, row) => sum + row.played, 0) / 2);
  expect(played, 'half of 12, 12 and 20 matches').toEqual([6, 6, 10]);
});

test('winning leads up and losing down, and each season is remembered', async () => {
  const { call, id, view, playSeason } = await annasCareer();
  for (const strength of [99, 99, 99, -1, 5.5]) {
    await playSeason(strength);
    await call('careers.nextSeason', { id, language: 'de' });
  }
  const career = await view();
  expect(career.seasons.toReversed().slice(0, 5)).toMatchObject([
    { number: 1, division: 3, place: 1, moves: 'up', wonCup: true, cupRound: { textKey: 'tournament:round.final' } },
    { number: 2, division: 2, place: 1, moves: 'up', wonCup: true },
    { number: 3, division: 1, place: 1, moves: null, wonCup: true },
    { number: 4, division: 1, place: 4, moves: 'down', wonCup: false },
    { number: 5, division: 2, moves: null },
  ]);
  expect(namesIn(career).map((names) => names.length)).toEqual([4, 4, 5]);
  expect(namesIn(career)[0]).toContain('Großrechner');
});

test('a career keeps out of the club’s lists, records and ratings, and takes no name from it', async () => {
  const { call, playSeason } = await annasCareer();
  const { player } = await playSeason(99);
  expect(await call('competitions.list')).toEqual([]);
  expect(await call('players.list')).toEqual([]);
  expect(await call('ratings.list', { guests: true })).toEqual([]);
  expect(await call('players.record', { id: player.id })).toMatchObject({ totals: { played: 0 }, competitions: [] });
  expect(await call('sample.state')).toBe('offered');
  expect(await call('players.add', { name: 'Rusty' })).toMatchObject({ name: 'Rusty', computer: null });
  expect(await call('players.list')).toHaveLength(1);
});

test('its matches on screen are charted on the player’s page', async () => {
  const { call, view } = await annasCareer();
  const { player, next } = await view();
  await loadPhysics();
  const rules = { halfSeconds: 60 };
  await call('careers.changeRules', { id: 1, rules });
  const report = simulateMatch({ levels: { home: 'club', away: 'club' }, seed: 1, settings: rules });
  const players = { home: [next.home.players[0].id], away: [next.away.players[0].id] };
  const kits = { home: 'red', away: 'blue' };
  const { matchId } = await call('matches.report', {
    key: 'first-match',
    fixtureId: next.id,
    players,
    kits,
    rules,
    report,
  });
  expect((await call('matches.get', { matchId })).competition.careerId).toBe(1);
  const side = players.home[0] === player.id ? 'home' : 'away';
  expect(await call('players.kicks', { id: player.id })).toMatchObject([
    { tally: { kept: [report.colourKept[side], expect.any(Number)] } },
  ]);
});

test('the career last played in comes first, and deleting one takes the name that it made, and leaves the others', async () => {
  const { call, id, view, settle, playSeason } = await annasCareer();
  const ben = await call('careers.start', { name: 'Ben' });
  const order = async () => (await call('careers.list')).map(({ player }) => player.name);
  expect(await order()).toEqual(['Ben', 'Anna']);
  await settle((await view()).next, 99);
  expect(await order()).toEqual(['Anna', 'Ben']);
  const { player, cupId } = await playSeason(0.5);
  await call('careers.delete', { id });
  await expect(view()).rejects.toMatchObject({ code: 'unknown-career' });
  await expect(call('competitions.get', { id: cupId })).rejects.toMatchObject({ code: 'unknown-competition' });
  await expect(call('players.record', { id: player.id })).rejects.toMatchObject({ code: 'unknown-player' });
  expect(await call('careers.get', ben)).toMatchObject({ season: 1 });
});

test('a career follows its player into a merge, and is refused to a computer or an empty name', async () => {
  const { call, view } = await annasCareer();
  const kept = await call('players.add', { name: 'Anna Berg' });
  await call('players.merge', { keepId: kept.id, mergeId: (await view()).player.id });
  expect(await view()).toMatchObject({ player: { name: 'Anna Berg' }, next: { status: 'ready' } });
  await call('players.add', { name: 'Robot', computer: 'club' });
  await expect(call('careers.start', { name: 'Robot' })).rejects.toMatchObject({ code: 'career-of-computer' });
  await expect(call('careers.start', { name: ' ' })).rejects.toMatchObject({ code: 'name-empty' });
});

test('nothing in a career can be typed in', async () => {
  const { call, view } = await annasCareer();
  const { id: fixtureId, competitionId: id } = (await view()).next;
  const refused = { code: 'career-is-played' };
  await expect(call('results.enter', { fixtureId, goals: { home: 9, away: 0 } })).rejects.toMatchObject(refused);
  await expect(call('results.walkover', { fixtureId, absent: 'away' })).rejects.toMatchObject(refused);
  await expect(call('entrants.withdraw', { id, entrantId: 1 })).rejects.toMatchObject(refused);
});

test.each([
  ['added', (call) => call('players.add', { name: 'anna' })],
  ['pasted', (call) => call('players.ensure', { people: ['Anna'] })],
  ['entered', (call) => call('competitions.create', { name: 'Cup', entrants: ['Anna', 'Ben'] })],
  [
    'in a pair',
    (call) =>
      call('competitions.create', {
        name: 'Cup',
        playedBy: { kind: 'pair' },
        entrants: [{ pair: ['Anna', 'Ben'] }, { pair: ['C', 'D'] }],
      }),
  ],
])('a career’s player joins the club once they are %s, and then outlasts the career', async (_, join) => {
  const { call, id, view } = await annasCareer();
  const { player } = await view();
  await join(call);
  await call('careers.delete', { id });
  expect(await call('players.list')).toContainEqual(expect.objectContaining({ id: player.id, guest: false }));
});

test('H18: a career starts with the rules of quick matches, and then keeps its own, also in the next season', async () => {
  const { call, id, view, playSeason } = await annasCareer();
  const halvesOf = async (career) => {
    const { next } = await call('careers.get', { id: career });
    return (await call('fixtures.get', { fixtureId: next.id })).rules.halfSeconds;
  };
  await call('settings.change', { section: 'play', fields: { rules: { halfSeconds: 60 } } });
  const ben = await call('careers.start', { name: 'Ben' });
  expect([await halvesOf(id), await halvesOf(ben.id)]).toEqual([300, 60]);
  await call('careers.changeRules', { id, rules: { halfSeconds: 120 } });
  expect(await halvesOf(id)).toBe(120);
  await playSeason(-1);
  await call('careers.nextSeason', { id });
  expect([(await view()).season, await halvesOf(id), await halvesOf(ben.id)]).toEqual([2, 120, 60]);
});
