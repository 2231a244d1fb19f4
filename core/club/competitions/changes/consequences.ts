import { dequal } from 'dequal';
import type { Competition, Draw, FixtureId } from '../competition.ts';
import { type Fixture, isPlayed } from '../competition.ts';
import { type FixtureState, hasEnteredResult, isAtTable } from '../state/fixture-state.ts';
import { playersIn } from '../state/players.ts';
import type { State } from '../state/state.ts';
import type { CompetitionData } from '../views/competition-data.ts';
import { viewFixture } from '../views/fixture-view.ts';
import { stageName } from '../views/labels.ts';
import { patchBetween } from './patch.ts';
import { type ConsequenceView, consequenceKey } from './question.ts';

/**
 * Something that a change would do beyond what was asked, and that the organiser must agree to first:
 * discard a `result`, take a match off its `table`, change a called `pairing`, or drop a `draw` made by hand.
 */
export type Consequence =
  | { readonly kind: 'result' | 'table'; readonly match: FixtureState }
  | { readonly kind: 'pairing'; readonly match: FixtureState; readonly becomes: FixtureState }
  | { readonly kind: 'draw'; readonly stage: number };

const byId = (matches: readonly FixtureState[]): Map<FixtureId, FixtureState> =>
  new Map(matches.map((match) => [match.fixture.id, match]));

function lostResults(before: State, after: State): Consequence[] {
  const { fixtures: changed } = patchBetween(after.competition, before.competition);
  const current = new Map(patchBetween(before.competition, after.competition).fixtures.map((one) => [one.id, one]));
  // A hand-over may number the fixtures anew, so a played result is known by its match.
  const kept = new Set([...current.values()].flatMap(({ result }) => (isPlayed(result) ? result.matchId : [])));
  const isLost = ({ id, result }: Fixture): boolean =>
    isPlayed(result)
      ? !kept.has(result.matchId)
      : !!result && !dequal(result, { ...current.get(id)?.result, at: result.at });
  const lost = new Set(changed.filter(isLost));
  return before.matches
    .filter((match) => lost.has(match.fixture) && hasEnteredResult(match))
    .map((match) => ({ kind: 'result', match }));
}

function disturbedTables(before: State, after: State): Consequence[] {
  const running = before.matches.filter(isAtTable);
  const ids = new Set(running.map(({ fixture }) => fixture.id));
  const now = byId(after.matches.filter(({ fixture, status }) => ids.has(fixture.id) && status === 'ready'));
  return running.flatMap((match): Consequence | [] => {
    const becomes = now.get(match.fixture.id);
    if (becomes && !dequal(playersIn(before, match), playersIn(after, becomes)))
      return { kind: 'pairing', match, becomes };
    return becomes?.fixture.call?.table === match.fixture.call?.table ? [] : { kind: 'table', match };
  });
}

/** Whether the organiser has swapped entrants or chosen a new draw number, so that drawing again would not repeat this draw. */
export const isHandMade = ({ setup }: Competition, draw: Draw): boolean => draw.adjusted || draw.seed !== setup.seed;

function droppedDraws({ competition }: State, after: State): Consequence[] {
  return competition.draws.flatMap((draw, stage): Consequence | [] => {
    const now = after.competition.draws[stage];
    return draw && (now ? draw.adjusted && !now.adjusted : isHandMade(competition, draw))
      ? { kind: 'draw', stage }
      : [];
  });
}

/** The one comparison of a competition before and after a change. */
export const consequencesOf = (before: State, after: State): Consequence[] =>
  [lostResults, disturbedTables, droppedDraws].flatMap((compare) => compare(before, after));

export const keyOf = (one: Consequence): string =>
  consequenceKey(one.kind, one.kind === 'draw' ? one.stage : one.match.fixture.id);

export function viewConsequence(before: CompetitionData, after: CompetitionData, one: Consequence): ConsequenceView {
  const key = keyOf(one);
  if (one.kind === 'draw')
    return { key, kind: 'draw', stageName: stageName(before.state.competition.setup.stages, one.stage) };
  const becomes = one.kind === 'pairing' ? viewFixture(after, one.becomes) : null;
  return { key, kind: one.kind, fixture: viewFixture(before, one.match), becomes };
}
