import { dequal } from 'dequal';
import type { ImportRequest } from '../../../core/api/files.ts';
import { nameKey, type Player } from '../../../core/club/people/player.ts';
import type { ImportPreview, MergeOffer } from '../../../core/files/importing.ts';
import { knownNames } from '../../../core/files/odd-names.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadCompetition } from '../../../db/competitions/store.ts';
import { type ImportedFile, namesKnownTo } from '../../../db/imports.ts';
import { erasedEntrants, findPlayerByName, listPlayers } from '../../../db/players.ts';
import { meetingsIn } from '../../../files/import/plan/have-met.ts';
import { type LeaguePlan, planLeague } from '../../../files/import/plan/league-plan.ts';
import { resolveNames, withNames } from '../../../files/import/plan/resolve-names.ts';
import { settleNames } from '../../../files/import/plan/settle-names.ts';
import { leagueSides, pairsToImport } from '../../../files/import/plan/sides.ts';
import { askAboutNames } from '../../../files/import/plan/similar-names.ts';
import type { Findings } from '../../../files/import/read/findings.ts';
import { playersIn } from '../../../files/import/read/pairs.ts';
import type { Reading } from '../../../files/import/read/read-file.ts';
import type { Context } from '../../context.ts';
import { type DrawnImport, planIntoDrawn } from './into-drawn.ts';
import { planPeople } from './people-plan.ts';
import type { LeagueImport } from './store-league.ts';
import { askIfStored } from './stored-elsewhere.ts';
import { findTarget } from './target-league.ts';

/** What importing would do to the club as it is now. The preview and the import itself share it, so they cannot differ. */
export interface ImportPlan {
  readonly preview: ImportPreview;
  readonly hasChanges: boolean;
  /** Null for a list of players. */
  readonly league: (LeagueImport & { readonly file: ImportedFile }) | null;
  /** In place of `league`, if the file changes a competition that was drawn in the app. */
  readonly drawn?: DrawnImport | null;
  /** From each name in the file to that player's name in the club. */
  readonly names: ReadonlyMap<string, string>;
}

/** A new name that replaces one which the file no longer has may be the same player, spelt differently. */
function respellings({ replacing }: LeaguePlan, players: ImportPreview['players']): MergeOffer[] {
  const isNew = new Map(players.map((player) => [player.name, player.isNew]));
  return replacing
    .filter(({ name, into }) => isNew.get(name) && !isNew.has(into))
    .map((offer) => ({ ...offer, intoClubPlayer: true }));
}

/** A name that several of the club's players have is a problem, until it is merged into one of them. */
function namesakeOffers(club: readonly Player[], players: ImportPreview['players'], findings: Findings): MergeOffer[] {
  const byOwnName = Map.groupBy(club, ({ ownName }) => nameKey(ownName));
  return players.flatMap(({ name, isNew, club: theirs }) => {
    const known = (isNew && !theirs && byOwnName.get(nameKey(name))?.map((player) => player.name)) || [];
    if (known.length > 0) findings.refused(refusal('name-ambiguous', { name, known: known.join(', ') }));
    return known.map((into) => ({ name, into, intoClubPlayer: true }));
  });
}

/** How the file was read, with all that has been found so far. */
const readingOf = ({
  content,
  worksheets,
  table,
  codePage,
  findings,
}: Reading): Omit<ImportPreview, 'players' | 'newCategories' | 'offers' | 'league'> => ({
  content,
  worksheets,
  table,
  codePage,
  questions: [...findings.questions],
  columnQuestions: findings.columnQuestions,
  oddNames: findings.oddNames,
  rows: findings.rows,
  problems: { ...findings.problems },
  notices: { ...findings.notices },
});

export function planImport(context: Context, read: Reading, request: ImportRequest): ImportPlan {
  const [{ db }, { content, findings }] = [context, read];
  const target = content === 'results' ? findTarget(db, request, read) : null;
  if (target?.league && !target.league.imported) {
    const { drawn, ...planned } = planIntoDrawn(context, read, target.league, request);
    const { notices, ...reading } = readingOf(read);
    // The competition has rounds of its own, so those of the file get no numbers.
    const listed = notices.listed.filter(({ code }) => code !== 'round-named');
    const count = notices.count - notices.listed.length + listed.length;
    const preview = { ...reading, ...planned, notices: { listed, count }, newCategories: [] };
    return { preview, hasChanges: drawn !== null, league: null, drawn, names: new Map() };
  }
  const arePairs = pairsToImport(read, target?.league ?? null) !== undefined;
  const onList = [...listPlayers(db), ...(target?.league ? erasedEntrants(db, target.league.id) : [])];
  const sided = arePairs ? read : { ...read, pairs: undefined };
  const inFile = playersIn(sided.names, sided.pairs);
  const remembered = target?.league ? namesKnownTo(db, target.league.id, inFile) : new Map<string, string>();
  // A file that could not be read has no names to merge.
  const asked = inFile.length > 0 ? request.merges : [];
  const { reading, merges } = settleNames(sided, new Map([...knownNames(onList), ...remembered]), asked);
  const { pairs } = reading;
  // Someone who has only played a career is not on the club's list, but a result under that name is theirs.
  const wanted = target ? [...inFile, ...merges.map(({ into }) => into)] : [];
  const inCareers = wanted
    .flatMap((name) => findPlayerByName(db, name) ?? [])
    .filter(({ onlyInCareer }) => onlyInCareer);
  const club = [...onList, ...inCareers];
  const resolved = resolveNames(playersIn(reading.names, pairs), {
    club,
    remembered,
    merges,
    oddNames: findings.oddNames,
    haveMet: meetingsIn(reading.fixtures, pairs),
  });
  const { stored, players: named, offers: alike } = resolved;
  askAboutNames(reading, resolved);
  const { players, newCategories } = target
    ? { players: named, newCategories: [] }
    : planPeople(db, reading, stored, request);
  const sides = leagueSides(pairs, stored, target?.league ?? null);
  const league = target && planLeague(withNames(reading, sides.names, sides.pairs), sides, target, request, findings);
  if (league && !request.copy) askIfStored(db, reading, league, stored);
  const before = target?.league ? loadCompetition(db, target.league.id) : null;
  const allOffers = [
    ...namesakeOffers(club, players, findings),
    ...alike,
    ...(league ? respellings(league, players) : []),
  ];
  const offers = [...new Map(allOffers.map((offer) => [`${offer.name}\n${offer.into}`, offer])).values()];
  const hasChanges = league
    ? league.changes.added.length + league.changes.rewritten.length + (league.changes.adjusted?.size ?? 0) > 0 ||
      !dequal(league.changes.rules, before?.setup.rules)
    : players.some(({ isNew, isChanged }) => isNew || isChanged);
  return {
    preview: {
      ...readingOf(read),
      players,
      newCategories,
      offers,
      league: league?.preview ?? null,
    },
    hasChanges,
    league: league && { ...league.changes, before, club, saw: request.saw, file: target.file },
    names: stored,
  };
}
