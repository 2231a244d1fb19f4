import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../refusal.ts';
import { addEntrants, withdraw } from './changes/entrants.ts';
import { clearResult, enterWalkover } from './changes/results.ts';
import { isPlayed } from './competition.ts';
import { checkFixtures } from './consistency/fixtures.ts';
import { checkLayouts } from './consistency/layouts.ts';
import { checkSequels } from './consistency/series.ts';
import { NEW_CLOCK } from './hall-clock.ts';
import { PRESETS, presetFormat } from './presets.ts';
import { progressOf } from './progress.ts';
import { WITHDRAWAL_RULES } from './rules.ts';
import { winnerOf } from './score.ts';
import { isEntrant, latestMatches, needsWinner } from './state/fixture-state.ts';
import { placesOf } from './state/places.ts';
import { playerOf, playersIn } from './state/players.ts';
import { stateOf } from './state/state.ts';
import { Desk, randomScore, rated } from './testing/desk.ts';
import { bracketViews } from './views/brackets.ts';
import { matchDayView } from './views/match-day.ts';
import { overviewOf, planView } from './views/overview.ts';
import { fixturePage } from './views/rounds.ts';
import { crossTableViews, tableViews } from './views/tables.ts';

const best = (from, perGroup, bestNext = 0) => ({ take: 'best', from, perGroup, bestNext });
const rest = (from) => ({ take: 'rest', from });
const groupsOf = (size, entrants) => ({ kind: 'round-robin', groups: Math.ceil(entrants / size) });

/** A league of 70 has 2,415 matches, and teams multiply theirs, so those run fewer times. */
const FORMATS = {
  'round robin': { runs: 2, stages: () => [{ kind: 'round-robin' }] },
  'two legs': { most: 12, stages: () => [{ kind: 'round-robin', legs: 2 }] },
  'club night': { stages: (size) => presetFormat('club-night', size).stages },
  'groups, groups and a knockout with best thirds': {
    stages: (size) => [
      { ...groupsOf(4, size), draw: 'lot' },
      { ...groupsOf(7, size), feed: best(0, 2, 2) },
      { kind: 'knockout', places: 'third', feed: best(1, 2, 1) },
      { kind: 'knockout', feed: rest(0) },
    ],
  },
  'knockout with a side event': {
    stages: () => [
      { kind: 'knockout', places: 'third' },
      { kind: 'knockout', feed: rest(0) },
    ],
  },
  'all places': { stages: () => [{ kind: 'knockout', places: 'all', draw: 'lot' }] },
  'double knockout': { stages: () => [{ kind: 'double-knockout' }] },
  open: { stages: (size) => presetFormat('open', size).stages },
  'Swiss rounds and a play-off': { runs: 4, most: 50, stages: (size) => presetFormat('swiss-play-off', size).stages },
  'repeated groups': { runs: 2, most: 30, stages: (size) => presetFormat('repeated-groups', size).stages },
  'series with replays, seeded afresh': {
    runs: 4,
    most: 24,
    stages: () => [
      {
        kind: 'knockout',
        places: 'all',
        seeds: 4,
        reseed: true,
        replay: true,
        bestOf: { quarterFinal: 3, final: 5, placement: 3 },
      },
      { kind: 'double-knockout', feed: rest(0), bestOf: { final: 3 } },
    ],
  },
  'teams of three in a knockout': {
    runs: 4,
    playedBy: { kind: 'team', size: 3 },
    stages: () => [{ kind: 'knockout', places: 'third' }],
  },
  'teams of four in groups': {
    most: 9,
    playedBy: { kind: 'team', size: 4 },
    stages: (size) => [groupsOf(3, size), { kind: 'knockout', feed: best(0, 1) }],
  },
};

