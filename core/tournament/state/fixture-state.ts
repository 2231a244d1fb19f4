import { type BySide, leaderOf, otherSide, type Side } from '../../vocabulary.ts';
import { type EntrantId, type Fixture, type FixtureId, isPlayed, type Result, type Slot } from '../competition.ts';
import { winnerOf } from '../score.ts';

/** Who holds a side: `bye` was never anyone, and `out` follows a match that neither side came to. */
export type Seat = EntrantId | 'unknown' | 'bye' | 'out';
export type Outcome = Side | 'draw' | 'nobody';

/** A fixture with its sides and its outcome worked out. */
export interface FixtureState extends Readonly<BySide<Seat>> {
  readonly fixture: Fixture;
  /** `unneeded` is a second final or a deciding game that is not called for, or not yet. */
  readonly status: 'waiting' | 'ready' | 'played' | 'walkover' | 'bye' | 'unneeded';
  readonly outcome: Outcome | null;
  /** The stored result, if it is between these two. */
  readonly result: Result | null;
  /** As they count in a table, so a walkover has some. */
  readonly goals: BySide<number>;
  readonly fouls: BySide<number>;
  readonly gamePoints: BySide<number> | null;
  readonly games: readonly FixtureState[];
}

const NIL: BySide<number> = { home: 0, away: 0 };
const NO_GAMES: readonly FixtureState[] = [];
const GAME_POINTS: Readonly<Record<Outcome, BySide<number>>> = {
  home: { home: 2, away: 0 },
  draw: { home: 1, away: 1 },
  away: { home: 0, away: 2 },
  nobody: NIL,
};

export const isEntrant = (seat: Seat | Slot): seat is EntrantId => typeof seat === 'number';
export const isOpen = ({ status }: FixtureState): boolean => status === 'ready' || status === 'waiting';
export const winningSide = ({ outcome }: FixtureState): Side | null =>
  outcome === 'home' || outcome === 'away' ? outcome : null;

function unplayed(
  fixture: Fixture,
  home: Seat,
  away: Seat,
  status: FixtureState['status'],
  outcome: Outcome | null = null,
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

function resolveMatch(fixture: Fixture, home: Seat, away: Seat, walkoverGoals: number): FixtureState {
  const { result } = fixture;
  if (result?.between.home !== home || result.between.away !== away) return unplayed(fixture, home, away, 'ready');
  if (isPlayed(result)) {
    const { score, fouls } = result;
    const outcome = winnerOf(score) ?? 'draw';
    return {
      fixture,
      home,
      away,
      status: 'played',
      outcome,
      result,
      goals: score.goals,
      fouls,
      gamePoints: null,
      games: NO_GAMES,
    };
  }
  const outcome = result.absent === 'both' ? 'nobody' : otherSide(result.absent);
  const goals = outcome === 'nobody' ? NIL : { ...NIL, [outcome]: walkoverGoals };
  return { ...unplayed(fixture, home, away, 'walkover', outcome), result, goals };
}

const total = (pairs: readonly BySide<number>[]): BySide<number> =>
  pairs.reduce((sum, { home, away }) => ({ home: sum.home + home, away: sum.away + away }), NIL);

/** Game points decide a meeting of teams; in a knockout goals come next, and then one deciding game. */
function resolveTeams(
  fixture: Fixture,
  home: Seat,
  away: Seat,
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

function resolveUnopposed(fixture: Fixture, home: Seat, away: Seat): FixtureState {
  const status = home === 'bye' || away === 'bye' || !(isEntrant(home) || isEntrant(away)) ? 'bye' : 'walkover';
  const isThere = (seat: Seat): boolean => seat !== 'bye' && seat !== 'out';
  return unplayed(fixture, home, away, status, isThere(home) ? 'home' : isThere(away) ? 'away' : 'nobody');
}

function seatFrom(source: FixtureState | undefined, takes: 'winner' | 'loser'): Seat {
  if (!source?.outcome) return 'unknown';
  const winner = winningSide(source);
  if (winner) return source[takes === 'winner' ? winner : otherSide(winner)];
  return source.home === 'bye' && source.away === 'bye' ? 'bye' : 'out';
}

/** Every fixture but the games of teams, which hang on their meeting. */
export function resolveFixtures(fixtures: readonly Fixture[], walkoverGoals: number): FixtureState[] {
  const games = Map.groupBy(
    fixtures.filter(({ game }) => game),
    ({ game }) => game?.of,
  );
  const knockout = new Map<FixtureId, FixtureState>();
  const seat = (slot: Slot): Seat => {
    if (slot === null) return 'bye';
    if (isEntrant(slot)) return slot;
    return 'winnerOf' in slot
      ? seatFrom(knockout.get(slot.winnerOf), 'winner')
      : seatFrom(knockout.get(slot.loserOf), 'loser');
  };
  const resolve = (fixture: Fixture, previous: FixtureState | undefined): FixtureState => {
    const home = seat(fixture.home);
    const away = seat(fixture.away);
    const isMoot = previous?.status !== 'played' || previous.outcome !== 'away';
    if (fixture.section === 'second-final' && isMoot) return unplayed(fixture, home, away, 'unneeded');
    if (isEntrant(home) && isEntrant(away)) {
      const planned = games.get(fixture.id);
      return planned
        ? resolveTeams(fixture, home, away, planned, walkoverGoals)
        : resolveMatch(fixture, home, away, walkoverGoals);
    }
    const isWaiting = [home, away].every((side) => side === 'unknown' || isEntrant(side));
    return isWaiting ? unplayed(fixture, home, away, 'waiting') : resolveUnopposed(fixture, home, away);
  };
  const states: FixtureState[] = [];
  for (const fixture of fixtures) {
    if (fixture.game) continue;
    const state = resolve(fixture, states.at(-1));
    if (fixture.stakes) knockout.set(fixture.id, state);
    states.push(state);
  }
  return states;
}

/** What is played at one table: each fixture itself, or between teams its games. */
export const matchesOf = (states: readonly FixtureState[]): readonly FixtureState[] =>
  states.some(({ games }) => games.length > 0)
    ? states.flatMap((state) => (state.games.length > 0 ? state.games : state))
    : states;
