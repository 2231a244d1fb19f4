import type { Command, Sender } from '../../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome, ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import type { Competition } from '../../../core/club/competitions/competition.ts';
import { marksElsewhere, reachesEvent } from '../../../core/club/competitions/event/check-in.ts';
import { isNote } from '../../../core/club/competitions/history.ts';
import { refusal } from '../../../core/refusal.ts';
import { competitionsOfEvent, othersInEvent, sidesOf } from '../../../db/competitions/events.ts';
import { changesUntil, currentVersion } from '../../../db/competitions/history.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import type { Context } from '../../context.ts';
import { callInEvent, letSidesFollow, makeRoomFor } from '../events/shared-hall.ts';
import { type Sending, type Stored, storeChange } from './store-change.ts';

/** One competition's share of a change. `saw` is a version of that competition. */
export interface ChangePart extends Pick<Sender, 'saw'> {
  readonly id: number;
  readonly command: Command;
}

/** The other parts of a change that has just been undone, in the competitions where nothing has come after them. */
function otherUndos({ db }: Context, { before, after: { id }, fact: { together, undos } }: Stored): ChangePart[] {
  if (!together || !undos) return [];
  // The undo may have taken the competition out of its event.
  return [...new Set([id, before.setup.partOf ?? id].flatMap((one) => competitionsOfEvent(db, one)))].flatMap(
    (other): ChangePart | [] => {
      const isOwn = undos.length > 1;
      const last = changesUntil(
        db,
        other,
        ({ undone, undoes, author, fact }) =>
          !undone && (isOwn || undoes === null) && author !== 'app' && !isNote(fact),
      ).at(-1);
      const isPart =
        last?.canUndo && last.fact.together === together && (last.fact.undos?.length ?? 0) === undos.length - 1;
      return other !== id && isPart ? { id: other, command: { kind: 'competitions.undo', changeId: last.id } } : [];
    },
  );
}

/** The other parts of a check-in or a payment, in the other competitions that the person is in. */
function otherMarks({ db }: Context, { command }: ChangePart, change: Stored): ChangePart[] {
  const others = reachesEvent(command) ? othersInEvent(db, change.after) : [];
  return others.length > 0 ? marksElsewhere(command, change, others) : [];
}

function sendAll(context: Context, parts: readonly ChangePart[], sending: Sending): ChangeQuestion[] {
  const store = ({ id, command, saw }: ChangePart): Stored | ChangeQuestion =>
    storeChange(context, id, command, { ...sending, saw });
  const own = parts.flatMap((part) => {
    const answer = store(part);
    if (answer.applied) return [answer, ...otherMarks(context, part, answer).map(store)];
    // It is also tried as if agreed, so that one question holds what would follow in the rest of its event.
    const isLate = answer.consequences.some(({ kind }) => kind === 'late');
    if (isLate || competitionsOfEvent(context.db, part.id).length < 2) return [answer];
    return [answer, storeChange(context, part.id, part.command, { ...sending, saw: null, agreed: 'all' })];
  });
  const answers = [...own, ...own.flatMap((one) => (one.applied ? otherUndos(context, one).map(store) : []))];
  const changes = answers.filter((one): one is Stored => one.applied && one.after !== one.before);
  const questions = [
    ...answers.filter((one) => !one.applied),
    ...changes.flatMap((change) => letSidesFollow(context, change, sending)),
    ...changes.flatMap(({ after, fact }) => (fact.undos ? makeRoomFor(context, after.id, sending) : [])),
  ];
  if (questions.length > 0) return questions;
  const eventOf = ({ id, setup }: Competition): number | [] =>
    setup.partOf ?? (sidesOf(context.db, id).length > 0 ? id : []);
  const mains = changes.flatMap(({ before, after }) => [before, after].flatMap(eventOf));
  for (const id of new Set(mains)) callInEvent(context, id);
  return [];
}

/**
 * The door through which every change to a competition goes. Its parts are stored all together, with what follows from
 * them in their event, and one undo takes them back. If it answers with a question, nothing is stored.
 */
export function sendTogether(context: Context, parts: readonly ChangePart[], sending: Sending = {}): ChangeOutcome {
  const [first, second] = parts;
  const mayHaveOthers = ({ id, command }: ChangePart): boolean =>
    reachesEvent(command) && (command.kind === 'events.join' || competitionsOfEvent(context.db, id).length > 1);
  const isShared = first && (second || mayHaveOthers(first));
  const together = isShared ? `${first.id} ${currentVersion(context.db, first.id)} ${context.now}` : undefined;
  const questions = tentatively(
    context.db,
    () => sendAll(context, parts, { ...sending, together }),
    ({ length }) => length > 0,
  );
  if (questions.length === 0) return { applied: true };
  const canKeepDraws = questions.every((one) => one.canKeepDraws);
  return { applied: false, consequences: questions.flatMap((one) => one.consequences), canKeepDraws };
}

export const send = (context: Context, id: number, command: Command, sending: Sending = {}): ChangeOutcome =>
  sendTogether(context, [{ id, command, saw: sending.saw }], sending);

/** For a sender with nobody to ask, to whom a question is a refusal. */
export function sendOrRefuse(context: Context, id: number, command: Command, sending?: Sending): void {
  const outcome = send(context, id, command, sending);
  if (outcome.applied) return;
  if (outcome.consequences.some(({ kind }) => kind === 'late')) throw refusal('changed-meanwhile');
  const number = outcome.consequences.filter(({ kind }) => kind === 'result').length;
  throw refusal(number > 0 ? 'would-undo' : 'would-undo/called', { number });
}
