import { SIDES } from '../../../vocabulary.ts';
import {
  type Competition,
  FIXTURE_IDS_PER_COMPETITION,
  type Fixture,
  type FixtureId,
  isPlayed,
  type Member,
  type Slot,
} from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { formatOf } from '../formats/registry.ts';
import type { StageFormat } from '../formats/stage-format.ts';
import { LIMITS } from '../limits.ts';
import { isForTeams } from '../setup.ts';
import { areDistinct, demand, demandOf, isDate, isMoment, isName, isTimeOfDay, isWhole } from './values.ts';

/** An import numbers named rounds after the highest number that a file may contain. */
const MOST_ROUNDS = 100_000 + LIMITS.matches;

interface DrawnStage {
  readonly format: StageFormat;
  readonly groups: number;
  readonly groupOf: ReadonlyMap<EntrantId, number>;
}

/** The member's entrant may have been removed since, and position -1 is nobody. */
const isMember = (member: Member | null | undefined): boolean =>
  !member || (isWhole(member.entrant, 1) && isWhole(member.position, -1, LIMITS.squad - 1));

function checkAppointment(fixture: Fixture): void {
  const { date, time, venue, postponedFrom } = fixture;
  const isDated = (date === undefined || isDate(date)) && (postponedFrom == null || isDate(postponedFrom));
  const isPlaced = (time === undefined || isTimeOfDay(time)) && (venue === undefined || isName(venue));
  const { playedOn, awaited, result } = fixture;
  const isPlayedThen = !playedOn || (isPlayed(result) && (playedOn.venue === null || isName(playedOn.venue)));
  demandOf(fixture, isDated && isPlaced && isPlayedThen, 'appointment');
  demandOf(fixture, !awaited || (result && !isPlayed(result)), 'ending');
}

function checkCall(fixture: Fixture): void {
  const { call, postponedAt = 0 } = fixture;
  const isCalled = !call || (isWhole(call.table, 1, LIMITS.tables) && isMoment(call.at) && isMember(call.referee));
  demandOf(fixture, isCalled && isWhole(postponedAt, 0), 'call');
}

function checkGame(fixture: Fixture, game: NonNullable<Fixture['game']>, meeting: Fixture | undefined): void {
  const isItsGame = (['stage', 'group', 'section', 'round'] as const).every((key) => meeting?.[key] === fixture[key]);
  const hasNoSides = fixture.home === null && fixture.away === null && !fixture.partners && !fixture.stakes;
  demandOf(fixture, isItsGame && !meeting?.game && hasNoSides && isWhole(game.round, 1, LIMITS.squad), 'game');
  const positions = game.positions === 'decider' ? [] : [game.positions.home, game.positions.away];
  const arePicked = isMember(fixture.picks?.home) && isMember(fixture.picks?.away);
  demandOf(fixture, arePicked && positions.every((position) => isWhole(position, -1, LIMITS.squad - 1)), 'line-up');
}

function checkSides(fixture: Fixture, { format, groups, groupOf }: DrawnStage, earlier: Map<FixtureId, Fixture>): void {
  const { home, away, partners, section, group, stakes, tie } = fixture;
  const isPlayOff = section === 'play-off';
  // A play-off among the best thirds of several groups has the group -1.
  demandOf(fixture, isWhole(group, isPlayOff ? -1 : 0, groups - 1), 'group');
  const isHeld = (slot: Slot): boolean => {
    if (slot === null) return !isPlayOff;
    if (typeof slot === 'number') return group < 0 ? groupOf.has(slot) : groupOf.get(slot) === group;
    const source = earlier.get('winnerOf' in slot ? slot.winnerOf : slot.loserOf);
    return source?.stage === fixture.stage && source.stakes !== undefined && !source.sequel;
  };
  demandOf(fixture, isHeld(home) && isHeld(away) && (home !== away || home === null), 'sides');
  const areFour = partners && areDistinct([home, away, partners.home, partners.away]);
  const hasPartners = areFour && SIDES.every((side) => isHeld(partners[side]));
  demandOf(fixture, format.matchDay?.entrantsASide === 2 && !isPlayOff ? hasPartners : !partners, 'sides');
  const isOfItsFormat = format.hasTable ? !stakes && (isPlayOff || section === 'main') : stakes && !isPlayOff;
  demandOf(fixture, isOfItsFormat && isPlayOff === (tie !== undefined) && !fixture.picks, 'format');
  const mayHaveBye = format.roundByRound && home !== null;
  demandOf(fixture, !format.hasTable || (home !== null && away !== null) || mayHaveBye, 'sides');
  demandOf(fixture, !stakes || (isWhole(stakes.winner, 1) && isWhole(stakes.loser, 2, 2 * LIMITS.entrants)), 'format');
}

/** Each fixture by itself: its number, what it refers to, and the range of its values. */
export function checkFixtures({ id, setup, entrants, draws, fixtures, nextFixtureId }: Competition): void {
  const first = id * FIXTURE_IDS_PER_COMPETITION + 1;
  demand(isWhole(nextFixtureId, first, first + FIXTURE_IDS_PER_COMPETITION - 1), 'fixture-numbers');
  const stages = setup.stages.map((stage, index): DrawnStage | undefined => {
    const groups = draws[index]?.groups;
    // In format 2 an open evening could pair someone who was not in its draw.
    const playing = formatOf(stage).matchDay ? [entrants.flatMap((one) => (one.undrawn ? [] : one.id))] : groups;
    const groupOf = new Map(playing?.flatMap((members, group) => members.map((member) => [member, group])));
    return groups && { format: formatOf(stage), groups: groups.length, groupOf };
  });
  const earlier = new Map<FixtureId, Fixture>();
  let lastId = first - 1;
  for (const fixture of fixtures) {
    demand(isWhole(fixture.id, lastId + 1, nextFixtureId - 1), 'fixture-numbers');
    lastId = fixture.id;
    const stage = stages[fixture.stage];
    demandOf(fixture, stage, 'stage');
    demandOf(fixture, isWhole(fixture.round, 1, MOST_ROUNDS), 'round');
    if (fixture.game) checkGame(fixture, fixture.game, earlier.get(fixture.game.of));
    else checkSides(fixture, stage, earlier);
    checkAppointment(fixture);
    checkCall(fixture);
    if (isForTeams(setup) || fixture.stakes) earlier.set(fixture.id, fixture);
  }
}
