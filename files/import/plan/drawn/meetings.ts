import { appointmentOf } from '../../../../core/club/competitions/calendar.ts';
import { type FixtureState, isEntrant } from '../../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../../core/club/competitions/views/competition-data.ts';
import { namesOnSide, viewFixture } from '../../../../core/club/competitions/views/fixture-view.ts';
import { type BySide, bySide } from '../../../../core/vocabulary.ts';
import { pairKey } from '../../read/pairs.ts';
import type { ReadFixture } from '../../read/read-fixture.ts';
import { effectOf } from '../match-fixtures.ts';
import { type Pairing, pairingOf, turned } from '../pairing.ts';

/** A row of the file. `sides` are equal to a fixture's when they name the same people, or the same team. */
export interface PaperRow extends ReadFixture {
  readonly key: string;
  readonly sides: BySide<string>;
}

/** A fixture whose two sides are known. */
export interface ListedPairing {
  readonly match: FixtureState;
  readonly sides: BySide<string>;
}

/** Equal for the same two sides, whichever is at home. */
export const bothOf = ({ sides }: PaperRow | ListedPairing): string => [sides.home, sides.away].sort().join('\t');

/** In the order of play. Between teams, both the meetings and their games are listed. */
export function meetingsIn(data: CompetitionData): ListedPairing[] {
  return data.state.fixtures
    .filter(({ home, away }) => isEntrant(home) && isEntrant(away))
    .toSorted((a, b) => a.fixture.stage - b.fixture.stage)
    .flatMap((match) => [match, ...match.games])
    .map((match) => ({
      match,
      sides: bySide((side) => {
        const { name, players } = namesOnSide(data, match, side);
        return players.length > 0 ? pairKey(players.map((player) => player.name)) : (name ?? '');
      }),
    }));
}

export const isTurned = (row: PaperRow, { sides }: ListedPairing): boolean => row.sides.home !== sides.home;

/** The fixture as it stands, with its sides named and ordered as in the row. */
export function storedAs(row: PaperRow, meeting: ListedPairing, data: CompetitionData): Pairing {
  const stored = pairingOf(viewFixture(data, meeting.match), data.state.competition.setup.rules);
  return { ...(isTurned(row, meeting) ? turned(stored) : stored), home: row.home, away: row.away };
}

/** A walkover counts as the competition's rules say, so of its goals only the winner is compared. */
export function hasResultOf(row: PaperRow, meeting: ListedPairing, data: CompetitionData): boolean {
  const stored = storedAs(row, meeting, data);
  if (!row.goals || !stored.goals) return false;
  const lead = ({ home, away }: BySide<number>): number => Math.sign(home - away);
  if (row.decidedBy === 'walkover') return stored.decidedBy === 'walkover' && lead(row.goals) === lead(stored.goals);
  return ['unchanged', 'moved'].includes(effectOf(row, stored));
}

/** The days that a fixture has been planned for or played on. */
export const daysOf = ({ match }: ListedPairing, { state }: CompetitionData): string[] =>
  [appointmentOf(state, match.fixture), match.fixture.playedOn].flatMap((one) => one?.date ?? []);
