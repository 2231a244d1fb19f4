import { dequal } from 'dequal';
import type { SentState } from '../../../core/api/phone-link.ts';
import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { WaitingReason, WaitingResult } from '../../../core/api/rights.ts';
import type { Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../../../core/club/competitions/changes/question.ts';
import { checkResult } from '../../../core/club/competitions/changes/results.ts';
import { isPlayed } from '../../../core/club/competitions/competition.ts';
import { checkScore, sameFouls } from '../../../core/club/competitions/score.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import { refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { getMatch } from '../../../db/matches.ts';
import { padModeOf, type SealedRight } from '../../../db/phones/rights.ts';
import {
  insertSent,
  type SentFacts,
  type SentResult,
  setSentState,
  uncountedResults,
  waitingResult,
} from '../../../db/phones/sent-results.ts';
import { playersByIds } from '../../../db/players.ts';
import type { Context } from '../../context.ts';
import { send } from '../competitions/door.ts';
import { readTicket, ticketFor } from './tickets.ts';

/** The most results that can wait from one pad or desk, so that nobody can flood the organiser. */
const MOST_WAITING = 10;

/** The match that a result was sent for, unless it is gone or has other players now. */
function matchOf({ state }: CompetitionData, { fixtureId, players }: SentFacts): FixtureState | undefined {
  const match = state.matches.find(({ fixture }) => fixture.id === fixtureId);
  return match && dequal(ticketFor(state, match).players, players) ? match : undefined;
}

/** Whether the same result is stored already. If no fouls were sent, only the score is compared. */
function isOnRecord(db: Db, match: FixtureState | undefined, { score, fouls }: SentFacts): boolean {
  if (!match || !isPlayed(match.result) || !dequal(match.result.score, score)) return false;
  return fouls.length === 0 || sameFouls(getMatch(db, match.result.matchId).fouls, fouls);
}

function reasonToWait(match: FixtureState | undefined, { sender }: SentFacts): WaitingReason {
  if (!match) return 'repaired';
  if (match.result) return 'settled';
  return sender.kind === 'pad' && String(match.fixture.call?.table) !== sender.name ? 'moved' : 'tick';
}

function enter(
  context: Context,
  id: number,
  { fixtureId, score, fouls, sender }: SentFacts,
  organiser?: Sender,
): ChangeOutcome {
  const command = {
    kind: 'results.enter',
    fixtureId,
    ...score,
    fouls: fouls.length > 0 ? [...fouls] : undefined,
  } as const;
  return send(context, id, command, { ...organiser, author: sender.kind, sender: sender.name });
}

/** The sent results that the organiser has yet to decide. One that equals the stored result needs no decision. */
const stillWaiting = (db: Db, data: CompetitionData): SentResult[] =>
  uncountedResults(db, data.state.competition.id).filter(
    (sent) => sent.state === 'waiting' && !isOnRecord(db, matchOf(data, sent), sent),
  );

/** A result counts by itself only if its match is exactly as the phone was shown it, and nothing else follows from it. */
export function receiveResult(context: Context, right: SealedRight, message: PhoneSays<'result'>): SentState {
  const { db, now } = context;
  const { fixtureId, players, result: shown } = readTicket(right, message.ticket);
  if (shown !== null && !right.mayCorrect) throw refusal('no-right/correction');
  const { score, fouls } = message;
  const facts = { at: now, sender: { kind: right.kind, name: right.name }, fixtureId, players, score, fouls };
  const data = loadData(db, right.competitionId);
  const match = matchOf(data, facts);
  if (match) checkResult(match, score);
  else checkScore(score);

  const mayCount =
    right.kind === 'pad'
      ? reasonToWait(match, facts) === 'tick' && padModeOf(db, right.competitionId) === 'at-once'
      : match && ticketFor(data.state, match).result === shown;
  const isCounted = isOnRecord(db, match, facts) || (mayCount && enter(context, right.competitionId, facts).applied);
  if (!isCounted && stillWaiting(db, data).filter(({ rightId }) => rightId === right.id).length >= MOST_WAITING)
    throw refusal('too-many-waiting');
  const state = isCounted ? 'counted' : 'waiting';
  insertSent(db, right, message.id, state, facts);
  return state;
}

export function waitingResults(db: Db, competitionId: number): WaitingResult[] {
  if (uncountedResults(db, competitionId).length === 0) return [];
  const data = loadData(db, competitionId);
  return stillWaiting(db, data).map((sent) => {
    const { id, at, sender, players, score, fouls } = sent;
    const match = matchOf(data, sent);
    const known = playersByIds(db, [...players.home, ...players.away]);
    return {
      id,
      at,
      sender,
      names: bySide((side) => players[side].map((player) => known.get(player)?.name ?? '?').join(' / ')),
      score: scoreText(score),
      fouls: fouls.length,
      reason: reasonToWait(match, sent),
      stored: match ? viewFixture(data, match).scoreText : null,
    };
  });
}

export function acceptResult(context: Context, id: number, organiser: Sender): ChangeOutcome {
  const sent = waitingResult(context.db, id);
  if (!sent) return { applied: true };
  if (!matchOf(loadData(context.db, sent.competitionId), sent)) throw refusal('match-gone');
  const outcome = enter(context, sent.competitionId, sent, organiser);
  if (outcome.applied) setSentState(context.db, id, 'counted');
  return outcome;
}

export function dismissResult(db: Db, id: number): void {
  if (waitingResult(db, id)) setSentState(db, id, 'dismissed');
}
