import { foulsOf, type SentReport, scoreOf } from '../../../core/api/matches.ts';
import { checkScore } from '../../../core/club/competitions/score.ts';
import { packDetails } from '../../../core/game/match/details.ts';
import { checkPossible } from '../../../core/game/match/report.ts';
import { fitsRules } from '../../../core/game/rules/fits-rules.ts';
import { refusal } from '../../../core/refusal.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { competitionOfFixture } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { noteFeats } from '../../../db/feats.ts';
import { getMatch, type PlayedMatch } from '../../../db/matches.ts';
import { nextId } from '../../../db/next-id.ts';
import { getPlayer } from '../../../db/players.ts';
import { noteScore } from '../../../db/reports/kick-offs.ts';
import { insertPacked, matchOfReport } from '../../../db/reports/reports.ts';
import { discardCutOffMatches, discardUnfinished } from '../../../db/reports/unfinished.ts';
import { sendOrRefuse } from '../competitions/door.ts';
import { recordFriendly } from './friendly.ts';
import { admitMatch } from './kick-off.ts';

function checkRepeat(db: Db, matchId: number, { report }: SentReport): void {
  const { score, fouls } = getMatch(db, matchId);
  if (SIDES.every((side) => score.goals[side] === report.score[side]) && fouls.length === report.fouls.length) return;
  throw refusal('report-differs');
}

function checkReport(db: Db, { players, report }: SentReport): void {
  for (const id of [...players.home, ...players.away]) getPlayer(db, id);
  checkScore(scoreOf(report));
  checkPossible(report);
}

/** A later stage that is drawn already stays as it is, since nobody at the screen can be asked about it. */
export function recordFixtureResult(db: Db, { now, ...played }: PlayedMatch & { fixtureId: number }): number {
  const [id, matchId] = [competitionOfFixture(db, played.fixtureId), nextId(db, 'matches')];
  sendOrRefuse({ db, now }, id, { kind: 'results.report', ...played }, { keepDraws: true, author: 'screen' });
  return matchId;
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
  if (fixtureId !== null) {
    admitMatch({ db, now }, key, fixtureId, { ...sent.rules, handicaps: report.handicaps });
    if (!fitsRules(report, sent.rules)) throw refusal('wrong-settings');
    noteScore(db, key, report.score);
  }
  const result = { players, score: scoreOf(report), fouls: foulsOf(report), now };
  const matchId = fixtureId === null ? recordFriendly(db, result) : recordFixtureResult(db, { fixtureId, ...result });
  insertPacked(db, matchId, key, packDetails({ ...report, kits: sent.kits }));
  noteFeats(db, matchId);
  discardUnfinished(db, key);
  if (fixtureId !== null) discardCutOffMatches(db, fixtureId);
  return matchId;
}
