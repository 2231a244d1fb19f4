import type { HandoverOutcome, HandoverPreview, HandoverRequest } from '../../../core/api/handover.ts';
import { withOneEntryEach } from '../../../core/club/competitions/changes/double-entry.ts';
import type { ChangeQuestion } from '../../../core/club/competitions/changes/question.ts';
import type { Competition, FixtureId } from '../../../core/club/competitions/competition.ts';
import { checkCompetition } from '../../../core/club/competitions/consistency/check.ts';
import { withCause } from '../../../core/club/competitions/consistency/values.ts';
import { conflictText, resultLine } from '../../../core/club/competitions/handover/conflict-text.ts';
import { mergeVersions, type Origin } from '../../../core/club/competitions/handover/merge.ts';
import { keptVersionOf } from '../../../core/club/competitions/handover/renumber.ts';
import { same } from '../../../core/club/competitions/handover/same.ts';
import { checkedName, MAX_NAME_LENGTH, type Player } from '../../../core/club/people/player.ts';
import type { Phrase } from '../../../core/text/phrase.ts';
import { inEachLanguage } from '../../../core/text/translate.ts';
import { dayIn } from '../../../core/time-zone.ts';
import { dataOf, loadData } from '../../../db/competitions/competition-data.ts';
import { checkStored } from '../../../db/competitions/damage.ts';
import { handedVersions, keepVersion, keptFacts } from '../../../db/competitions/handed.ts';
import { currentVersion, lastChange, logChange } from '../../../db/competitions/history.ts';
import {
  findCompetitionByName,
  findCompetitionByUid,
  insertCompetition,
  loadCompetition,
} from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';
import type { HandoverFile } from '../../../files/handover/schema.ts';
import type { Context } from '../../context.ts';
import { send, sendOrRefuse } from '../competitions/door.ts';
import { historyOf } from '../competitions/views.ts';
import { inThisClub, type PlayerIds, playersHere, withMatchesStored } from './own-ids.ts';
import { takeInCategories, takeInPlayers } from './players.ts';

/** A sound file can still contradict itself here, where two of its players are one person. */
const fitting = (check: () => void): void => withCause('handover-misfit', {}, check);

function freeName(db: Db, name: string): string {
  const numbered = (number: number): string =>
    number > 1 ? `${name.slice(0, MAX_NAME_LENGTH - 6)} (${number})` : name;
  let number = 1;
  while (findCompetitionByName(db, numbered(number)) !== undefined) number++;
  return numbered(number);
}

function keepVersions(db: Db, id: number, file: HandoverFile, changeId: number | null): void {
  const { earlier, version } = file;
  const known = new Set(handedVersions(db, id).map((one) => one.version));
  for (const one of earlier) if (!known.has(one)) keepVersion(db, id, one, null, changeId);
  keepVersion(db, id, version, keptVersionOf(file), changeId);
}

const NOTHING = {
  applied: true,
  isNew: false,
  version: null,
  hasChanges: false,
  results: 0,
  newPlayers: [],
  newlyHidden: [],
  conflicts: [],
  leftOut: [],
} as const;

/** All that a new competition needs before it is stored: its name, its id and its players. */
function receiveNew(
  context: Context,
  file: HandoverFile,
  wanted: string | undefined,
): { empty: Competition; theirs: Competition; ids: PlayerIds; outcome: HandoverOutcome } {
  const { db } = context;
  const name = checkedName(wanted ?? freeName(db, file.competition.setup.name));
  const empty = insertCompetition(db, { ...file.competition.setup, name }, file.uid);
  const { ids, added: newPlayers, newlyHidden } = takeInPlayers(context, empty.id, file);
  const theirs = { ...inThisClub(file.competition, empty.id, ids), setup: empty.setup };
  fitting(() =>
    checkCompetition(theirs, (matchId) => {
      const match = file.matches[-1 - matchId];
      return match && { ...match, players: playersHere(match, ids) };
    }),
  );
  const results = theirs.fixtures.filter(({ result }) => result).length;
  const outcome = {
    ...NOTHING,
    competitionId: empty.id,
    name,
    isNew: true,
    hasChanges: true,
    results,
    newPlayers,
    newlyHidden,
  };
  return { empty, theirs, ids, outcome };
}

function takeInNew(context: Context, file: HandoverFile, wanted: string | undefined): HandoverOutcome {
  const { db } = context;
  const { empty, theirs, ids, outcome } = receiveNew(context, file, wanted);
  for (const { at, text } of file.history)
    logChange(db, empty.id, { at, fact: { kind: 'worded', text }, author: 'import' }, null);
  const competition = withMatchesStored(db, theirs, file, ids);
  const fact = { kind: 'handed-in', results: outcome.results } as const;
  const command = { kind: 'competitions.takeIn', competition, fact, isNew: true } as const;
  sendOrRefuse(context, empty.id, command, { author: 'import' });
  keepVersions(db, empty.id, file, null);
  return outcome;
}

