import { FIXTURE_IDS_PER_COMPETITION } from '../../core/club/competitions/competition.ts';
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

export const playersIn = ({ home, away }: FixtureView): number[] =>
  [...home.players, ...away.players].map(({ id }) => id);

/** A fixture's number within its competition, which is the same in every club. */
export const numberOf = (fixtureId: number): number => fixtureId % FIXTURE_IDS_PER_COMPETITION;

export const isOpen = ({ status }: FixtureView): boolean => status === 'ready' || status === 'called';

/** One round robin in one group. */
export const isLeague = ({ view: { stages } }: Snapshot): boolean =>
  stages.length === 1 && stages.every(({ allMeet, groups }) => allMeet && groups.length === 1);

export const entryIds = ({ entries, view }: Snapshot): number[] => (entries?.rows ?? view.entrants).map(({ id }) => id);

/** Everyone who is entered, or has played or refereed. */
export const everyoneIn = ({ view, entries, matches }: Snapshot): number[] => [
  ...(entries?.rows ?? view.entrants).flatMap(({ players }) => players.flatMap((player) => player?.id ?? [])),
  ...matches.flatMap(peopleOn),
];

/** The players of a match, with their partners and team mates. */
export const everyoneOf = ({ view }: Snapshot, { home, away }: FixtureView): number[] =>
  view.entrants
    .filter(({ id }) => [home, away].some((side) => side.entrantId === id || side.partnerId === id))
    .flatMap(({ players }) => players.flatMap((player) => player?.id ?? []));

/** One of its sides has withdrawn, so it will not be played. */
export const hasLeaver = ({ entrants }: CompetitionView, { home, away }: FixtureView): boolean =>
  entrants.some(({ id, withdrawn }) => withdrawn && (home.entrantId === id || away.entrantId === id));

/** Of a stage that is drawn round by round, only the last round can be held. */
export function isHeld({ view, fixtures }: Snapshot, { stage, round }: FixtureView): boolean {
  const { held = false, roundByRound } = view.stages[stage] ?? {};
  return held && !(roundByRound && fixtures.some((other) => other.stage === stage && other.round > round));
}

/** A person's own entry, which is none of a pair or a team. */
export const entryOfPlayer = ({ entries, view }: Snapshot, player: number): number | undefined =>
  (entries?.rows ?? view.entrants).find(({ playerId }) => playerId === player)?.id;

/** By entry. */
export const paymentsShown = ({ entries }: Snapshot): Map<number, number> =>
  new Map(entries?.rows.flatMap(({ id, received }) => (received > 0 ? [[id, received]] : [])));
