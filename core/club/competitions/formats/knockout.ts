import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture, Slot } from '../competition.ts';
import type { FixtureList } from '../draw/fixture-list.ts';
import type { PlayedPlaces, SeriesRound, StageOf } from '../stage.ts';
import { absenteesOf } from '../state/absentees.ts';
import { type FixtureState, isEntrant, latestMatches } from '../state/fixture-state.ts';
import type { KnockoutTerms } from '../state/resolve.ts';
import { addRound, bracket, describeSeries, losers, winners } from './bracket.ts';
import type { StageFormat, StageProgress } from './stage-format.ts';

function addKnockout(list: FixtureList, stage: number, firstLines: readonly Slot[], places: PlayedPlaces): void {
  const entrants = firstLines.filter((line) => line !== null).length;
  const playFor = (place: number, lines: readonly Slot[], round: number): void => {
    if (lines.length < 2 || place >= entrants) return;
    const stakes = { winner: place, loser: place + lines.length / 2 };
    const ids = addRound(list, { stage, section: place === 1 ? 'main' : 'placement', round, stakes }, lines);
    // Added first, so that the final is the last match.
    if (places === 'all' || (places === 'third' && stakes.loser === 3)) playFor(stakes.loser, losers(ids), round + 1);
    playFor(place, winners(ids), round + 1);
  };
  playFor(1, firstLines, 1);
}

/** The names of the last rounds, by how many play in them. */
const LAST_ROUNDS: Readonly<Record<number, 'final' | 'semi-final' | 'quarter-final' | 'of-16'>> = {
  2: 'final',
  4: 'semi-final',
  8: 'quarter-final',
  16: 'of-16',
};

/** The places that a fixture's players would fill if everyone came. */
function placesAt({ stakes: { winner, loser } = { winner: 1, loser: 2 } }: Fixture): { first: number; size: number } {
  return { first: winner, size: 2 * (loser - winner) };
}

const knownGaps = new WeakMap<readonly FixtureState[], [after: number, places: number][]>();

/** How no-shows shift the places below them: after each given place, so many places are left empty or, if negative, added. */
function gapsIn({ index, fixtures, draw, present }: StageProgress): [after: number, places: number][] {
  const leavers = draw?.groups.flat().filter((id) => !present.has(id)) ?? [];
  // In a later stage everyone has played already.
  const absentees = index === 0 ? absenteesOf(fixtures, leavers) : new Set();
  return latestMatches(fixtures).flatMap(({ fixture, outcome, home, away }): [number, number][] => {
    const { first, size } = placesAt(fixture);
    const stay = [home, away].filter(
      (holder) => holder === 'unknown' || (isEntrant(holder) && !absentees.has(holder)),
    ).length;
    if (size > 2) return outcome === 'nobody' ? [[first + size - 1, -stay]] : [];
    // If neither finalist comes, first place stays empty, and nobody moves up to it.
    const vacantTitle = Number(first === 1 && outcome === 'nobody' && stay < 2 && isEntrant(home));
    return stay < 2 ? [[first, 2 - stay - vacantTitle]] : [];
  });
}

/** A match for a place is named by the place that its winner will really have. */
function roundName(fixture: Fixture, stage: StageProgress): Phrase {
  const { first: planned, size } = placesAt(fixture);
  if (fixture.section === 'main') return phrase(`tournament:round.${LAST_ROUNDS[size] ?? 'ofSize'}`, { size });
  const gaps = knownGaps.get(stage.fixtures) ?? gapsIn(stage);
  knownGaps.set(stage.fixtures, gaps);
  const first = gaps.reduce((place, [after, places]) => place - (after < planned ? places : 0), planned);
  const entrants =
    stage.draw?.qualifiers.length ??
    stage.fixtures.flatMap(({ fixture: one }) => [one.home, one.away].filter(isEntrant)).length;
  const last = first + Math.min(size - 1, entrants - planned);
  return phrase(`tournament:format.knockout.${last > first + 1 ? 'forPlaces' : 'forPlace'}`, { first, last });
}

/** From the final backwards. */
const MAIN_ROUNDS = ['final', 'semiFinal', 'quarterFinal', 'lastSixteen', 'earlier'] as const;

const seriesRoundOf = (fixture: Fixture): SeriesRound =>
  fixture.section === 'main' ? (MAIN_ROUNDS[Math.log2(placesAt(fixture).size) - 1] ?? 'earlier') : 'placement';

/** The rounds that a field of this size plays, in their order. */
function seriesRoundsFor(entrants: number, places: PlayedPlaces): SeriesRound[] {
  const main = MAIN_ROUNDS.filter((_, at) => at === 0 || entrants > 2 ** at).reverse();
  return places === 'winner' || entrants < 4 ? main : [...main, 'placement'];
}

const termsOf = ({ bestOf, replay = false, reseed = false }: StageOf['knockout']): KnockoutTerms => ({
  seriesOf: (fixture) => ({ bestOf: bestOf?.[seriesRoundOf(fixture)] ?? 1, replays: replay }),
  reseeds: reseed,
});

export function knockout(options: StageOf['knockout']): StageFormat {
  const { draw, places, bestOf, replay, reseed } = options;
  return {
    ...bracket(draw, termsOf(options), (list, stage, lines) => addKnockout(list, stage, lines, places)),
    describe: (entrants) =>
      phrase(`tournament:format.knockout.${places === 'third' && entrants < 4 ? 'winner' : places}`),
    describeRounds: (entrants) => [
      ...(reseed ? [phrase('series:rules.reseed')] : []),
      ...describeSeries(seriesRoundsFor(entrants, places), bestOf, replay),
    ],
    roundName,
    sectionName: (first, stage) =>
      first.section === 'main' ? phrase('tournament:format.knockout.mainDraw') : roundName(first, stage),
  };
}
