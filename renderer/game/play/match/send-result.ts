import { useEffect } from 'react';
import { isStorable, type LineUp, membersOf, type SavedMatch } from '../../../../core/api/matches.ts';
import type { Attending } from '../../../../core/club/competitions/views/types.ts';
import type { MatchReport } from '../../../../core/game/match/report.ts';
import type { MatchRules } from '../../../../core/game/rules/settings.ts';
import { Refusal } from '../../../../core/refusal.ts';
import { bySide, SIDES } from '../../../../core/vocabulary.ts';
import { call } from '../../../api/client.ts';
import { thisWindow } from '../../../api/windows.ts';
import { forgetResult, keptResults } from './kept-results.ts';

export const RESEND_MS = 5000;

const FIXTURE_REFUSALS = [
  'unknown-fixture',
  'fixture-not-ready',
  'fixture-finished',
  'wrong-players',
  'missing-player',
  'winner-needed',
  'wrong-settings',
];

/** The fixture will not take this result, however often it is sent. */
export const isRefusedByFixture = (error: unknown): boolean =>
  error instanceof Refusal && FIXTURE_REFUSALS.includes(error.code);

/** Stores the result and returns the match's id. A match that cannot be stored, as with a guest, gives null. */
export async function sendResult(
  { key, fixtureId, sides }: LineUp,
  rules: MatchRules,
  report: MatchReport,
): Promise<number | null> {
  const players = bySide((side) => membersOf(sides[side]).flatMap(({ playerId }) => playerId ?? []));
  const kits = bySide((side) => sides[side].kit);
  const stored = isStorable(sides)
    ? await call('matches.report', { key, fixtureId, players, kits, rules, report })
    : await call('matches.discard', { key }).then(() => null);
  forgetResult(key);
  return stored?.matchId ?? null;
}

/** A career's players are in none of the club's lists, so only their fixture knows them. */
async function playersFor({ fixtureId }: LineUp): Promise<Attending[]> {
  const found = fixtureId === null ? null : await call('fixtures.get', { fixtureId }).catch(() => null);
  return [...(await call('players.list', {})), ...SIDES.flatMap((side) => found?.fixture[side].players ?? [])];
}

/** The browser's storage may also have served another club with the same ids. */
async function isOfThisClub({ lineUp }: SavedMatch): Promise<boolean> {
  const players = await playersFor(lineUp);
  return SIDES.flatMap((side) => membersOf(lineUp.sides[side])).every(
    ({ playerId, name }) =>
      playerId === null || players.some((player) => player.id === playerId && player.name === name),
  );
}

const keptForThisClub = (): Promise<(SavedMatch | null)[]> =>
  Promise.all(keptResults().map(async (saved) => ((await isOfThisClub(saved)) ? saved : null)));

async function savedToTheEnd(): Promise<(SavedMatch | null)[]> {
  const finished = (await call('matches.unfinished', {})).filter(({ period }) => period === null);
  return Promise.all(finished.map(({ lineUp: { key } }) => call('matches.saved', { key }).catch(() => null)));
}

/** Sends every finished match that is not stored yet, until it is or its fixture refuses it. */
export function useResending(): void {
  useEffect(() => {
    if (thisWindow !== 'main') return;
    const refused = new Set<string>();
    let hasFailed = false;
    const resend = async (): Promise<void> => {
      hasFailed = false;
      for (const saved of [...(await keptForThisClub()), ...(await savedToTheEnd())]) {
        if (!saved || refused.has(saved.lineUp.key)) continue;
        await sendResult(saved.lineUp, saved.snapshot.game.settings, saved.snapshot.report).catch((error) => {
          if (isRefusedByFixture(error)) refused.add(saved.lineUp.key);
          else hasFailed = true;
        });
      }
    };
    // What fails now is tried again, and the start screen lists it meanwhile.
    const attempt = (): void =>
      void resend().catch(() => {
        hasFailed = true;
      });
    attempt();
    const timer = setInterval(
      () => (hasFailed || keptResults().some(({ lineUp }) => !refused.has(lineUp.key))) && attempt(),
      RESEND_MS,
    );
    return () => clearInterval(timer);
  }, []);
}
