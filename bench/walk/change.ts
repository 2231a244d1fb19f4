import type { Sender } from '../../core/club/competitions/changes/command.ts';
import type { ChangeOutcome, ChangeQuestion } from '../../core/club/competitions/changes/question.ts';
import { Refusal } from '../../core/refusal.ts';
import { happens } from './chance.ts';
import { checkAbsentees, checkDays, checkHolds, checkMeetingsCalled, checkTables } from './checks/calls.ts';
import { checkCompetition } from './checks/competition.ts';
import { checkConsent, checkUndo, type Harm, harmsBetween } from './checks/consent.ts';
import { type Life, noteEventChanged } from './life.ts';
import { type Facts, goBack, withBack, withEntries, withoutResults } from './model/events.ts';
import { atTables, entryIds, everyoneOf, isOpen, numberOf, peopleOn, type Snapshot, snapshotOf } from './snapshot.ts';

/** Anything that changes one competition: a command, a phone's result, a match on screen or a hand-over. */
export interface TriedChange {
  readonly kind: string;
  /** What it was chosen from, which may be an earlier state of the competition. */
  readonly seen: Snapshot;
  send(sender: Sender): Promise<ChangeOutcome>;
  /** The fixtures whose result or table it is meant to change. */
  readonly aimedAt?: readonly number[];
  /** The entry of the history that it takes back, with all later ones. */
  readonly undoes?: number;
  /** For a hand-over, the competition as the other club has it. */
  readonly handedIn?: Snapshot;
  /** Notes in the model what was typed, and checks what only this change promises. */
  note?(facts: Facts, outcome: Outcome): Facts | Promise<Facts>;
  /** The same for each other competition of its event. */
  noteInEvent?(facts: Facts, after: Snapshot): Facts;
}

export interface Outcome {
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** What the organiser was asked about, and gave up. */
  readonly agreed: readonly Harm[];
}

const harmsListed = ({ consequences }: ChangeQuestion): Harm[] =>
  consequences.flatMap((one) => ('fixture' in one ? one.fixture.id : one.kind === 'draw' ? 'draw' : []));

export const resultsListed = ({ consequences }: ChangeQuestion): number[] =>
  consequences.flatMap((one) => (one.kind === 'result' ? one.fixture.id : []));

interface Consent {
  readonly agreed: readonly Harm[];
  readonly discarded: readonly number[];
}

/** Sends the change, and mostly agrees to its question. Without a consent, nothing has changed. */
async function negotiate(life: Life, { seen, send }: TriedChange, before: Snapshot): Promise<Consent | undefined> {
  const { judge, counts, random, office } = life;
  const { id, version: saw } = seen.view;
  const checkUnchanged = async (): Promise<void> =>
    judge.same(await snapshotOf(office.call, id), before, 'A refusal or a question changes nothing.');
  const question = await send({ saw }).catch(async (error) => {
    if (error instanceof Refusal) await checkUnchanged();
    throw error;
  });
  if (question.applied) return { agreed: [], discarded: [] };
  const isLate = question.consequences.some(({ kind }) => kind === 'late');
  judge.holds(!isLate || saw !== before.view.version, 'A command that has seen everything is not late.');
  counts[isLate ? 'late' : 'asked']++;
  await checkUnchanged();
  if (isLate || happens(random, 0.2)) return undefined;
  const keepDraws = question.canKeepDraws && happens(random, 0.4);
  const answer = await send(
    keepDraws ? { saw, keepDraws } : { saw, agreed: question.consequences.map(({ key }) => key) },
  );
  judge.holds(answer.applied, 'An answered question is not asked again.');
  if (!answer.applied) return undefined;
  return keepDraws
    ? { agreed: [], discarded: [] }
    : { agreed: harmsListed(question), discarded: resultsListed(question) };
}

/** Someone who did not come is back once he has played, or once his walkover is gone. */
function thoseBack({ away }: Facts, before: Snapshot, after: Snapshot): number[] {
  const played = after.matches.filter(
    ({ matchId }) => matchId !== null && before.matches.every((was) => was.matchId !== matchId),
  );
  const stands = (missed: number): boolean =>
    after.matches.some(({ id, absent, entered }) => id === missed && absent && entered);
  return [
    ...played.flatMap((match) => everyoneOf(after, match)),
    ...[...away].flatMap(([player, missed]) => (stands(missed) ? [] : player)),
  ];
}