function meddle(desk) {
  const { state, data } = desk;
  const played = state.matches.filter(({ result }) => isPlayed(result));
  const ready = state.matches.filter(({ status }) => status === 'ready');
  const entrant = desk.pick(desk.competition.entrants);
  const latecomer = { entrants: [desk.entry(desk.competition.entrants.length)], redraw: false };
  const change = desk.pick([
    () =>
      played.length > 0 &&
      desk.enter(desk.pick(played), undefined, { agreed: 'all', keepDraws: desk.random.next() < 0.3 }),
    () => played.length > 0 && desk.apply(clearResult(data, desk.pick(played).fixture.id)),
    () =>
      ready.length > 0 && desk.apply(enterWalkover(data, desk.pick(ready).fixture.id, desk.pick(['home', 'both']), 0)),
    () => desk.apply(withdraw(data, entrant.id, !entrant.withdrawn)),
    () => desk.apply(addEntrants(data, latecomer, rated)),
  ]);
  try {
    change();
  } catch (error) {
    if (!(error instanceof Refusal && ['too-late', 'no-free-place'].includes(error.code))) throw error;
  }
  return desk.state !== state;
}

function isSomeoneInTwoPlaces(state) {
  const called = state.matches.filter(({ status, fixture }) => status === 'ready' && fixture.call);
  const taken = called.flatMap((match) => [
    `table ${match.fixture.call.table}`,
    ...playersIn(state, match),
    playerOf(state, match.fixture.call.referee) ?? match,
  ]);
  return new Set(taken).size < taken.length;
}

function expectOneMatchARound({ stages }) {
  for (const { fixtures } of stages) {
    const seats = latestMatches(fixtures)
      .filter(({ status }) => status !== 'unneeded')
      .flatMap(({ fixture, home, away }) => [home, away].filter(isEntrant).map((id) => `${fixture.round} ${id}`));
    expect(new Set(seats).size).toBe(seats.length);
  }
}

/** Every view tells of the same results as the state that it is made from. */
function expectViewsToAgree(data) {
  const { state } = data;
  const listed = fixturePage(data).rounds.flatMap(({ fixtures }) => fixtures.flatMap((one) => [one, ...one.games]));
  const matchIds = state.matches.flatMap(({ result }) => (isPlayed(result) ? result.matchId : []));
  expect(listed.flatMap(({ matchId }) => matchId ?? []).sort()).toEqual(matchIds.sort());
  expect(overviewOf(data).entrants).toHaveLength(state.entrants.size);
  const rows = tableViews(data).map((table) => table.rows.map(({ entrant }) => entrant));
  expect(crossTableViews(data).map(({ entrants }) => entrants)).toEqual(rows);
  expect(bracketViews(data)).toHaveLength(state.stages.filter(({ format }) => !format.hasTable).length);
  const onTables = matchDayView(data, NEW_CLOCK, 0).tables.flatMap(({ fixture }) => fixture?.id ?? []);
  expect(onTables.sort()).toEqual(
    listed.flatMap(({ id, status, table }) => (status === 'called' && table ? id : [])).sort(),
  );
}

