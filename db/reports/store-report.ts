import type { SentReport } from '../../core/api/matches.ts';
import { foulsOf, scoreOf } from '../../core/api/matches.ts';
import { reportFault } from '../../core/match/report.ts';
import { Refusal } from '../../core/refusal.ts';
import { checkScore } from '../../core/tournament/score.ts';
import { SIDES } from '../../core/vocabulary.ts';
import { getMatch, recordFriendly } from '../competitions/matches.ts';
import { recordFixtureResult } from '../competitions/results.ts';
import type { Db } from '../connection.ts';
import { getPlayer } from '../players.ts';
import { insertCoverage, matchOfReport } from './coverage.ts';
import { discardUnfinished } from './unfinished.ts';

function checkRepeat(db: Db, matchId: number, { report }: SentReport): void {
  const { score, fouls } = getMatch(db, matchId);
  if (SIDES.every((side) => score.goals[side] === report.score[side]) && fouls.length === report.fouls.length) return;
  throw new Refusal('report-differs', {
    en: 'This match has already been stored with another result.',
    de: 'Dieses Spiel wurde schon mit einem anderen Ergebnis gespeichert.',
  });
}

function checkReport(db: Db, { players, report }: SentReport): void {
  for (const side of SIDES) getPlayer(db, players[side]);
  checkScore(scoreOf(report));
  const fault = reportFault(report);
  if (fault) throw new Refusal('impossible-report', fault);
}

/** Answers with the match's id, which for a report that was sent before is the id it got then. */
export function storeReport(db: Db, sent: SentReport, now: number): number {
  const { key, fixtureId, players, report } = sent;
  const known = matchOfReport(db, key);
  if (known !== undefined) {
    checkRepeat(db, known, sent);
    return known;
  }
  checkReport(db, sent);
  const result = { players, score: scoreOf(report), fouls: foulsOf(report), now };
  const matchId = fixtureId === null ? recordFriendly(db, result) : recordFixtureResult(db, { fixtureId, ...result });
  insertCoverage(db, matchId, sent);
  discardUnfinished(db, key);
  return matchId;
}
