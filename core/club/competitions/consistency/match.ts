import { type CheckedReport, checkPossible } from '../../../game/match/report.ts';
import { NO_HANDICAPS } from '../../../game/rules/handicap.ts';
import type { BySide } from '../../../vocabulary.ts';
import type { PlayerId } from '../../people/player.ts';
import { checkScore, type Score, type StoredFoul } from '../score.ts';
import { areDistinct, demand, isMoment, withCause } from './values.ts';

export type ReportFacts = Omit<CheckedReport, 'handicaps' | 'score' | 'decider' | 'shootOut' | 'fouls'>;

/** A match as a club stores it or a file brings it. A file keeps the score only with the fixture. */
export interface MatchFacts {
  readonly players: BySide<readonly PlayerId[]>;
  readonly score?: Score;
  readonly fouls: readonly Pick<StoredFoul, 'side'>[];
  readonly playedAt: number;
  /** Null unless it was played on screen. */
  readonly report: ReportFacts | null;
}

function checkReport(report: ReportFacts, { goals, decider, shootOut, handicaps = NO_HANDICAPS }: Score): void {
  checkPossible({ ...report, handicaps, score: goals, decider, shootOut, fouls: [] });
}

/** A match by itself. `number` is what a refusal calls it. */
export function checkMatch({ players, playedAt, report }: MatchFacts, score: Score, number: number): void {
  const areSides = [players.home, players.away].every(({ length }) => length === 1 || length === 2);
  demand(areSides, 'match-players', { number });
  demand(isMoment(playedAt), 'match-time', { number });
  withCause('inconsistent/match-score', { number }, () => checkScore(score));
  if (report) withCause('inconsistent/match-report', { number }, () => checkReport(report, score));
}

export function checkFriendly(match: MatchFacts, score: Score, number: number): void {
  checkMatch(match, score, number);
  const { home, away } = match.players;
  demand(home.length === away.length && areDistinct([...home, ...away]), 'match-players', { number });
}
