import type { Command } from '../../../core/club/competitions/changes/command.ts';
import { awaitsDraw } from '../../../core/club/competitions/entry-list.ts';
import { eveningOf } from '../../../core/club/competitions/evening/evening.ts';
import { entrantsOn } from '../../../core/club/competitions/state/fixture-state.ts';
import { isOnHold, type State } from '../../../core/club/competitions/state/state.ts';

/** An open evening is closed once everyone has had about this many matches. */
const MATCHES_EACH = 4;

/** What the organiser would have to do before a competition can go on, on that day. */
export function choresIn(state: State, today: string): Command[] {
  const { competition, stages, matches } = state;
  if (competition.setup.date > today) return [];
  if (awaitsDraw(competition))
    return [
      { kind: 'entries.mark', entrantIds: competition.entrants.map(({ id }) => id), present: true },
      { kind: 'competitions.draw' },
    ];
  const away = matches.flatMap((match) => match.fixture.awaited?.flatMap((side) => entrantsOn(match, side)) ?? []);
  const back: Command[] = away.length > 0 ? [{ kind: 'entries.mark', entrantIds: away, present: true }] : [];
  return back.concat(
    stages.flatMap((stage): Command[] => {
      const { index, draw, ties, format, fixtures } = stage;
      if (isOnHold(state, stage)) return [{ kind: 'draws.release', stage: index }];
      if (format.matchDay && !eveningOf(draw).closed && 2 * fixtures.length >= MATCHES_EACH * state.entrants.size)
        return [{ kind: 'evening.close', closed: true }];
      return ties
        .filter(({ required }) => required)
        .map(({ entrants }) => ({ kind: 'ties.decide', stage: index, entrantIds: [...entrants], method: 'lots' }));
    }),
  );
}
