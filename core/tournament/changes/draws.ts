import { createRandom } from '../../random.ts';
import {
  type Competition,
  type EntrantId,
  type Fixture,
  reopened,
  type Slot,
  type TieMethod,
  withFixtures,
} from '../competition.ts';
import { drawFirstStage, drawStage, undrawStage, withDraw } from '../draw/draw-stage.ts';
import { FixtureList } from '../draw/fixture-list.ts';
import { withoutRoundsFrom } from '../draw/swiss-round.ts';
import type { DrawMethod } from '../format.ts';
import { isOpen } from '../state/fixture-state.ts';
import type { StageState } from '../state/stage-state.ts';
import { canRedraw, hasEnteredResult, openDraw, type State, stateOf } from '../state/state.ts';
import { sameEntrants, tieKey } from '../state/tie-settler.ts';
import { stageName } from '../views/labels.ts';
import { nameOf, type Sheet } from '../views/sheet.ts';
import { listed, say, TIEBREAK_NAMES } from '../wording.ts';
import { type Change, refusal, stageIn } from './change.ts';

function unplayedStage(state: State, index: number): StageState {
  const stage = stageIn(state, index);
  if (canRedraw(state, stage)) return stage;
  throw stage.draw
    ? refusal(
        'play-begun',
        'Play has begun, so this draw stands.',
        'Es wurde schon gespielt, daher bleibt diese Auslosung bestehen.',
      )
    : refusal('not-drawn', 'This stage is not drawn yet.', 'Diese Phase ist noch nicht ausgelost.');
}

function marked(fixture: Fixture, earlier: readonly Fixture[]): Fixture {
  const { rematch: _rematch, ...plain } = fixture;
  const sides = [fixture.home, fixture.away];
  const hasMet =
    fixture.away !== null && earlier.some(({ home, away }) => sides.includes(home) && sides.includes(away));
  return hasMet ? { ...plain, rematch: true } : plain;
}

export function swapEntrants(sheet: Sheet, index: number, [one, other]: readonly [EntrantId, EntrantId]): Change {
  const stage = unplayedStage(sheet.state, index);
  const open = new Set(openDraw(stage).map(({ fixture }) => fixture.id));
  const holds = (id: EntrantId): boolean =>
    openDraw(stage).some(({ fixture }) => fixture.home === id || fixture.away === id);
  if (!stage.draw || one === other || !holds(one) || !holds(other)) {
    throw refusal(
      'not-in-draw',
      'Choose two different entrants who are both in this draw.',
      'Wähle zwei verschiedene Teilnehmer, die beide in dieser Auslosung stehen.',
    );
  }
  const swap = <Held extends Slot>(slot: Held): Held | EntrantId =>
    slot === one ? other : slot === other ? one : slot;
  const earlier = stage.fixtures.map(({ fixture }) => fixture).filter(({ id }) => !open.has(id));
  const swapped = withFixtures(sheet.state.competition, (fixture) => {
    const isMoved =
      open.has(fixture.id) && (swap(fixture.home) !== fixture.home || swap(fixture.away) !== fixture.away);
    return isMoved
      ? marked({ ...reopened(fixture), home: swap(fixture.home), away: swap(fixture.away) }, earlier)
      : fixture;
  });
  const groups =
    stage.draw.groups.length > 1 ? stage.draw.groups.map((members) => members.map(swap)) : stage.draw.groups;
  const { en, de } = listed([nameOf(sheet, one), nameOf(sheet, other)]);
  return {
    competition: withDraw(swapped, index, { ...stage.draw, groups, adjusted: true }),
    text: say(`Swapped ${en} in the draw`, `${de} in der Auslosung getauscht`),
  };
}

/** Those who have left since give up their places, unless a stage with the same feeder has begun. */
function drawLaterStage(competition: Competition, index: number, seed: number): Competition {
  const { stages } = stateOf(competition);
  const from = stages[index]?.stage.feed?.from ?? 0;
  const siblings = stages.filter(({ stage }) => stage.feed?.from === from);
  const hasBegun = siblings.some(({ fixtures }) => fixtures.some(hasEnteredResult));
  const cleared = (hasBegun ? [index] : siblings.map((sibling) => sibling.index)).reduce(undrawStage, competition);
  const { onward, passedOver } = stageIn(stateOf(cleared), from);
  return drawStage(cleared, index, { seed, qualifiers: onward.get(index) ?? [], passedOver });
}

export function redraw({ state }: Sheet, index: number, method: DrawMethod | undefined, seed: number): Change {
  const { stage, lastRound, fixtures, draw } = unplayedStage(state, index);
  const { setup } = state.competition;
  if (stage.kind === 'swiss' && lastRound > 1 && draw) {
    if (fixtures.some((one) => one.fixture.round < lastRound && isOpen(one))) {
      throw refusal(
        'round-open',
        'An earlier round still lacks a result.',
        'In einer früheren Runde fehlt noch ein Ergebnis.',
      );
    }
    const competition = withDraw(withoutRoundsFrom(state.competition, index, lastRound), index, {
      ...draw,
      adjusted: false,
    });
    return { competition, text: say(`Drew round ${lastRound} again`, `Runde ${lastRound} neu ausgelost`) };
  }
  const stages = setup.stages.with(index, { ...stage, draw: method ?? stage.draw });
  const competition = { ...state.competition, setup: { ...setup, stages } };
  const { en, de } = stageName(stages, index);
  return {
    competition: index === 0 ? drawFirstStage(competition, seed) : drawLaterStage(competition, index, seed),
    text: say(`Drew “${en}” again with the draw number ${seed}`, `„${de}“ mit der Loszahl ${seed} neu ausgelost`),
  };
}

export function decideTie(sheet: Sheet, index: number, order: readonly EntrantId[], method: TieMethod): Change {
  const { competition } = sheet.state;
  const stage = stageIn(sheet.state, index);
  const tie = stage.ties.find(({ entrants }) => sameEntrants(entrants, order));
  if (!tie)
    throw refusal(
      'no-such-tie',
      'These entrants are not level at a place that has to be decided.',
      'Diese Teilnehmer liegen auf keinem Platz gleichauf, der entschieden werden muss.',
    );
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
  const names = entrants.map((id) => nameOf(sheet, id)).join(', ');
  const { en, de } = TIEBREAK_NAMES[method];
  return {
    competition: {
      ...list.addTo(competition),
      decisions: [...competition.decisions, { stage: index, method, entrants }],
    },
    text: say(`${en}: ${names}`, `${de}: ${names}`),
  };
}