describe.each(Object.entries(FORMATS))('%s', (_, { stages, playedBy, most = 70, runs = 8 }) => {
  const events = fc.record({
    size: fc.integer({ min: 2, max: most }),
    seed: fc.nat(),
    tables: fc.constantFrom(0, 1, 4),
    withdrawal: fc.constantFrom(...WITHDRAWAL_RULES),
  });
  const smallest = [2, 3, 5].map((size) => [{ size, seed: size, tables: size - 1, withdrawal: 'annul-all' }]);
  const largest = [{ size: most, seed: 1, tables: 0, withdrawal: 'forfeit-rest' }];
  const check = (examples, property) =>
    fc.assert(fc.property(events, property), { seed: 4, numRuns: runs + examples.length, examples });
  const open = ({ size, withdrawal, ...event }) =>
    new Desk({ ...event, size, playedBy, stages: stages(size), rules: { withdrawal } });

  test('it finishes through any upsets, with nobody in two places and a place for everyone', async () => {
    let changed = 0;
    await check([...smallest, largest], (event) => {
      const desk = open(event);
      const upsetsAMatch = 8 / (progressOf(desk.state).total + 8);
      for (let upsets = 0; !desk.state.finished; ) {
        if (upsets < 12 && desk.random.next() < upsetsAMatch) {
          changed += Number(meddle(desk));
          checkFixtures(desk.competition);
          checkLayouts(desk.competition);
          checkSequels(desk.state);
          if (++upsets === 4) expectViewsToAgree(desk.data);
        } else desk.step();
        expect(isSomeoneInTwoPlaces(desk.state)).toBe(false);
      }
      expectOneMatchARound(desk.state);
      expectViewsToAgree(desk.data);
      const places = [...placesOf(desk.state).values()];
      expect(places).toHaveLength(desk.competition.entrants.length);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      // Under a title that nobody has won, a lone runner-up moves everyone down.
      const first = places[0] === 2 && places[1] !== 2 ? 2 : 1;
      expect(places.filter((place) => place > 2 && place !== places.indexOf(place) + first)).toEqual([]);
      expect(progressOf(desk.state)).toMatchObject({ status: 'finished', total: progressOf(desk.state).played });
    });
    expect(changed).toBeGreaterThan(5);
  }, 60_000);

  test('correcting a result equals having entered it rightly', async () => {
    await check(smallest, (event) => {
      const [careful, hasty] = [0, 1].map(() => open({ ...event, tables: 0 }));
      const ready = (desk) =>
        desk.state.matches.filter(({ status, fixture }) => status === 'ready' && fixture.stage === 0);
      const [wrong, heldBack] = careful.random.shuffled(ready(careful));
      const right = randomScore(careful.random, needsWinner(wrong));
      const reversed = { goals: { home: 9, away: 0 }, decider: 'regular-time', shootOut: null };
      if (winnerOf(right) === 'home') reversed.goals = { home: 0, away: 9 };
      careful.enter(wrong, right);
      hasty.enter(wrong, reversed);
      // Rounds drawn from a wrong table rightly outlast its correction, so there the first round is left unfinished.
      if (hasty.state.stages[0].format.roundByRound) {
        for (const match of ready(hasty)) if (match.fixture.id !== heldBack.fixture.id) hasty.enter(match);
      } else hasty.finish();
      hasty.enter(wrong, right);
      // The later matches of a series get their ids in the order of play.
      const keyOf = ({ id, sequel }) => (sequel ? `${sequel.of} ${sequel.number}` : id);
      const stood = new Map(
        hasty.state.matches.filter(({ result }) => result).map((match) => [keyOf(match.fixture), match]),
      );
      const repeatable = () => ready(careful).filter(({ fixture }) => stood.has(keyOf(fixture)) && !fixture.tie);
      for (let batch = repeatable(); batch.length > 0; batch = repeatable()) {
        for (const match of batch) careful.enter(match, stood.get(keyOf(match.fixture)).result.score);
      }
      // Only the hasty desk has decided ties, so the two are compared without decisions.
      const outline = ({ competition }) => {
        const [{ tables, fixtures, onward }] = stateOf({ ...competition, decisions: [] }).stages;
        return [tables, onward, fixtures.map(({ home, away, outcome, goals }) => [home, away, outcome, goals])];
      };
      expect(stood.get(wrong.fixture.id).result.score).toEqual(right);
      expect(outline(hasty)).toEqual(outline(careful));
      const [first, second] = hasty.state.stages;
      expect(second?.draw?.qualifiers).toEqual(first.onwardIsFinal ? first.onward.get(1) : undefined);
    });
  }, 60_000);
});

test.each(PRESETS.filter((preset) => !['league', 'teams', 'open-evening', 'swiss-play-off'].includes(preset)))(
  'the %s preset plays the matches that its plan promises',
  (preset) => {
    for (const size of [2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 17, 24]) {
      const desk = new Desk({ size, ...presetFormat(preset, size) });
      const { matches } = planView(desk.competition.setup, size);
      desk.finish();
      const played = desk.state.matches.filter(
        ({ status, fixture }) => status === 'played' && !['play-off', 'second-final'].includes(fixture.section),
      );
      expect([size, played.length]).toEqual([size, matches]);
    }
  },
);
