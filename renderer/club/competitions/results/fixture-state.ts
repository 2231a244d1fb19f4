import type { FixtureView } from '../../../../core/club/competitions/views/types.ts';

export const isOpen = ({ status }: FixtureView): boolean => status === 'ready' || status === 'called';

export const isSettled = ({ status }: FixtureView): boolean => status === 'played' || status === 'walkover';

export const isTeamMeeting = ({ games }: FixtureView): boolean => games.length > 0;

export const playRoute = ({ id }: FixtureView): string => `/play/fixture/${id}`;

/** The matches between two computers that could be resolved now, a meeting's games included. */
export function computerMatches(fixtures: readonly FixtureView[]): FixtureView[] {
  return fixtures
    .flatMap((fixture) => [fixture, ...fixture.games])
    .filter(
      (fixture) =>
        isOpen(fixture) &&
        fixture.home.players.length === 1 &&
        fixture.home.players[0]?.computer &&
        fixture.away.players[0]?.computer,
    );
}