/** A merged result can still go, where its fixture has other entrants here. A walkover may then have taken its place. */
function fixturesThatKept(merged: Competition, saved: Competition): Set<FixtureId> {
  const wanted = new Map(merged.fixtures.map(({ id, result }) => [id, result]));
  return new Set(saved.fixtures.flatMap(({ id, result }) => (result && same(result, wanted.get(id)) ? id : [])));
}

const CHANGES_COMPARED = 10;

/** What each club did last, before any changes with which both have ended alike. */
function lastDifference(db: Db, id: number, { history }: HandoverFile): Record<Origin, Phrase> {
  const [ours, theirs] = [historyOf(db, id, CHANGES_COMPARED), history.toReversed()];
  const at = Math.max(
    0,
    ours.findIndex(({ text }, back) => !same(inEachLanguage(text), theirs[back]?.text)),
  );
  return { stored: ours[at]?.text ?? '', file: { worded: theirs[at]?.text ?? { en: '' } } };
}

function takeInAgain(
  context: Context,
  id: number,
  file: HandoverFile,
  request: HandoverRequest,
): HandoverOutcome | ChangeQuestion {
  const { db } = context;
  const data = loadData(db, id);
  const stored = data.state.competition;
  const unchanged = { ...NOTHING, competitionId: id, name: stored.setup.name, version: currentVersion(db, id) };
  const versions = handedVersions(db, id);
  if (versions.some(({ version }) => version === file.version)) return unchanged;

  const { ids, added, newlyHidden } = takeInPlayers(context, id, file);
  const common = versions.findLast(({ version, hasFacts }) => hasFacts && file.earlier.includes(version));
  const kept = common && keptFacts(db, id, common);
  const base = kept ? inThisClub(kept, id, ids) : null;
  const hasNewCategories = !data.state.finished && takeInCategories(db, id, file.players, kept?.people ?? [], ids);
  const theirs = dataOf(db, inThisClub(file.competition, id, ids));
  const latest = lastDifference(db, id, file);
  const choose = (key: string): Origin | null => request.choices[key] ?? request.conflicts ?? null;
  const merged = mergeVersions({ base, stored, file: theirs.state.competition }, choose, dayIn(data.zone, context.now));
  const hasChanges = merged.competition !== stored;
  const otherName = ({ id: player, name, ownName }: Player): string =>
    file.players.find((one) => ids.get(one.key) === player && one.name !== ownName)?.name ?? name;
  const competition = hasChanges
    ? withMatchesStored(db, withOneEntryEach(dataOf(db, merged.competition), otherName), file, ids)
    : stored;
  const results = [...merged.results.values()].filter((fixtureId) => fixtureId !== null).length;
  const fact = { kind: 'handed-in', results } as const;
  const command = { kind: 'competitions.takeIn', competition, fact, replaces: merged.replaces, isNew: false } as const;
  const outcome = send(context, id, command, { ...request, author: 'import' });
  if (!outcome.applied) return outcome;

  // Until a conflict has its choice, this is not what will be stored.
  const isDecided = merged.conflicts.every(({ choice }) => choice !== null);
  if (hasChanges && isDecided) fitting(() => checkStored(db, loadCompetition(db, id)));
  keepVersions(db, id, file, hasChanges ? (lastChange(db, id)?.id ?? null) : null);
  const settled = fixturesThatKept(competition, loadCompetition(db, id));
  const lost = [...merged.results].filter(([, fixtureId]) => !settled.has(fixtureId ?? 0));
  return {
    ...unchanged,
    hasChanges: hasChanges || hasNewCategories || newlyHidden.length > 0,
    newlyHidden,
    results: merged.results.size - lost.length,
    newPlayers: added,
    conflicts: merged.conflicts.map(({ key, about, choice }) => ({
      key,
      choice,
      ...conflictText(about, { stored: data, file: theirs }, latest),
    })),
    leftOut: lost.flatMap(([fixtureId]) => resultLine(theirs, fixtureId) ?? []),
  };
}

/** Stores the file even while a conflict is open or a question is unanswered. The caller must then roll back. */
export function takeIn(
  context: Context,
  file: HandoverFile,
  request: HandoverRequest,
): HandoverOutcome | ChangeQuestion {
  const id = findCompetitionByUid(context.db, file.uid);
  return id === undefined ? takeInNew(context, file, request.name) : takeInAgain(context, id, file, request);
}

/** It writes the players and, for a merge, the results without their reports. The caller must roll that back. */
export function previewTakingIn(context: Context, file: HandoverFile, request: HandoverRequest): HandoverPreview {
  const id = findCompetitionByUid(context.db, file.uid);
  const light = { ...file, matches: file.matches.map((match) => ({ ...match, report: null })) };
  const outcome =
    id === undefined
      ? receiveNew(context, light, request.name).outcome
      : takeInAgain(context, id, light, { ...request, agreed: 'all' });
  if (!outcome.applied) throw new Error('A change that was agreed to was asked about.');
  const { applied: _applied, competitionId: _id, ...preview } = outcome;
  return preview;
}
