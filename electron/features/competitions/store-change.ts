import type { Command, Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import { reduce } from '../../../core/club/competitions/changes/reduce.ts';
import type { Competition, Fixture } from '../../../core/club/competitions/competition.ts';
import { playersOf } from '../../../core/club/competitions/entrant.ts';
import type { Author, HistoryFact } from '../../../core/club/competitions/history.ts';
import { refusal } from '../../../core/refusal.ts';
import { careerOfCompetition } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { sidesOf } from '../../../db/competitions/events.ts';
import { closeHistory, logChange } from '../../../db/competitions/history.ts';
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
  /** Marks it in the history as a part of one change to several competitions. */
  readonly together?: string;
}

export interface Stored {
  readonly applied: true;
  readonly before: Competition;
  /** The same as `before` if the command has changed nothing. */
  readonly after: Competition;
  readonly fact: HistoryFact;
}

const OPEN_TO_CAREERS: readonly Command['kind'][] = ['results.report', 'entrants.merge', 'careers.changeRules'];

/** Stores and logs a change to one competition, or answers with a question. The rest of its event is the door's job. */
export function storeChange(context: Context, id: number, command: Command, sending: Sending): Stored | ChangeQuestion {
  const [{ db, now }, { author = 'organiser', sender, written, together }] = [context, sending];
  if (careerOfCompetition(db, id) !== null && !OPEN_TO_CAREERS.includes(command.kind))
    throw refusal('career-is-played');
  const data = loadData(db, id);
  const change = tentatively(
    db,
    () => reduce(data, command, sending, recordsOf(context, data)),
    (answer) => 'applied' in answer,
  );
  if ('applied' in change) return change;
  const [before, { competition: after, undoes, isSettled, isFinal }] = [data.state.competition, change];
  const fact = together ? { ...change.fact, together } : change.fact;
  if (after === before) return { applied: true, before, after, fact };
  if (after.setup.partOf && sidesOf(db, id).length > 0) throw refusal('has-sides', { name: before.setup.name });
  if (after.entrants !== before.entrants && !isSettled)
    unarchivePlayers(
      db,
      playersOf(after.entrants).filter((player) => !data.playersById.has(player ?? 0)),
    );
  const back = saveCompetition(db, before, after, written);
  if (isFinal) closeHistory(db, id);
  logChange(db, id, { at: now, fact, author, sender, undoes }, isFinal ? null : back);
  return { applied: true, before, after, fact };
}
