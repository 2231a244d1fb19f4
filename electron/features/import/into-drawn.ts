import type { ImportRequest } from '../../../core/api/files.ts';
import type { CommandOf } from '../../../core/club/competitions/changes/command.ts';
import type { ClubRecords, FixtureMatch } from '../../../core/club/competitions/changes/records.ts';
import { reduce } from '../../../core/club/competitions/changes/reduce.ts';
import { type Competition, isPlayed, withFixtures } from '../../../core/club/competitions/competition.ts';
import { ownNameOf } from '../../../core/club/competitions/entrant.ts';
import { isForTeams } from '../../../core/club/competitions/setup.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import type { CompetitionView } from '../../../core/club/competitions/views/types.ts';
import { nameKey } from '../../../core/club/people/player.ts';
import type { ImportPreview } from '../../../core/files/importing.ts';
import { knownNames } from '../../../core/files/odd-names.ts';
import { refusal } from '../../../core/refusal.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import { matchWriter } from '../../../db/matches.ts';
import { planDrawn } from '../../../files/import/plan/drawn/drawn-plan.ts';
import type { PaperRow } from '../../../files/import/plan/drawn/meetings.ts';
import { meetingsIn } from '../../../files/import/plan/have-met.ts';
import { keyMaker, listedByEffect } from '../../../files/import/plan/league-plan.ts';
import { type ResolvedNames, resolveNames } from '../../../files/import/plan/resolve-names.ts';
import { settleNames } from '../../../files/import/plan/settle-names.ts';
import { pairKey, playersIn } from '../../../files/import/read/pairs.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import type { Context } from '../../context.ts';
import { sendOrRefuse } from '../competitions/door.ts';
import { recordsOf } from '../competitions/records.ts';

/** Results and dates for a competition that was drawn in the app. They add no fixture, entrant or player. */

export interface DrawnImport {
  readonly before: Competition;
  readonly command: CommandOf<'competitions.takeIn'>;
  /** The matches that are still to be stored. Until then, their results name them by negative ids. */
  readonly matches: ReadonlyMap<number, FixtureMatch>;
  readonly saw?: string | null;
}

/** Only the competition's own players and teams can be meant, so a namesake elsewhere in the club raises no question. */
function namedRows(
  read: Reading,
  { state: { competition }, playersById }: CompetitionData,
  asked: ImportRequest['merges'],
): Omit<ResolvedNames, 'stored'> & { rows: PaperRow[] } {
  const teams = competition.entrants.flatMap((one) => ownNameOf(one) ?? []).map((name) => ({ name, ownName: name }));
  const club = [...playersById.values(), ...teams];
  const namesakes = Map.groupBy(club, ({ ownName }) => nameKey(ownName));
  const remembered = new Map(
    [...namesakes].flatMap(([key, [one, other]]) => (one && !other ? [[key, one.name] as const] : [])),
  );
  const sided = isForTeams(competition.setup) ? { ...read, pairs: undefined } : read;
  const { reading, merges } = settleNames(sided, knownNames(club), read.names.length > 0 ? asked : []);
  const { names, pairs, fixtures, findings } = reading;
  const {
    stored,
    players,
    offers: near,
  } = resolveNames(playersIn(names, pairs), {
    club,
    remembered,
    merges,
    oddNames: findings.oddNames,
    haveMet: meetingsIn(fixtures, pairs),
  });
  const strangers = new Set(players.flatMap(({ name, isNew }) => (isNew ? name : [])));
  const offers = [...strangers].flatMap(
    (name) =>
      namesakes.get(nameKey(name))?.map((one) => ({ name, into: one.name, intoClubPlayer: true })) ??
      near.filter((one) => one.name === name && one.intoClubPlayer),
  );
  const keyOf = keyMaker();
  const rows = fixtures.flatMap((fixture): PaperRow | [] => {
    const key = keyOf(fixture.place);
    const people = bySide((side) =>
      (pairs?.get(fixture[side]) ?? [fixture[side]]).map((one) => stored.get(one) ?? one),
    );
    const unknown = [...people.home, ...people.away].filter((name) => strangers.has(name));
    for (const text of unknown) {
      const alike = offers.flatMap(({ name, into }) => (name === text ? into : []));
      const values = { text, others: alike.join(', '), example: `${text}=${alike[0]}` };
      findings.problem(fixture.place, alike.length > 0 ? 'misspelt-name' : 'not-entered', values);
    }
    const sides = bySide((side) => pairKey(people[side]));
    return unknown.length > 0 ? [] : { ...fixture, ...bySide((side) => people[side].join(' / ')), key, sides };
  });
  return { rows, players: players.filter(({ isNew }) => !isNew), offers };
}

