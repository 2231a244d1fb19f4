import { createRandom } from '../../../random.ts';
import { refusal } from '../../../refusal.ts';
import {
  type Competition,
  type Fixture,
  reopened,
  type Slot,
  type TieMethod,
  withDraw,
  withFixtures,
} from '../competition.ts';
import { withCurrentClubs } from '../draw/clubs.ts';
import { drawFirstStage, drawStage, undrawStage, withHold, withoutRoundsFrom } from '../draw/draw-stage.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import type { EntrantId } from '../entrant.ts';
import { feedFrom, hasSeveralFeeds } from '../formats/feeds.ts';
import { checkPlayOff } from '../limits.ts';
import type { DrawMethod } from '../stage.ts';
import { hasEnteredResult, isOpen } from '../state/fixture-state.ts';
import { intakeOf } from '../state/intake.ts';
import { replacementsIn } from '../state/replacements.ts';
import type { StageState } from '../state/stage-state.ts';
import { canRedraw, isOnHold, openDraw, type State, stateOf } from '../state/state.ts';
import { sameEntrants, tieKey } from '../state/tie-settler.ts';
import { type CompetitionData, named } from '../views/competition-data.ts';
import { type Change, stageIn } from './change.ts';

function unplayedStage(state: State, index: number): StageState {
  const stage = stageIn(state, index);
  if (canRedraw(state, stage)) return stage;
  throw stage.draw ? refusal('play-begun/stage') : refusal('not-drawn');
}

function withRematchMark(fixture: Fixture, earlier: readonly Fixture[]): Fixture {
  const { rematch: _rematch, ...plain } = fixture;
  const sides = [fixture.home, fixture.away];
  const hasMet =
    fixture.away !== null && earlier.some(({ home, away }) => sides.includes(home) && sides.includes(away));
  return hasMet ? { ...plain, rematch: true } : plain;
}

const swapping =
  (one: EntrantId, other: EntrantId) =>
  <Held extends Slot>(slot: Held): Held | EntrantId =>
    slot === one ? other : slot === other ? one : slot;

export function swapEntrants(
  data: CompetitionData,
  index: number,
  [one, other]: readonly [EntrantId, EntrantId],
): Change {
  const stage = unplayedStage(data.state, index);
  const open = new Set(openDraw(stage).map(({ fixture }) => fixture.id));
  const holds = (id: EntrantId): boolean =>
    openDraw(stage).some(({ fixture }) => fixture.home === id || fixture.away === id);
  if (!stage.draw || one === other || !holds(one) || !holds(other)) {
    throw refusal('not-in-draw');
  }
  const swap = swapping(one, other);
  const earlier = stage.fixtures.map(({ fixture }) => fixture).filter(({ id }) => !open.has(id));
  const swapped = withFixtures(data.state.competition, (fixture) => {
    const isMoved =
      open.has(fixture.id) && (swap(fixture.home) !== fixture.home || swap(fixture.away) !== fixture.away);
    return isMoved
      ? withRematchMark({ ...reopened(fixture), home: swap(fixture.home), away: swap(fixture.away) }, earlier)
      : fixture;
  });
  const groups =
    stage.draw.groups.length > 1 ? stage.draw.groups.map((members) => members.map(swap)) : stage.draw.groups;
  return {
    competition: withDraw(swapped, index, { ...stage.draw, groups, adjusted: true }),
    fact: { kind: 'swapped', names: [named(data, one), named(data, other)] },
  };
}

/** The next in the leaver's table takes the leaver's place in the draw. If the next was in a side event, the leaver goes there. */
export function moveUp(data: CompetitionData, index: number, leaver: EntrantId, next: EntrantId): Change {
  const { state } = data;
  const stage = stageIn(state, index);
  if (!replacementsIn(state, stage).some((offer) => offer.leaver === leaver && offer.next === next))
    throw refusal('cannot-move-up');
  const swap = swapping(leaver, next);
  const isSibling = (at: number): boolean => !!feedFrom(state.stages[at]?.stage, stage.stage.feed?.from);
  const draws = state.competition.draws.map((draw, at) =>
    draw && isSibling(at) && draw.groups.flat().some((id) => swap(id) !== id)
      ? { ...draw, groups: draw.groups.map((members) => members.map(swap)), adjusted: true }
      : draw,
  );
  const competition = withFixtures({ ...state.competition, draws }, (fixture) => {
    const [home, away] = [swap(fixture.home), swap(fixture.away)];
    return isSibling(fixture.stage) && (home !== fixture.home || away !== fixture.away)
      ? { ...fixture, home, away }
      : fixture;
  });
  return { competition, fact: { kind: 'moved-up', names: [named(data, next)] } };
}

