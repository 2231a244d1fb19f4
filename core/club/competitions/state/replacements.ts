import type { EntrantId } from '../entrant.ts';
import { feedFrom } from '../formats/feeds.ts';
import { type FixtureState, hasEnteredResult, leadingTo } from './fixture-state.ts';
import type { StageState } from './stage-state.ts';
import type { State } from './state.ts';

interface Replacement {
  readonly leaver: EntrantId;
  readonly next: EntrantId;
}

const isIn = (id: EntrantId, { home, away }: FixtureState): boolean => home === id || away === id;

/** It is too late once the leaver has played in the stage, or a bracket has been played on from their walkover. */
function isPlaceOpen({ fixtures, format, playedOut }: StageState, leaver: EntrantId): boolean {
  const own = fixtures.filter((match) => isIn(leaver, match) && match.status !== 'bye');
  if (own.some(hasEnteredResult)) return false;
  if (format.hasTable) return !playedOut;
  const playedOn = leadingTo(fixtures, hasEnteredResult);
  return !own.some(({ fixture }) => playedOn.has(fixture.id));
}

/** For each qualifier who has left without playing in this stage, the best of their table who did not get through. */
export function replacementsIn({ stages, entrants }: State, stage: StageState): Replacement[] {
  const { feed } = stage.stage;
  if (feed?.take !== 'best' || !stage.draw) return [];
  const leavers = stage.draw.groups.flat().filter((id) => !stage.present.has(id) && isPlaceOpen(stage, id));
  const siblings = stages.filter((other) => feedFrom(other.stage, feed.from));
  const isTaken = (id: EntrantId): boolean =>
    siblings.some(
      ({ index, present, fixtures }) =>
        present.has(id) &&
        (index <= stage.index || fixtures.some((match) => isIn(id, match) && hasEnteredResult(match))),
    );
  return leavers.flatMap((leaver) => {
    const table = stages[feed.from]?.tables.find((rows) => rows.some(({ id }) => id === leaver)) ?? [];
    const free = table.filter(({ id }) => !entrants.get(id)?.withdrawn && !isTaken(id));
    return free.filter(({ rank }) => rank === free[0]?.rank).map(({ id }) => ({ leaver, next: id }));
  });
}
