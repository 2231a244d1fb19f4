import { type Phrase, phrase } from '../../../text/phrase.ts';
import type { Fixture, Slot } from '../competition.ts';
import type { FixtureList } from '../draw/fixture-list.ts';
import type { PlayedPlaces, StageOf } from '../stage.ts';
import { absenteesOf } from '../state/absentees.ts';
import { type FixtureState, isEntrant } from '../state/fixture-state.ts';
import { addRound, bracket, losers, winners } from './bracket.ts';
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
  return fixtures.flatMap(({ fixture, outcome, home, away }): [number, number][] => {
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

export const knockout = ({ draw, places }: StageOf['knockout']): StageFormat => ({
  ...bracket(draw, (list, stage, lines) => addKnockout(list, stage, lines, places)),
  describe: (entrants) =>
    phrase(`tournament:format.knockout.${places === 'third' && entrants < 4 ? 'winner' : places}`),
  roundName,
  sectionName: (first, stage) =>
    first.section === 'main' ? phrase('tournament:format.knockout.mainDraw') : roundName(first, stage),
});
