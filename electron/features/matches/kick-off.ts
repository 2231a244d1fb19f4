import { dequal } from 'dequal';
import { fixtureFact, fixtureIn } from '../../../core/club/competitions/changes/change.ts';
import { matchRulesOf } from '../../../core/club/competitions/setup.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { type MatchRules, rulesInForce } from '../../../core/game/rules/settings.ts';
import { refusal } from '../../../core/refusal.ts';
import { competitionOfFixture, loadData } from '../../../db/competitions/competition-data.ts';
import { logNote } from '../../../db/competitions/history.ts';
import { insertKickOff, latestScore, rulesAtKickOff } from '../../../db/reports/kick-offs.ts';
import type { Context } from '../../context.ts';

function demandSame(played: MatchRules, due: MatchRules): void {
  if (!dequal(rulesInForce(played), rulesInForce(due))) throw refusal('wrong-settings');
}

/**
 * H18. A fixture's match must have the settings that its competition had when the host first heard of that match. If it
 * is not the fixture's first, the history gets a note, and the answer is true.
 */
export function admitMatch({ db, now }: Context, key: string, fixtureId: number, played: MatchRules): boolean {
  const begunBy = rulesAtKickOff(db, key, fixtureId);
  if (begunBy) {
    demandSame(played, begunBy);
    return false;
  }
  const competitionId = competitionOfFixture(db, fixtureId);
  const data = loadData(db, competitionId);
  const rules = matchRulesOf(data.state.competition.setup);
  demandSame(played, rules);
  const fixture = fixtureIn(data.state, fixtureId);
  const { home, away } = viewFixture(data, fixture);
  const pairing = { competitionId, fixtureId, entrants: `${home.entrantId} ${away.entrantId}` };
  const earlier = latestScore(db, pairing);
  insertKickOff(db, key, pairing, rules);
  if (!earlier) return false;
  const fact = {
    kind: 'begun-again',
    ...fixtureFact(data, fixture),
    score: `${earlier.home}:${earlier.away}`,
  } as const;
  logNote(db, competitionId, { at: now, fact, author: 'screen' });
  return true;
}
