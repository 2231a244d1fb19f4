import type { Competition, EntrantId } from '../competition.ts';
import type { StageState } from '../state/stage-state.ts';
import { FixtureList } from './fixture-list.ts';
import { pairSwiss, type SwissRound } from './swiss-pairing.ts';

/** The next round as it would be drawn from the table. */
export function nextSwissRound(competition: Competition, state: StageState): SwissRound {
  const gone = new Set(competition.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id));
  const table = (state.tables[0] ?? [])
    .filter(({ id }) => !gone.has(id))
    .map(({ id, points }) => ({ id, points, opponents: new Set<EntrantId>(), byes: 0, homeLead: 0 }));
  const byId = new Map(table.map((player) => [player.id, player]));
  for (const { fixture } of state.fixtures) {
    const [home, away] = [fixture.home, fixture.away].map((slot) =>
      typeof slot === 'number' ? byId.get(slot) : undefined,
    );
    if (home && fixture.away === null && !fixture.waiting) home.byes++;
    if (typeof fixture.home !== 'number' || typeof fixture.away !== 'number') continue;
    home?.opponents.add(fixture.away);
    away?.opponents.add(fixture.home);
    if (home) home.homeLead++;
    if (away) away.homeLead--;
  }
  return pairSwiss(table);
}

export function drawSwissRound(competition: Competition, state: StageState): Competition {
  const { pairs, bye } = nextSwissRound(competition, state);
  const round = { stage: state.index, group: 0, section: 'main', round: state.lastRound + 1 } as const;
  const list = FixtureList.after(competition);
  for (const [home, away] of pairs) {
    list.add({ ...round, home: home.id, away: away.id, ...(home.opponents.has(away.id) && { rematch: true }) });
  }
  if (bye) list.add({ ...round, home: bye.id, away: null });
  return list.addTo(competition);
}

export const withoutRoundsFrom = (competition: Competition, index: number, first: number): Competition => ({
  ...competition,
  fixtures: competition.fixtures.filter(({ stage, round }) => stage !== index || round < first),
});
