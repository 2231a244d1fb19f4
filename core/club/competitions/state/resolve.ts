import { type BySide, bySide, leaderOf, otherSide } from '../../../vocabulary.ts';
import { type Fixture, type FixtureId, isPlayed, type Slot } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import { winnerOf } from '../score.ts';
import {
  type FixtureOutcome,
  type FixtureState,
  type Holder,
  isEntrant,
  isOpen,
  winningSide,
} from './fixture-state.ts';
import { type Reseeded, reseeded } from './reseeding.ts';
import { playSeries, type SeriesTerms } from './series.ts';

/** Works out who holds each side of each fixture, and how it ended. */

/** What a knockout's options mean for its fixtures. */
export interface KnockoutTerms {
  seriesOf(fixture: Fixture): SeriesTerms;
  readonly reseeds: boolean;
}

interface StageTerms {
  readonly knockout?: KnockoutTerms;
  readonly qualifiers?: readonly { readonly entrant: EntrantId }[];
}

const NIL: BySide<number> = { home: 0, away: 0 };
const NO_GAMES: readonly FixtureState[] = [];
const GAME_POINTS: Readonly<Record<FixtureOutcome, BySide<number>>> = {
  home: { home: 2, away: 0 },
  draw: { home: 1, away: 1 },
  away: { home: 0, away: 2 },
  nobody: NIL,
};

function unplayed(
  fixture: Fixture,
  home: Holder,
  away: Holder,
  status: FixtureState['status'],
  outcome: FixtureOutcome | null = null,
): FixtureState {
  return {
    fixture,
    home,
    away,
    status,
    outcome,
    result: null,
    goals: NIL,
    fouls: NIL,
    gamePoints: null,
    games: NO_GAMES,
  };
}

function resolveMatch(fixture: Fixture, home: Holder, away: Holder, walkoverGoals: number): FixtureState {
  const { result } = fixture;
  if (result?.between.home !== home || result.between.away !== away) return unplayed(fixture, home, away, 'ready');
  if (isPlayed(result)) {
    const { score, fouls } = result;
    return { ...unplayed(fixture, home, away, 'played', winnerOf(score) ?? 'draw'), result, goals: score.goals, fouls };
  }
  const outcome = result.absent === 'both' ? 'nobody' : otherSide(result.absent);
  const goals = result.goals ?? (outcome === 'nobody' ? NIL : { ...NIL, [outcome]: walkoverGoals });
  return { ...unplayed(fixture, home, away, 'walkover', outcome), result, goals };
}

const total = (pairs: readonly BySide<number>[]): BySide<number> =>
  pairs.reduce((sum, { home, away }) => ({ home: sum.home + home, away: sum.away + away }), NIL);

/** Game points decide a meeting of teams; in a knockout goals come next, and then one deciding game. */
function resolveTeams(
  fixture: Fixture,
  home: Holder,
  away: Holder,
  planned: readonly Fixture[],
  walkoverGoals: number,
): FixtureState {
  const decider = planned.find(({ game }) => game?.positions === 'decider');
  const games = planned.filter((game) => game !== decider).map((game) => resolveMatch(game, home, away, walkoverGoals));
  const meeting = {
    ...unplayed(fixture, home, away, 'ready'),
    goals: total(games.map(({ goals }) => goals)),
    fouls: total(games.map(({ fouls }) => fouls)),
    gamePoints: total(games.map(({ outcome }) => GAME_POINTS[outcome ?? 'nobody'])),
    games,
  };
  if (games.some(isOpen)) return meeting;
  const status = games.some((game) => game.status === 'played') ? 'played' : 'walkover';
  if (games.every(({ outcome }) => outcome === 'nobody')) return { ...meeting, status, outcome: 'nobody' };
  const leader = leaderOf(meeting.gamePoints) ?? (decider ? leaderOf(meeting.goals) : null);
  if (leader || !decider) return { ...meeting, status, outcome: leader ?? 'draw' };
  const last = resolveMatch(decider, home, away, walkoverGoals);
  return { ...meeting, games: [...games, last], status: last.outcome ? status : 'ready', outcome: last.outcome };
}