/** A change can have parts in the other competitions of its event, and its undo takes those back too. */
async function noteInOthers(life: Life, change: TriedChange, others: readonly Snapshot[]): Promise<void> {
  const { office } = life;
  for (const { view } of others) {
    const [event, after] = [office.event(view.id), await office.look(view.id)];
    const [was, latest] = [view.lastChange?.id ?? 0, after.view.lastChange?.id ?? 0];
    if (change.undoes && latest < was) goBack(event, was);
    event.facts = withEntries(change.noteInEvent?.(event.facts, after) ?? event.facts, entryIds(after));
    if (latest !== was && office !== life.deputy) life.keepsakes.corrected(view.id);
  }
}

/** A stalled match gives way by itself, whoever has just changed something. The history then says so. */
async function stalledIn({ office }: Life, was: Snapshot, now: Snapshot): Promise<Harm[]> {
  if (!now.view.event || was.view.version === now.view.version) return [];
  const history = await office.call('competitions.history', { id: now.view.id, limit: 3 });
  const hasGivenWay = history.some(
    ({ id, text }) => id > Number.parseInt(was.view.version, 10) && JSON.stringify(text).includes('history.gave-way'),
  );
  const isOpenNow = (id: number): boolean => now.matches.some((match) => match.id === id && isOpen(match));
  return hasGivenWay ? atTables(was).flatMap(({ id }) => (isOpenNow(id) || now.view.stages[0]?.evening ? id : [])) : [];
}

/** Makes a change, notes it in the model, and checks all that must hold after any change. */
export async function makeChange(life: Life, change: TriedChange): Promise<boolean> {
  const { office, judge, counts } = life;
  const { kind, seen, undoes, aimedAt = [] } = change;
  const { id } = seen.view;
  const neighbours = [...office.inHand].filter((other) => other !== id);
  const [before, othersBefore] = [await office.look(id), await office.lookAt(neighbours)];
  const inEvent = await office.lookAt(
    before.view.event?.competitions.flatMap((one) => (one.id === id ? [] : one.id)) ?? [],
  );
  const consent = await negotiate(life, change, before);
  if (!consent) return true;
  office.changed(id);
  const [after, othersAfter] = [await office.look(id), await office.lookAt(neighbours)];
  const { agreed, discarded } = consent;

  const event = office.event(id);
  if (undoes) goBack(event, undoes);
  else event.facts = withoutResults(event.facts, discarded.map(numberOf));
  event.facts = withEntries(
    (await change.note?.(event.facts, { before, after, agreed })) ?? event.facts,
    entryIds(after),
  );
  event.facts = withBack(event.facts, undoes ? [] : thoseBack(event.facts, before, after));
  await noteInOthers(life, change, inEvent);
  // An event's name and its competitions' categories show in the pages and the prizes of all of them.
  const sharedIn = ({ view }: Snapshot): string =>
    JSON.stringify([view.event?.name, view.setup.partOf, view.setup.category, view.name, view.status]);
  if (sharedIn(before) !== sharedIn(after)) for (const { view } of [before, after]) noteEventChanged(life, view);
  if (after.view.version !== before.view.version && office !== life.deputy) life.keepsakes.corrected(id);
  if (after.view.date !== before.view.date) office.hall.delete(id);

  // At midnight other matches may become due.
  const elsewhere = [
    life.clock.today,
    othersBefore.map((other) => [other.view.lastChange?.id, atTables(other).map(peopleOn)]),
  ].join();
  const harms: Harm[] = [];
  for (const [at, was] of [before, ...othersBefore].entries()) {
    const now = [after, ...othersAfter][at] ?? was;
    const stalled = await stalledIn(life, was, now);
    harms.push(...harmsBetween(was, now).filter((one) => !stalled.includes(one) || agreed.includes(one)));
  }
  checkConsent(life, change, { before, after, agreed }, harms);
  const sources = [before, change.handedIn ?? before];
  await checkCompetition(life, undoes ? [after] : sources, after);
  checkTables(judge, office.hall.has(id) ? await office.lookAt(office.hall) : [after]);
  if (undoes)
    checkUndo(life, office.past.get(undoes), after, undoes === before.view.lastChange?.id ? elsewhere : undefined);
  else checkHolds(judge, sources, after);
  if (!undoes && !change.handedIn) checkAbsentees(judge, [...event.facts.away.keys()], before, after);
  if (!undoes && !change.handedIn && kind !== 'matchDay.call') {
    checkMeetingsCalled(judge, before, after);
    checkDays(judge, life.clock.today, before, after);
  }

  const entry = after.view.lastChange?.id ?? 0;
  if (entry > (before.view.lastChange?.id ?? 0) && !undoes)
    office.past.set(entry, { kind, aimedAt, before, elsewhere, era: office.era });
  counts.finished += Number(before.view.status !== 'finished' && after.view.status === 'finished');
  return true;
}