/** Qualifiers who have left are replaced, unless play has begun in another stage that draws on the same table. */
function drawLaterStage(competition: Competition, index: number, seed: number): Competition {
  const { stage: own } = stageIn(stateOf(competition), index);
  const siblings = stateOf(competition).stages.filter(
    ({ stage }) => stage.feed?.from === own.feed?.from && !hasSeveralFeeds(stage),
  );
  const isAlone = hasSeveralFeeds(own) || siblings.some(({ fixtures }) => fixtures.some(hasEnteredResult));
  const cleared = stateOf(
    (isAlone ? [index] : siblings.map((sibling) => sibling.index)).reduce(undrawStage, competition),
  );
  const { qualifiers, passedOver } = intakeOf(cleared, stageIn(cleared, index));
  return drawStage(cleared.competition, index, { seed, qualifiers, passedOver });
}

export function releaseDraw({ state }: CompetitionData, index: number): Change {
  if (!isOnHold(state, stageIn(state, index))) throw refusal('not-held');
  return {
    competition: withHold(state.competition, index, false),
    fact: { kind: 'released', stages: [...state.competition.setup.stages], index },
  };
}

export function redraw(
  { state, playersById }: CompetitionData,
  index: number,
  method: DrawMethod | undefined,
  seed: number,
): Change {
  const { stage, format, lastRound, fixtures, draw } = unplayedStage(state, index);
  const { setup } = state.competition;
  if (format.roundByRound && lastRound > 1 && draw) {
    if (fixtures.some((one) => one.fixture.round < lastRound && isOpen(one))) {
      throw refusal('round-open');
    }
    const cleared = withoutRoundsFrom(state.competition, index, lastRound);
    return {
      competition: withDraw(cleared, index, { ...draw, adjusted: false }),
      fact: { kind: 'round-redrawn', round: lastRound },
    };
  }
  const stages = setup.stages.with(index, { ...stage, draw: method ?? stage.draw });
  const competition = withCurrentClubs({ ...state.competition, setup: { ...setup, stages } }, playersById);

  return {
    competition: index === 0 ? drawFirstStage(competition, seed) : drawLaterStage(competition, index, seed),
    fact: { kind: 'stage-redrawn', stages, index, seed },
  };
}

export function decideTie(
  data: CompetitionData,
  index: number,
  order: readonly EntrantId[],
  method: TieMethod,
): Change {
  const { competition } = data.state;
  const stage = stageIn(data.state, index);
  const tie = stage.ties.find(({ entrants }) => sameEntrants(entrants, order));
  if (!tie) throw refusal('no-such-tie');
  if (method === 'play-off') checkPlayOff(data.state.matches.length, order.length);
  const tied = order.toSorted((a, b) => a - b);
  const entrants = method === 'lots' ? createRandom(competition.setup.seed, index, ...tied).shuffled(tied) : order;
  const list = FixtureList.after(competition);
  if (method === 'play-off') {
    const attempt = competition.decisions.filter(
      (one) => one.stage === index && sameEntrants(one.entrants, tied),
    ).length;
    const playOff = {
      stage: index,
      group: tie.group ?? -1,
      section: 'play-off',
      round: stage.lastRound + 1,
      tie: tieKey(tied, attempt),
    } as const;
    for (const [at, home] of tied.entries())
      for (const away of tied.slice(at + 1)) list.add({ ...playOff, home, away });
  }
  return {
    competition: {
      ...list.addTo(competition),
      decisions: [...competition.decisions, { stage: index, method, entrants }],
    },
    fact: { kind: 'tie-decided', method, names: entrants.map((id) => named(data, id)) },
  };
}
