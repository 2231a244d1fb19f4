import type { Command, Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome } from '../../../core/club/competitions/changes/question.ts';
import { reduce } from '../../../core/club/competitions/changes/reduce.ts';
import type { Competition, Fixture } from '../../../core/club/competitions/competition.ts';
import { playersOf } from '../../../core/club/competitions/entrant.ts';
import type { Author } from '../../../core/club/competitions/history.ts';
import { refusal } from '../../../core/refusal.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { closeHistory, logChange } from '../../../db/competitions/history.ts';
import { sameDayCompetitions } from '../../../db/competitions/same-day.ts';
import { saveCompetition, tentatively } from '../../../db/competitions/store.ts';
import { unarchivePlayers } from '../../../db/players.ts';
import type { Context } from '../../context.ts';
import { recordsOf } from './records.ts';

export interface Sending extends Sender {
  /** The organiser, unless it is given. */
  readonly author?: Author;
  /** A pad's table, or a desk's name. */
  readonly sender?: string;
  /** Fixtures that an import has stored already, with their matches. */
  readonly written?: ReadonlySet<Fixture>;
}

const OPEN_TO_CAREERS: readonly Command['kind'][] = ['results.report', 'entrants.merge', 'careers.changeRules'];

/** A change may have freed people for whom another competition's tables are waiting. */
export function callInOthers(context: Context, changed: Pick<Competition, 'id' | 'setup'>): void {
  for (const { id, setup } of sameDayCompetitions(context.db, changed, context.now))
    if (setup.hall.sharesPlayers && setup.hall.autoCall)
      send(context, id, { kind: 'matchDay.fill' }, { author: 'app' });
}

/** The door through which every change to a competition goes. It stores the change and logs it, or answers with a question. */
export function send(context: Context, id: number, command: Command, sending: Sending = {}): ChangeOutcome {
  const [{ db, now }, { author = 'organiser', sender, written }] = [context, sending];
  if (careerOfCompetition(db, id) !== null && !OPEN_TO_CAREERS.includes(command.kind))
    throw refusal('career-is-played');
  const data = loadData(db, id, now);
  const change = tentatively(
    db,
    () => reduce(data, command, sending, recordsOf(context, data)),
    (answer) => 'applied' in answer,
  );
  if ('applied' in change) return change;
  const [before, { competition: after, fact, undoes, isSettled, isFinal }] = [data.state.competition, change];
  if (after === before) return { applied: true };
  if (after.entrants !== before.entrants && !isSettled)
    unarchivePlayers(
      db,
      playersOf(after.entrants).filter((player) => !data.playersById.has(player ?? 0)),
    );
  const back = saveCompetition(db, before, after, written);
  if (isFinal) closeHistory(db, id);
  logChange(db, id, { at: now, fact, author, sender, undoes }, isFinal ? null : back);
  const [was, { date, hall }] = [before.setup, after.setup];
  if (date !== was.date || hall !== was.hall) callInOthers(context, before);
  callInOthers(context, after);
  return { applied: true };
}

/** For a sender with nobody to ask, to whom a question is a refusal. */
export function sendOrRefuse(context: Context, id: number, command: Command, sending?: Sending): void {
  const outcome = send(context, id, command, sending);
  if (outcome.applied) return;
  if (outcome.consequences.some(({ kind }) => kind === 'late')) throw refusal('changed-meanwhile');
  const number = outcome.consequences.filter(({ kind }) => kind === 'result').length;
  throw refusal(number > 0 ? 'would-undo' : 'would-undo/called', { number });
}
