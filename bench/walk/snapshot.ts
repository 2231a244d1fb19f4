import { hasEntryList } from '../../core/club/competitions/setup.ts';
import type { EntryListView } from '../../core/club/competitions/views/entry-list.ts';
import type { CompetitionView, FixtureView } from '../../core/club/competitions/views/types.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';

/** All that an organiser can see of one competition. */
export interface Snapshot {
  readonly view: CompetitionView;
  readonly entries: EntryListView | null;
  /** Meetings of teams, and their games. */
  readonly fixtures: readonly FixtureView[];
  /** What is played at one table. */
  readonly matches: readonly FixtureView[];
}

export async function snapshotOf(call: ScriptCaller, id: number): Promise<Snapshot> {
  const { rounds } = await call('competitions.fixtures', { id });
  const fixtures = rounds.flatMap((round) => round.fixtures.flatMap((fixture) => [fixture, ...fixture.games]));
  const view = await call('competitions.get', { id });
  return {
    view,
    entries: hasEntryList(view.setup) ? await call('competitions.entries', { id }) : null,
    fixtures,
    matches: fixtures.filter(({ games }) => games.length === 0),
  };
}

export const atTables = ({ matches }: Snapshot): FixtureView[] => matches.filter(({ status }) => status === 'called');

export const peopleOn = ({ home, away, referee }: FixtureView): number[] =>
  [...home.players, ...away.players, referee].flatMap((player) => player?.id ?? []);
