import { dequal } from 'dequal';
import { fixtureFact, fixtureIn } from '../../../core/club/competitions/changes/change.ts';
import { matchRulesOf } from '../../../core/club/competitions/setup.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { startOf, withStart } from '../../../core/game/rules/handicap.ts';
import { type MatchRules, type MatchSettings, rulesInForce } from '../../../core/game/rules/settings.ts';
import { refusal } from '../../../core/refusal.ts';
import { competitionOfFixture, loadData } from '../../../db/competitions/competition-data.ts';
import { logNote } from '../../../db/competitions/history.ts';
import { insertKickOff, latestScore, type Terms, termsAtKickOff } from '../../../db/reports/kick-offs.ts';
import type { Context } from '../../context.ts';

type Played = MatchRules & Pick<MatchSettings, 'handicaps'>;

function demandSame(played: Played, { rules, start }: Terms): void {
  if (!dequal([rulesInForce(played), played.handicaps], [rulesInForce(rules), withStart(start)]))
    throw refusal('wrong-settings');
}

/**
 * H18. A fixture's match must have the settings and the goals of start that its competition gave when the host first
 * heard of that match, and no other handicap. If it is not the fixture's first, the history gets a note, and the answer
 * is true.
 */
export function admitMatch({ db, now }: Context, key: string, fixtureId: number, played: Played): boolean {
  const begunBy = termsAtKickOff(db, key, fixtureId);
  if (begunBy) {
    demandSame(played, begunBy);
    return false;
  }
  const competitionId = competitionOfFixture(db, fixtureId);
  const data = loadData(db, competitionId);
  const fixture = fixtureIn(data.state, fixtureId);
  const { home, away, start } = viewFixture(data, fixture);
  const terms = { rules: matchRulesOf(data.state.competition.setup), start: start ?? startOf() };
  demandSame(played, terms);
  const pairing = { competitionId, fixtureId, entrants: `${home.entrantId} ${away.entrantId}` };
  const earlier = latestScore(db, pairing);
  insertKickOff(db, key, pairing, terms);
  if (!earlier) return false;
  const fact = {
    kind: 'begun-again',
    ...fixtureFact(data, fixture),
    score: `${earlier.home}:${earlier.away}`,
  } as const;
  logNote(db, competitionId, { at: now, fact, author: 'screen' });
  return true;
}
