import type { Competition } from '../../core/club/competitions/competition.ts';
import { tidyName } from '../../core/club/people/player.ts';

/** Earlier releases allowed marks that `tidyName` removes. A name made only of such marks is kept, so that it is not empty. */
const tidy = (text: string): string => tidyName(text) || text;

/** Tidies every typed text in a competition. A stage's name is already tidied by its schema. */
export function withTidyTexts(competition: Competition): Competition {
  const { setup, entrants, fixtures } = competition;
  const { name, roundDates } = setup;
  return {
    ...competition,
    setup: {
      ...setup,
      name: tidy(name),
      ...(roundDates && { roundDates: roundDates.map((one) => ({ ...one, venue: one.venue && tidy(one.venue) })) }),
    },
    entrants: entrants.map(({ club, adjustments, ...entrant }) => ({
      ...entrant,
      ...(entrant.kind === 'team'
        ? { teamName: tidy(entrant.teamName) }
        : entrant.formerName && { formerName: tidy(entrant.formerName) }),
      ...(club && { club: tidy(club) }),
      ...(adjustments && { adjustments: adjustments.map((one) => ({ ...one, reason: tidyName(one.reason) })) }),
    })),
    fixtures: fixtures.map((fixture) => (fixture.venue ? { ...fixture, venue: tidy(fixture.venue) } : fixture)),
  };
}
