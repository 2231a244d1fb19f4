import { createRandom } from '../../random.ts';
import type { Competition, Draw, EntrantId, Fixture, Qualifier } from '../competition.ts';
import type { Stage } from '../format.ts';
import { seedBracket } from './bracket-seeding.ts';
import { FixtureList } from './fixture-list.ts';
import { addDoubleKnockout, addKnockout } from './knockout.ts';
import { addRoundRobin, dealGroups } from './round-robin.ts';

/** The upper half of the list meets the lower half, and the last has the bye. */
function addFirstSwissRound(list: FixtureList, stage: number, members: readonly EntrantId[]): void {
  const round = { stage, group: 0, section: 'main', round: 1 } as const;
  const half = Math.floor(members.length / 2);
  for (let at = 0; at < half; at++) {
    const [upper = null, lower = null] = [members[at], members[at + half]];
    list.add(at % 2 === 0 ? { ...round, home: upper, away: lower } : { ...round, home: lower, away: upper });
  }
  if (members.length % 2 === 1) list.add({ ...round, home: members.at(-1) ?? null, away: null });
}

/** Adds the stage's fixtures to the list, and returns its groups. */
export function layOut(list: FixtureList, stage: Stage, index: number, order: readonly Qualifier[]): EntrantId[][] {
  const members = order.map(({ entrant }) => entrant);
  if (members.length < 2) return [members];
  if (stage.kind === 'round-robin') {
    const groups = dealGroups(order, stage.groups);
    addRoundRobin(list, index, groups, stage.legs);
    return groups;
  }
  if (stage.kind === 'swiss') {
    addFirstSwissRound(list, index, members);
    return [members];
  }
  const lines = seedBracket(order, stage.draw === 'seeded' && order.some(({ group }) => group > 0));
  if (stage.kind === 'knockout') addKnockout(list, index, lines, stage.places);
  else addDoubleKnockout(list, index, lines, stage.secondFinal);
  return [members];
}

export function undrawStage(competition: Competition, index: number): Competition {
  return {
    ...competition,
    draws: competition.draws.map((draw, at) => (at === index ? null : draw)),
    decisions: competition.decisions.filter(({ stage }) => stage !== index),
    fixtures: competition.fixtures.filter(({ stage }) => stage !== index),
  };
}

export const withDraw = (competition: Competition, index: number, draw: Draw): Competition => ({
  ...competition,
  draws: competition.setup.stages.map((_, at) => (at === index ? draw : (competition.draws[at] ?? null))),
});

/** A result comes along to the fixture in its old place, where it stands if the same two meet again. */
function inherit(fixture: Fixture, old: Fixture | undefined): Fixture {
  const samePlace =
    old?.section === fixture.section && old.round === fixture.round && old.game?.of === fixture.game?.of;
  return samePlace
    ? { ...fixture, ...(old.result && { result: old.result }), ...(old.call && { call: old.call }) }
    : fixture;
}

export function drawStage(
  competition: Competition,
  index: number,
  basis: Pick<Draw, 'seed' | 'qualifiers' | 'passedOver'>,
): Competition {
  const stage = competition.setup.stages[index];
  if (!stage) return competition;
  const { seed, qualifiers, passedOver } = basis;
  const old = new Map(competition.fixtures.filter((fixture) => fixture.stage === index).map((one) => [one.id, one]));
  const list = FixtureList.after(competition, [...old.keys()]);
  const order = stage.draw === 'lot' ? createRandom(seed, index).shuffled(qualifiers) : qualifiers;
  const groups = layOut(list, stage, index, order);
  const drawn = list.addTo(undrawStage(competition, index));
  const fixtures = drawn.fixtures.map((fixture) => inherit(fixture, old.get(fixture.id)));
  return withDraw({ ...drawn, fixtures }, index, {
    seed,
    qualifiers,
    passedOver,
    groups,
    adjusted: false,
    kept: false,
  });
}

/** Draws the first stage from the seeding list. */
export function drawFirstStage(competition: Competition, seed: number): Competition {
  const present = competition.entrants.filter(({ withdrawn }) => !withdrawn).sort((a, b) => a.seed - b.seed);
  const qualifiers = present.map(({ id }, at) => ({ entrant: id, group: 0, place: at + 1 }));
  return drawStage(undrawStage(competition, 0), 0, { seed, qualifiers, passedOver: [] });
}
