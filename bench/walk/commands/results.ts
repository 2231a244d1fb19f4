import { ABSENCES } from '../../../core/club/competitions/competition.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import type { Random } from '../../../core/random.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { happens, oneOf, pick } from '../chance.ts';

import { withBack, withoutResults } from '../model/events.ts';
import { resultFor, someFoul, someScore, withTyped } from '../results.ts';
import { atTables, everyoneOf, isOpen, numberOf, type Snapshot } from '../snapshot.ts';
import type { Choosers } from './order.ts';

/** One that is at a table, or else mostly the first that is ready. */
export function nextMatch(random: Random, seen: Snapshot): FixtureView | undefined {
  const ready = seen.matches.filter(isOpen);
  return pick(random, atTables(seen)) ?? (happens(random, 0.6) ? ready[0] : pick(random, ready));
}

/** A fixture with those of its games that have not been played. */
const withOpenGames = ({ id, games }: FixtureView): number[] => [
  id,
  ...games.flatMap((game) => (game.matchId === null ? game.id : [])),
];

export const resultCommands = {
  'results.enter': {
    weight: 400,
    choose(life, seen) {
      const { random } = life;
      const played = seen.matches.filter(({ matchId }) => matchId !== null);
      const match = happens(random, 0.1) ? pick(random, played) : nextMatch(random, seen);
      if (!match) return undefined;
      const score =
        match.score && happens(random, 0.3)
          ? { ...match.score, fouls: [someFoul(random), someFoul(random)] }
          : someScore(random, match.needsWinner, match.start);
      return {
        fields: { fixtureId: match.id, ...score },
        aimedAt: [match.id],
        note(facts, { before }) {
          const { date } = before.matches.find(({ id }) => id === match.id) ?? match;
          return withTyped(facts, match.id, resultFor(life, before, { ...match, date }, score));
        },
      };
    },
  },
  'results.walkover': {
    weight: 20,
    choose({ random }, seen) {
      const fixture = happens(random, 0.5) ? nextMatch(random, seen) : pick(random, seen.fixtures);
      if (!fixture) return undefined;
      const absent = oneOf(random, ABSENCES);
      const missing = SIDES.filter((side) => absent === side || absent === 'both');
      return {
        fields: { fixtureId: fixture.id, absent },
        aimedAt: withOpenGames(fixture),
        note(facts, { before }) {
          const isDue =
            before.view.setup.hall.tables.length > 0 &&
            before.matches.some((match) => match.id === fixture.id && isOpen(match));
          const away = new Map([...facts.away].filter(([, missed]) => missed !== fixture.id));
          for (const { id } of missing.flatMap((side) => (isDue ? fixture[side].players : [])))
            away.set(id, fixture.id);
          return withoutResults({ ...facts, away }, [numberOf(fixture.id)]);
        },
      };
    },
  },
  'results.clear': {
    weight: 12,
    choose({ random }, { fixtures }) {
      const fixture = pick(random, happens(random, 0.8) ? fixtures.filter(({ entered }) => entered) : fixtures);
      return (
        fixture && {
          fields: { fixtureId: fixture.id },
          aimedAt: withOpenGames(fixture),
          note: (facts) => withoutResults(facts, [numberOf(fixture.id)]),
        }
      );
    },
  },
  'fixtures.delete': {
    weight: 6,
    choose({ random }, { view, fixtures }) {
      const fixture = view.imported || happens(random, 0.05) ? pick(random, fixtures) : undefined;
      return (
        fixture && {
          fields: { fixtureId: fixture.id },
          note: (facts) => withoutResults(facts, [numberOf(fixture.id)]),
        }
      );
    },
  },
  'matchDay.call': {
    weight: 12,
    choose({ random }, seen) {
      const { view, matches } = seen;
      const match = pick(random, happens(random, 0.8) ? matches.filter(isOpen) : matches);
      if (view.setup.hall.tables.length === 0) return undefined;
      if (!match || happens(random, 0.3)) return { fields: {} };
      return {
        fields: { fixtureId: match.id },
        aimedAt: [match.id],
        note: (facts) => withBack(facts, everyoneOf(seen, match)),
      };
    },
  },
  'matchDay.postpone': {
    weight: 8,
    choose({ random }, seen) {
      const match = pick(random, atTables(seen));
      return match && { fields: { fixtureId: match.id }, aimedAt: [match.id] };
    },
  },
  'evening.sitOut': {
    weight: 30,
    choose({ random }, { view }) {
      const entrant = view.stages[0]?.evening && pick(random, view.entrants);
      return entrant ? { fields: { entrantId: entrant.id, sitsOut: happens(random, 0.5) } } : undefined;
    },
  },
  'evening.close': {
    weight: 25,
    choose: ({ random }, { view }) =>
      view.stages[0]?.evening && (view.played > 5 || happens(random, 0.2))
        ? { fields: { closed: happens(random, 0.85) } }
        : undefined,
  },
} satisfies Partial<Choosers>;
