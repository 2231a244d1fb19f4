import type { MatchReport } from '../../core/game/match/report.ts';
import { bySide } from '../../core/vocabulary.ts';
import type { ScriptCaller } from '../../scripts/app/script-caller.ts';

/** Stores a report as a friendly between two new players, and answers with the route of its page. */
export async function storeFriendly(
  call: ScriptCaller,
  report: MatchReport,
  names = { home: 'Anna', away: 'Ben' },
): Promise<string> {
  const home = await call('players.add', { name: names.home });
  const away = await call('players.add', { name: names.away });
  const { matchId } = await call('matches.report', {
    key: crypto.randomUUID(),
    fixtureId: null,
    players: bySide((side) => [{ home, away }[side].id]),
    kits: { home: 'red', away: 'yellow' },
    report,
  });
  return `/matches/${matchId}`;
}