/** Stores nothing. `drawn` is null if the competition has all of it already. */
export function planIntoDrawn(
  context: Context,
  reading: Reading,
  { id, name, version, setup }: CompetitionView,
  request: ImportRequest,
): Pick<ImportPreview, 'players' | 'offers' | 'league'> & { drawn: DrawnImport | null } {
  const [{ findings }, data] = [reading, loadData(context.db, id)];
  const { rows, players, offers } = namedRows(reading, data, request.merges);
  if (request.adjustments.length > 0 || Object.values(request.rules ?? {}).some((rule) => rule !== undefined))
    findings.notice(null, 'rules-stay', { name });
  const [records, matches] = [recordsOf(context, data), new Map<number, FixtureMatch>()];
  const club: ClubRecords = {
    ...records,
    match: (matchId) => matches.get(matchId) ?? records.match(matchId),
    addMatch: (_fixtureId, match) => -matches.set(-matches.size - 1, match).size,
  };
  const { after, fixtures, replaces, results, dates } = planDrawn(rows, data, club, request, findings);
  // The result that a row passes over may have come since the preview, which then showed the row in its place.
  if (request.saw && request.saw !== version && findings.notices.listed.some(({ code }) => code === 'next-match'))
    findings.refused(refusal('changed-meanwhile'));
  const fact = { kind: 'filled-in', results, dates } as const;
  const command = { kind: 'competitions.takeIn', competition: after, fact, replaces, isNew: false } as const;
  const answer = results + dates > 0 ? reduce(data, command, {}, club) : null;
  if (answer && 'applied' in answer) findings.problem(null, results > 0 ? 'would-undo' : 'would-undo/date');
  return {
    players,
    offers,
    league: {
      name,
      existingId: id,
      isDrawn: true,
      version,
      rules: setup.rules,
      results: rows.filter(({ goals }) => goals).length,
      ...listedByEffect(fixtures),
      notInFile: 0,
      conflicts: request.conflicts ?? null,
      standings: [],
    },
    drawn: answer && { before: data.state.competition, command, matches, saw: request.saw },
  };
}

/** One change for the whole file. Refuses if the competition has changed since the import was planned. */
export function storeIntoDrawn(context: Context, { before, command, matches, saw }: DrawnImport): void {
  const { db } = context;
  if (loadCompetition(db, before.id) !== before) throw refusal('changed-meanwhile');
  const write = matchWriter(db);
  const fixtureIds = new Map(
    command.competition.fixtures.flatMap(({ id, result }) => (isPlayed(result) ? [[result.matchId, id] as const] : [])),
  );
  // The matches are stored in the order in which they were entered, which is the order of their ratings.
  const storedIds = new Map<number, number>();
  for (const [planned, match] of matches) {
    const fixtureId = fixtureIds.get(planned);
    if (fixtureId) storedIds.set(planned, write({ ...match, competitionId: before.id, fixtureId }));
  }
  const competition = withFixtures(command.competition, (fixture) => {
    const { result } = fixture;
    const matchId = isPlayed(result) && storedIds.get(result.matchId);
    return matchId ? { ...fixture, result: { ...result, matchId } } : fixture;
  });
  sendOrRefuse(context, before.id, { ...command, competition }, { author: 'import', saw });
}
