import { createRandom } from '../../../random.ts';
import { type Competition, type Draw, type Fixture, type Qualifier, sequelTo, withDraw } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { formatOf } from '../formats/registry.ts';
import type { Stage } from '../stage.ts';
import { type Contender, contenders } from './clubs.ts';
import { FixtureList } from './fixture-list.ts';
import { inListedOrder } from './groups.ts';

/** Adds the stage's fixtures to the list, and returns its groups. One entrant alone has nobody to play. */
export const layOut = (list: FixtureList, stage: Stage, index: number, order: readonly Contender[]): EntrantId[][] =>
  order.length < 2 ? [order.map(({ entrant }) => entrant)] : formatOf(stage).layOut(list, index, order);

export const withoutRoundsFrom = (competition: Competition, index: number, first: number): Competition => ({
  ...competition,
  fixtures: competition.fixtures.filter(({ stage, round }) => stage !== index || round < first),
});

export function undrawStage(competition: Competition, index: number): Competition {
  return {
    ...competition,
    draws: competition.draws.map((draw, at) => (at === index ? null : draw)),
    decisions: competition.decisions.filter(({ stage }) => stage !== index),
    fixtures: competition.fixtures.filter(({ stage }) => stage !== index),
  };
}

/** Puts a stage's draw on hold for the organiser's look, or lets it be called. */
export function withHold(competition: Competition, index: number, isHeld: boolean): Competition {
  const draw = competition.draws[index];
  if (!draw || isHeld === (draw.unreleased === true)) return competition;
  const { unreleased: _unreleased, ...released } = draw;
  return withDraw(competition, index, isHeld ? { ...released, unreleased: true } : released);
}

/** A fixture that is drawn again keeps its old result and call. The result counts only if the same two meet, either way round. */
function inherit(fixture: Fixture, old: Fixture | undefined): Fixture {
  if (old?.section !== fixture.section || old.round !== fixture.round || old.game?.of !== fixture.game?.of)
    return fixture;
  const isReversed = old.home === fixture.away && old.away === fixture.home;
  const { home, away } = isReversed ? old : fixture;
  // A game keeps its positions, which may have been renumbered for a changed line-up.
  const { game, picks, result, playedOn, awaited, call } = old;
  return {
    ...fixture,
    home,
    away,
    ...(game && { game }),
    ...(picks && { picks }),
    ...(result && { result }),
    ...(playedOn && { playedOn }),
    ...(awaited && { awaited }),
    ...(call && { call }),
  };
}

/**
 * The order in which a stage lays out its entrants. Those who are drawn behind its seeds are all equal, so their lots do
 * not depend on their order, and they share one place.
 */
export function drawnOrder(
  { draw, seeds }: Stage,
  index: number,
  seed: number,
  qualifiers: readonly Qualifier[],
): readonly Qualifier[] {
  if (draw === 'lot') return createRandom(seed, index).shuffled(qualifiers);
  if (seeds === undefined) return qualifiers;
  const seeded = qualifiers.slice(0, seeds);
  const place = Math.max(...seeded.map((one) => one.place)) + 1;
  const rest = qualifiers.slice(seeds).sort((a, b) => a.entrant - b.entrant);
  return [
    ...seeded,
    ...createRandom(seed, index)
      .shuffled(rest)
      .map((one) => ({ ...one, place })),
  ];
}

/** A series keeps its later matches as its first does, for as long as the same two meet. */
function inheritSequels(sequels: readonly Fixture[], drawn: readonly Fixture[]): Fixture[] {
  const byId = new Map(drawn.map((one) => [one.id, one]));
  return sequels.flatMap((old) => {
    const first = byId.get(old.sequel?.of ?? 0);
    return old.sequel && first?.section === old.section && first.round === old.round && first.stakes
      ? { ...old, ...sequelTo(first, old.sequel.number) }
      : [];
  });
}

export function drawStage(
  competition: Competition,
  index: number,
  basis: Pick<Draw, 'seed' | 'qualifiers' | 'passedOver'>,
): Competition {
  const stage = competition.setup.stages[index];
  if (!stage) return competition;
  const { seed, qualifiers } = basis;
  const own = competition.fixtures.filter((fixture) => fixture.stage === index);
  const old = new Map(own.filter(({ sequel }) => !sequel).map((one) => [one.id, one]));
  const list = FixtureList.after(competition, [...old.keys()]);
  const order = drawnOrder(stage, index, seed, qualifiers);
  const groups = layOut(list, stage, index, contenders(competition, order));
  const drawn = list.addTo(undrawStage(competition, index));
  const firsts = drawn.fixtures.map((fixture) => inherit(fixture, old.get(fixture.id)));
  const sequels = inheritSequels(
    own.filter(({ sequel }) => sequel),
    firsts,
  );
  const fixtures = [...firsts, ...sequels].sort((a, b) => a.id - b.id);
  return withDraw({ ...drawn, fixtures }, index, {
    ...basis,
    groups,
    adjusted: false,
    kept: false,
    ...(competition.setup.holdDraws && !formatOf(stage).matchDay && { unreleased: true }),
  });
}

/** Draws the first stage from the seeding list. */
export function drawFirstStage(competition: Competition, seed: number): Competition {
  const present = competition.entrants
    .filter(({ withdrawn, undrawn }) => !withdrawn && !undrawn)
    .sort((a, b) => a.seed - b.seed);
  const qualifiers = inListedOrder(present.map(({ id }) => id));
  return drawStage(undrawStage(competition, 0), 0, { seed, qualifiers, passedOver: [] });
}