function resolveUnopposed(fixture: Fixture, home: Holder, away: Holder): FixtureState {
  const status = home === 'bye' || away === 'bye' || !(isEntrant(home) || isEntrant(away)) ? 'bye' : 'walkover';
  const isThere = (holder: Holder): boolean => holder !== 'bye' && holder !== 'out';
  return unplayed(fixture, home, away, status, isThere(home) ? 'home' : isThere(away) ? 'away' : 'nobody');
}

function holderFrom(source: FixtureState | undefined, takes: 'winner' | 'loser'): Holder {
  if (!source?.outcome) return 'unknown';
  const winner = winningSide(source);
  if (winner) return source[takes === 'winner' ? winner : otherSide(winner)];
  return source.home === 'bye' && source.away === 'bye' ? 'bye' : 'out';
}

/** The rounds that are seeded afresh, each under the id of its first fixture. A final needs no seeding. */
function roundsToReseed(fixtures: readonly Fixture[], stages: readonly StageTerms[]): Map<FixtureId, Fixture[]> {
  if (!stages.some(({ knockout }) => knockout?.reseeds)) return new Map();
  const later = fixtures.filter(
    ({ stage, section, round, game, sequel }) =>
      stages[stage]?.knockout?.reseeds && section === 'main' && round > 1 && !game && !sequel,
  );
  const rounds = [...Map.groupBy(later, ({ stage, round }) => `${stage} ${round}`).values()];
  return new Map(rounds.filter(({ length }) => length > 1).map((round) => [round[0]?.id ?? 0, round]));
}

/** The games of teams are not listed by themselves, but under their meeting. The matches of a series follow its first. */
export function resolveFixtures(
  fixtures: readonly Fixture[],
  walkoverGoals: number,
  stages: readonly StageTerms[],
): FixtureState[] {
  const later = Map.groupBy(
    fixtures.filter(({ game, sequel }) => game ?? sequel),
    ({ game, sequel }) => (game ?? sequel)?.of,
  );
  const [rounds, seated] = [roundsToReseed(fixtures, stages), new Map<FixtureId, Reseeded>()];
  const decided = new Map<FixtureId, FixtureState>();
  const holder = (slot: Slot): Holder => {
    if (slot === null) return 'bye';
    if (isEntrant(slot)) return slot;
    return 'winnerOf' in slot
      ? holderFrom(decided.get(slot.winnerOf), 'winner')
      : holderFrom(decided.get(slot.loserOf), 'loser');
  };
  const resolve = (fixture: Fixture, home: Holder, away: Holder, previous?: FixtureState): FixtureState => {
    const isMoot = previous?.status !== 'played' || previous.outcome !== 'away' || previous.series?.decides === false;
    if (fixture.section === 'second-final' && isMoot) return unplayed(fixture, home, away, 'unneeded');
    if (isEntrant(home) && isEntrant(away)) {
      const planned = later.get(fixture.id);
      return planned?.[0]?.game
        ? resolveTeams(fixture, home, away, planned, walkoverGoals)
        : resolveMatch(fixture, home, away, walkoverGoals);
    }
    const isWaiting = [home, away].every((side) => side === 'unknown' || isEntrant(side));
    return isWaiting ? unplayed(fixture, home, away, 'waiting') : resolveUnopposed(fixture, home, away);
  };
  const states: FixtureState[] = [];
  for (const fixture of fixtures) {
    if (fixture.game || fixture.sequel) continue;
    const { knockout, qualifiers = [] } = stages[fixture.stage] ?? {};
    if (!knockout) {
      states.push(resolve(fixture, holder(fixture.home), holder(fixture.away)));
      continue;
    }
    for (const [id, sides] of reseeded(rounds.get(fixture.id) ?? [], holder, qualifiers)) seated.set(id, sides);
    const { home, away, ...ranked } = seated.get(fixture.id) ?? bySide((side) => holder(fixture[side]));
    const previous = states.at(-1);
    const sequels = later.get(fixture.id)?.filter(({ sequel }) => sequel) ?? [];
    const matches = playSeries(fixture, sequels, knockout.seriesOf(fixture), (match) => ({
      ...resolve(match, home, away, previous),
      ...ranked,
    }));
    const last = matches.at(-1);
    if (last && last.series?.decides !== false) decided.set(fixture.id, last);
    states.push(...matches);
  }
  return states;
}
