import { describe, expect, test } from 'vitest';
import { simulateMatch } from '../../../core/game/opponent/simulate.ts';
import { loadPhysics } from '../../../core/game/table/world.ts';
import { bySide, LEVELS } from '../../../core/vocabulary.ts';
import { firstMeetings, getCareer } from '../../../db/careers.ts';
import { firstFeats } from '../../../db/feats.ts';
import { MIGRATIONS } from '../../../db/migrations/migrate.ts';
import { upgrade } from '../../../db/upgrade.ts';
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
    ['Deep Green', 'Kilowatt', 'Maximatic', 'Tick-Tock'],
    ['Lobster 3000', 'Safe-T', 'Spirelli', 'Toasty'],
    ['Anna', 'Blip', 'Kaboom', 'Klonk', 'Zippy'],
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
  expect(namesIn(career)[0]).toContain('Deep Green');
  expect(career.medals).toEqual([
    { medal: 'promotion', season: 1, matchId: null },
    { medal: 'cup', season: 1, matchId: expect.any(Number) },
    { medal: 'title', season: 3, matchId: null },
  ]);
});

test('a career keeps out of the club’s lists, records and ratings, and takes no name from it', async () => {
  const { call, playSeason } = await annasCareer();
  const { player } = await playSeason(99);
  expect(await call('competitions.list')).toEqual([]);
  expect(await call('players.list')).toEqual([]);
  expect(await call('ratings.list', { guests: true })).toEqual([]);
  expect(await call('players.record', { id: player.id })).toMatchObject({ totals: { played: 0 }, competitions: [] });
  expect(await call('sample.state')).toBe('offered');
  expect(await call('players.add', { name: 'Klonk' })).toMatchObject({ name: 'Klonk', computer: null });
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

test('H18: a career starts with the rules of quick matches and halves of at most a minute, and then keeps its own, also in the next season', async () => {
  const { call, id, view, playSeason } = await annasCareer();
  const halvesOf = async (career) => {
    const { next } = await call('careers.get', { id: career });
    return (await call('fixtures.get', { fixtureId: next.id })).rules.halfSeconds;
  };
  await call('settings.change', { section: 'play', fields: { rules: { halfSeconds: 30 } } });
  const ben = await call('careers.start', { name: 'Ben' });
  expect([await halvesOf(id), await halvesOf(ben.id)]).toEqual([60, 30]);
  await call('careers.changeRules', { id, rules: { halfSeconds: 120 } });
  expect(await halvesOf(id)).toBe(120);
  await playSeason(-1);
  await call('careers.nextSeason', { id });
  expect([(await view()).season, await halvesOf(id), await halvesOf(ben.id)]).toEqual([2, 120, 30]);
});

test('a player may have an opponent’s name', async () => {
  const { call } = await annasCareer();
  const career = await call('careers.get', await call('careers.start', { name: 'Zippy' }));
  expect(namesIn(career)[2]).toEqual(['Blip', 'Kaboom', 'Klonk', 'Zippy', 'Zippy']);
  expect(career.player.computer).toBeNull();
});

test('each division plays in its room, a cup tie in the player’s, and the final in the hall', async () => {
  const { call, view, settle } = await annasCareer();
  const rooms = new Map();
  for (let now = await view(); !now.isSeasonOver; now = await view()) {
    const { id: fixtureId, competitionId } = now.due[0] ?? now.next;
    rooms.set(competitionId, [...(rooms.get(competitionId) ?? []), await call('careers.room', { fixtureId })]);
    await settle(now.due[0] ?? now.next, 99);
  }
  const [first, second, third, cup] = [...rooms].sort(([a], [b]) => a - b).map(([, each]) => each);
  expect([first, second, third].map((each) => [...new Set(each)])).toEqual([['hall'], ['club-room'], ['living-room']]);
  expect(cup).toEqual([...Array(11).fill('living-room'), 'hall']);
  const { id } = await call('competitions.create', { name: 'Club night', entrants: ['Anna', 'Ben'] });
  const { rounds } = await call('competitions.fixtures', { id });
  expect(await call('careers.room', { fixtureId: rounds[0].fixtures[0].id })).toBeNull();
});

describe('a match on screen', () => {
  /** Anna plays like the strongest computer, and her opponent like the weakest. */
  async function afterFirstMatch() {
    const career = await annasCareer();
    const { player, next, rules } = await career.view();
    await loadPhysics();
    const levels = bySide((side) => (next[side].players[0].id === player.id ? 'mainframe' : 'windup'));
    const report = simulateMatch({ levels, seed: 1, settings: rules });
    const players = bySide((side) => [next[side].players[0].id]);
    const sent = { key: 'first-match', fixtureId: next.id, players, kits: { home: 'red', away: 'sky' }, rules, report };
    const level = next.home.players[0].computer ?? next.away.players[0].computer;
    return { ...career, next, level, ...(await career.call('matches.report', sent)) };
  }
  const scouted = ({ opponents }) => opponents.filter(({ metIn }) => metIn !== null).map(({ level }) => level);

  test('earns medals and a scouting report in this career alone, until its result is taken back', async () => {
    const { call, club, view, next, level, matchId } = await afterFirstMatch();
    expect((await view()).medals).toContainEqual({ medal: 'win', season: 1, matchId });
    expect(scouted(await view())).toEqual([level]);
    const other = await call('careers.get', await call('careers.start', { name: 'Ben' }));
    expect([other.medals, scouted(other)]).toEqual([[], []]);
    club.write((db) => db.prepare('UPDATE matches SET counts = 0 WHERE fixture_id = ?').run(next.id));
    expect(club.read((db) => [firstFeats(db, 1), firstMeetings(db, getCareer(db, 1))])).toEqual([[], []]);
  });

  test('unlocks a kit, which the player keeps through a backup and does not join the club by', async () => {
    const { call, id, view } = await afterFirstMatch();
    await expect(call('careers.chooseKit', { id, kit: 'gold' })).rejects.toMatchObject({ code: 'kit-locked' });
    await call('careers.chooseKit', { id, kit: 'mint' });
    const { medals } = await view();
    await call('safety.restore', { bytes: (await call('safety.backUp')).bytes });
    expect(await view()).toMatchObject({ medals, player: { kit: 'mint' } });
    expect(await call('players.list')).toEqual([]);
  });

  test('keeps its medals through a merge, and earns them again when a database is upgraded', async () => {
    const { call, club, view } = await afterFirstMatch();
    const { medals, player } = await view();
    const kept = await call('players.add', { name: 'Anna Berg' });
    await call('players.merge', { keepId: kept.id, mergeId: player.id });
    club.write((db) => {
      db.exec('DELETE FROM feats');
      upgrade(db, MIGRATIONS);
    });
    expect((await view()).medals).toEqual(medals);
  });
});
