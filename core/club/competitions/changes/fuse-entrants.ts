import type { Player } from '../../people/player.ts';
import { type Competition, type Fixture, withDraw } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import type { HistoryFact } from '../history.ts';
import { isForPairs, isImported } from '../setup.ts';
import type { Change } from './change.ts';

export const mergeFact = (kept: Player, merged: Player): HistoryFact => ({
  kind: 'merged',
  kept: kept.name,
  merged: merged.name,
});

/** Makes one entrant of two players in an imported league. Null if it was drawn, or if the two have a fixture together. */
export function fuseEntrants(competition: Competition, keep: Player, merge: Player): Change | null {
  const [kept, merged] = [keep, merge].map(
    (player) => competition.entrants.find(({ players }) => players[0] === player.id)?.id,
  );
  const [draw, ...later] = competition.draws;
  if (
    !isImported(competition.setup) ||
    isForPairs(competition.setup) ||
    !kept ||
    !merged ||
    !draw ||
    later.some(Boolean)
  )
    return null;
  const fuse = <Held extends Fixture['home']>(slot: Held): Held | EntrantId => (slot === merged ? kept : slot);
  const fixtures = competition.fixtures.map((fixture) => {
    if (fixture.home !== merged && fixture.away !== merged) return fixture;
    const result = fixture.result && {
      ...fixture.result,
      between: { home: fuse(fixture.result.between.home), away: fuse(fixture.result.between.away) },
    };
    return { ...fixture, home: fuse(fixture.home), away: fuse(fixture.away), result };
  });
  if (fixtures.some(({ home, away }) => home === away)) return null;
  const adjustments = competition.entrants.flatMap((one) => (fuse(one.id) === kept && one.adjustments) || []);
  const entrants = competition.entrants
    .filter(({ id }) => id !== merged)
    .map((one) => (one.id === kept && adjustments.length > 0 ? { ...one, adjustments } : one));
  return {
    competition: withDraw({ ...competition, entrants, fixtures }, 0, {
      ...draw,
      groups: [entrants.map(({ id }) => id)],
    }),
    fact: mergeFact(keep, merge),
    isSettled: true,
    isFinal: true,
  };
}
