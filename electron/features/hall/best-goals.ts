import { setImmediate } from 'node:timers/promises';
import type { BoardGoal } from '../../../core/api/hall.ts';
import { isPlayed } from '../../../core/club/competitions/competition.ts';
import { dayOfPlay } from '../../../core/club/competitions/day-of-play.ts';
import { isAtTable } from '../../../core/club/competitions/state/fixture-state.ts';
import { findFixture, type State } from '../../../core/club/competitions/state/state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { bestGoals, goalOfTheMatch } from '../../../core/game/show/highlights.ts';
import { momentsOf } from '../../../core/game/show/moments.ts';
import { dayIn } from '../../../core/time-zone.ts';
import { bySide } from '../../../core/vocabulary.ts';
import type { Club } from '../../../db/club.ts';
import { PAUSE_MS } from '../../../db/competitions/same-day.ts';
import type { Db } from '../../../db/connection.ts';
import { reportKeysOf } from '../../../db/reports/report-keys.ts';
import { matchOfReport, readDetails, readStory } from '../../../db/reports/reports.ts';
import { listUnfinished } from '../../../db/reports/unfinished.ts';
import type { Context, TaskContext } from '../../context.ts';
import { shownCompetitions } from './views.ts';

const MOST_GOALS = 3;
/** A match on screen is saved at every kick. One that has not been saved for this long has been paused or left. */
const STILL_PLAYING_MS = 60_000;

interface Candidate {
  readonly matchId: number;
  readonly key: string;
  readonly fixture: FixtureView;
}

/** At a real table a match is under way from its call. On screen it is from its kick-off, with or without a call. */
const isAnyUnderWay = ({ db, now }: Context, state: State): boolean =>
  state.matches.some(
    (match) =>
      isAtTable(match) && state.competition.setup.hall.tables[(match.fixture.call?.table ?? 0) - 1] !== 'screen',
  ) ||
  listUnfinished(db).some(
    ({ lineUp: { fixtureId }, savedAt }) =>
      now - savedAt < STILL_PLAYING_MS && findFixture(state, fixtureId ?? 0)?.status === 'ready',
  );

/** The day's results from the screen that count. An evening that lasts past midnight keeps its day. */
function playedToday({ db, now }: Context, data: CompetitionData): Candidate[] {
  const { state, zone } = data;
  const [keys, firstDay] = [reportKeysOf(db, state.competition.id), dayIn(zone, now - PAUSE_MS)];
  return state.matches.flatMap((match) => {
    const { result } = match;
    const key = isPlayed(result) && keys.get(result.matchId);
    if (!key || dayOfPlay(match.fixture, result, zone) < firstDay) return [];
    const fixture = viewFixture(data, match);
    return fixture.status === 'played' ? { matchId: result.matchId, key, fixture } : [];
  });
}

function candidates(context: Context, id: number): Candidate[] {
  const hall = shownCompetitions(context.db, id);
  if (hall.some(({ state }) => isAnyUnderWay(context, state))) return [];
  return hall.flatMap((data) => playedToday(context, data));
}

/** By report, the weight of its best goal. Reading a match's replays takes milliseconds, so each is read only once. */
type Weights = Map<string, number>;
const knownWeights = new WeakMap<Club, Weights>();

function weigh(db: Db, key: string, weights: Weights): number {
  const matchId = weights.has(key) ? undefined : matchOfReport(db, key);
  if (matchId !== undefined) weights.set(key, goalOfTheMatch(momentsOf(readStory(db, matchId)))?.weight ?? 0);
  return weights.get(key) ?? 0;
}

/** The best few goals are all in the matches whose own best goals are the best few. */
function chooseGoals(db: Db, matches: readonly Candidate[], weights: Weights): BoardGoal[] {
  const best = matches
    .map((match) => ({ ...match, weight: weigh(db, match.key, weights) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_GOALS);
  const moments = best.flatMap(({ matchId, fixture }) => {
    const kits = readDetails(db, matchId)?.kits;
    if (!kits) return [];
    const teams = bySide((side) => ({ name: fixture[side].name ?? '', kit: kits[side] }));
    return momentsOf(readStory(db, matchId)).map((moment) => ({ ...moment, matchId, title: fixture.title, teams }));
  });
  return bestGoals(moments).slice(0, MOST_GOALS);
}

/** Other calls go on while it reads the matches that are new to it. */
export async function bestGoalsOfDay({ club, read }: TaskContext, id: number): Promise<BoardGoal[]> {
  const weights = knownWeights.get(club) ?? new Map<string, number>();
  knownWeights.set(club, weights);
  const matches = read((context) => candidates(context, id));
  const unread = matches.filter(({ key }) => !weights.has(key));
  for (const { key } of unread) {
    read(({ db }) => weigh(db, key, weights));
    await setImmediate();
  }
  // The competition may have changed while it waited.
  return read((context) => chooseGoals(context.db, unread.length > 0 ? candidates(context, id) : matches, weights));
}
