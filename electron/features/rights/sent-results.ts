import { dequal } from 'dequal';
import type { MatchChange, SentFate, SentState } from '../../../core/api/phone-link.ts';
import type { PhoneSays } from '../../../core/api/phone-messages.ts';
import type { WaitingResult } from '../../../core/api/rights.ts';
import type { Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../../../core/club/competitions/changes/question.ts';
import { checkResult } from '../../../core/club/competitions/changes/results.ts';
import { isPlayed } from '../../../core/club/competitions/competition.ts';
import { startIn } from '../../../core/club/competitions/goals-of-start.ts';
import { checkScore, sameFouls, withHandicaps } from '../../../core/club/competitions/score.ts';
import type { FixtureState } from '../../../core/club/competitions/state/fixture-state.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { viewFixture } from '../../../core/club/competitions/views/fixture-view.ts';
import { scoreText } from '../../../core/club/competitions/wording.ts';
import { withStart } from '../../../core/game/rules/handicap.ts';
import { refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { competitionsOfEvent } from '../../../db/competitions/events.ts';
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
import { competitionOfTicket, matchOf, readTicket, resultOf, type Ticket, ticketFor } from './tickets.ts';

/** The most results that can wait from one pad or desk, so that nobody can flood the organiser. */
const MOST_WAITING = 10;

/** Whether the same result is stored already. If no fouls were sent, only the score is compared. */
function isOnRecord(db: Db, match: FixtureState | undefined, { score, fouls }: SentFacts): boolean {
  if (!match || !isPlayed(match.result) || !dequal(withHandicaps(match.result.score), score)) return false;
  return fouls.length === 0 || sameFouls(getMatch(db, match.result.matchId).fouls, fouls);
}

/** What has become of a sent result. The record decides that, since an undo or a correction does not touch what was sent. */
export function fateOf(db: Db, match: FixtureState | undefined, sent: SentResult): SentFate {
  if (isOnRecord(db, match, sent.state === 'counted' ? { ...sent, fouls: [] } : sent)) return 'counted';
  if (sent.state !== 'counted') return sent.state;
  return match?.result ? 'replaced' : 'undone';
}

/** What has happened to a match since it was offered to a pad or desk with the result `shown`. */
export function changeSince(
  match: FixtureState | undefined,
  shown: Ticket['result'],
  { kind, name }: SentFacts['sender'],
): MatchChange | null {
  if (!match) return 'repaired';
  if (resultOf(match) !== shown) return 'settled';
  return kind === 'pad' && String(match.fixture.call?.table) !== name ? 'moved' : null;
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

interface Waiting {
  readonly sent: SentResult;
  readonly data: CompetitionData;
}

/** The event's sent results that the organiser has yet to decide. One that equals the stored result needs no decision. */
const stillWaiting = (db: Db, anyId: number): Waiting[] =>
  competitionsOfEvent(db, anyId)
    .flatMap((id) => {
      const waiting = uncountedResults(db, id).filter(({ state }) => state === 'waiting');
      if (waiting.length === 0) return [];
      const data = loadData(db, id);
      return waiting.flatMap((sent) => (isOnRecord(db, matchOf(db, data.state, sent), sent) ? [] : { sent, data }));
    })
    .sort((a, b) => a.sent.id - b.sent.id);

/** A result counts by itself only if its match is exactly as the phone was shown it, and nothing else follows from it. */
export function receiveResult(context: Context, right: SealedRight, message: PhoneSays<'result'>): SentState {
  const { db, now } = context;
  const { fixtureId, players, result: shown } = readTicket(right, message.ticket);
  if (shown !== null && !right.mayCorrect) throw refusal('no-right/correction');
  const { score, fouls } = message;
  const facts = { at: now, sender: { kind: right.kind, name: right.name }, fixtureId, players, score, fouls };
  const competitionId = competitionOfTicket(db, right, fixtureId);
  const data = loadData(db, competitionId);
  const match = matchOf(db, data.state, facts);
  const start = match ? startIn(data.state, match) : null;
  const sawStart = dequal(start, message.start ?? null);
  if (match) checkResult(match, withHandicaps(score, withStart(sawStart ? start : null)));
  else checkScore(score);

  const needsTick = right.kind === 'pad' && padModeOf(db, right.competitionId) !== 'at-once';
  const mayCount = !needsTick && sawStart && changeSince(match, shown, right) === null;
  const isCounted = isOnRecord(db, match, facts) || (mayCount && enter(context, competitionId, facts).applied);
  const isOwn = ({ sent }: Waiting): boolean => sent.rightId === right.id;
  if (!isCounted && stillWaiting(db, competitionId).filter(isOwn).length >= MOST_WAITING)
    throw refusal('too-many-waiting');
  const state = isCounted ? 'counted' : 'waiting';
  insertSent(db, { id: right.id, competitionId }, message.id, state, facts);
  return state;
}

export function waitingResults(db: Db, competitionId: number): WaitingResult[] {
  return stillWaiting(db, competitionId).map(({ sent, data }) => {
    const { id, at, sender, players, score, fouls } = sent;
    const match = matchOf(db, data.state, sent);
    const shown = match ? ticketFor(data.state, match).players : players;
    const known = playersByIds(db, [...shown.home, ...shown.away]);
    return {
      id,
      competitionId: sent.competitionId,
      at,
      sender,
      names: bySide((side) => shown[side].map((player) => known.get(player)?.name ?? '?').join(' / ')),
      score: scoreText(score),
      fouls: fouls.length,
      reason: changeSince(match, null, sender) ?? 'tick',
      stored: match ? viewFixture(data, match).scoreText : null,
    };
  });
}

export function acceptResult(context: Context, id: number, organiser: Sender): ChangeOutcome {
  const sent = waitingResult(context.db, id);
  if (!sent) return { applied: true };
  if (!matchOf(context.db, loadData(context.db, sent.competitionId).state, sent)) throw refusal('match-gone');
  const outcome = enter(context, sent.competitionId, sent, organiser);
  if (outcome.applied) setSentState(context.db, id, 'counted');
  return outcome;
}

export function dismissResult(db: Db, id: number): void {
  if (waitingResult(db, id)) setSentState(db, id, 'dismissed');
}
