import { emptyCompetition } from '../../../../core/club/competitions/changes/setup.ts';
import {
  type Competition,
  type Fixture,
  type FixtureId,
  isPlayed,
} from '../../../../core/club/competitions/competition.ts';
import { type AdjustmentsBySide, withAdjustments } from '../../../../core/club/competitions/listed-adjustments.ts';
import {
  enrol,
  entrantFinder,
  fixtureLister,
  type ListedResult,
  listedSetup,
  type Pairs,
  type Registrar,
  withListed,
} from '../../../../core/club/competitions/listed-league.ts';
import type { Rules } from '../../../../core/club/competitions/rules.ts';
import { stateOf } from '../../../../core/club/competitions/state/state.ts';
import { checkedName } from '../../../../core/club/people/player.ts';
import { calendarDay } from '../../../../core/notation.ts';
import { refusal } from '../../../../core/refusal.ts';
import { dataOf } from '../../../../db/competitions/competition-data.ts';
import { logChange } from '../../../../db/competitions/history.ts';
import { loadCompetition, saveCompetition } from '../../../../db/competitions/store.ts';
import type { Db } from '../../../../db/connection.ts';
import { erasedInLeague } from '../../../../db/erasure.ts';
import { getMatch, matchWriter } from '../../../../db/matches.ts';
import { listPlayers } from '../../../../db/players.ts';
import { openStaging, publishStaged, stageFixtures, stagePlayer, touchStaging } from '../../../../db/staging.ts';
import { applyOrRefuse } from '../../competitions/apply.ts';

export interface LeagueChanges {
  readonly name: string;
  readonly rules: Rules;
  /** Only in doubles. */
  readonly pairs?: Pairs;
  readonly adjusted?: AdjustmentsBySide;
  readonly added: readonly ListedResult[];
  /** Stored fixtures, each with what it is to become. */
  readonly rewritten: readonly { readonly fixtureId: FixtureId; readonly row: ListedResult }[];
}

/** A point at which a long import may end its transaction, so that others can save. */
export interface ImportPause {
  readonly stagingId: number;
  /** From 0 to 1. */
  readonly share: number;
  /** Work that needs no database, and so must not be done while it is locked. */
  readonly meanwhile?: () => void;
}

export type ImportSteps<Outcome> = Generator<ImportPause, Outcome>;

interface Job extends LeagueChanges {
  /** The league as it was when the changes were planned; null for a new one. */
  readonly before: Competition | null;
  readonly now: number;
  /** The steps run in transactions of their own, so all but the last must leave nothing that can be seen. */
  readonly inSlices: boolean;
}

const ROWS_A_STEP = 500;

const slices = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / ROWS_A_STEP) }, (_, at) =>
    items.slice(at * ROWS_A_STEP, (at + 1) * ROWS_A_STEP),
  );

/** All the steps in the caller's one transaction. */
export function atOnce<Outcome>(steps: ImportSteps<Outcome>): Outcome {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    step.value.meanwhile?.();
  }
}

function registrarOf(db: Db, stagingId: number, playersOf: Registrar['playersOf']): Registrar {
  const write = matchWriter(db, { counts: false });
  return {
    playersOf,
    addMatch({ id: fixtureId, result }, players, score, playedAt) {
      const old = isPlayed(result) ? getMatch(db, result.matchId) : undefined;
      const [fouls, corrects] = [old?.fouls ?? [], old ? (old.corrects ?? old.id) : null];
      return write({
        competitionId: stagingId,
        fixtureId,
        players,
        score,
        fouls,
        origin: 'imported',
        playedAt,
        corrects,
      });
    },
  };
}

function insistOnOneTable(league: Competition): void {
  const [first] = stateOf(league).stages;
  if (league.setup.teamSize !== null || !first?.format.allMeet || first.tables.length !== 1)
    throw refusal('not-a-league', { name: league.setup.name });
}

/** Makes a league of the rows, or changes one, and ends with its id. Only the last step makes anything count. */
export function* storeLeague(
  db: Db,
  { name, rules, pairs, adjusted = new Map(), added, rewritten, before, now, inSlices }: Job,
): ImportSteps<number> {
  if (before) insistOnOneTable(before);
  else if (added.length === 0) throw refusal('no-fixtures');
  const setup = before
    ? { ...before.setup, rules }
    : { ...listedSetup(checkedName(name), calendarDay(now), rules), ...(pairs && { doubles: true }) };
  const stagingId = before && !inSlices ? before.id : openStaging(db, setup);
  const pause = (share: number, meanwhile?: () => void): ImportPause => {
    touchStaging(db, stagingId);
    return { stagingId, share, meanwhile };
  };
  const stored = new Map(rewritten.length > 0 ? before?.fixtures.map((fixture) => [fixture.id, fixture]) : []);
  const rows = [
    ...rewritten.map(({ fixtureId, row }) => ({ row, old: stored.get(fixtureId) })),
    ...added.map((row) => ({ row, old: undefined })),
  ];
  const sides = new Set<string>();
  for (const { row } of rows) sides.add(row.home).add(row.away);
  const namesOf = (side: string): readonly string[] => pairs?.get(side) ?? [side];
  const names = new Set([...sides].flatMap(namesOf));
  const erased = before ? erasedInLeague(db, before.id, []).players : [];
  const players = new Map([...listPlayers(db), ...erased].map((player) => [player.name, player.id]));
  for (const slice of slices([...names].filter((one) => !players.has(one)))) {
    for (const one of slice) players.set(one, stagePlayer(db, stagingId, one));
    yield pause(0);
  }
  const registrar = registrarOf(db, stagingId, (side) => namesOf(side).map((one) => players.get(one) ?? 0));
  const league = enrol(
    { ...(before ?? emptyCompetition(stagingId, setup)), setup },
    [...sides].map(registrar.playersOf),
  );
  const list = fixtureLister(league, registrar, now);
  const listed: Fixture[] = [];
  for (const slice of slices(rows)) {
    const fixtures = slice.map(({ row, old }) => list(row, old));
    if (!before) stageFixtures(db, stagingId, fixtures);
    yield pause(listed.push(...fixtures) / rows.length);
  }
  let after = league;
  yield pause(1, () => {
    after = withAdjustments(withListed(league, listed), adjusted, entrantFinder(league, registrar));
    stateOf(after);
  });
  publishStaged(db, stagingId, after.id);
  if (!before) {
    saveCompetition(db, { ...emptyCompetition(after.id, setup), fixtures: after.fixtures }, after);
    logChange(db, after.id, { at: now, fact: { kind: 'imported', fixtures: added.length }, author: 'import' }, null);
    return after.id;
  }
  if (loadCompetition(db, before.id) !== before) throw refusal('changed-meanwhile');
  const fact = {
    kind: 'import-updated',
    results: rewritten.length,
    fixtures: added.length,
    adjusted: adjusted.size || undefined,
  } as const;
  const replaces = rewritten.map(({ fixtureId }) => fixtureId);
  applyOrRefuse(db, dataOf(db, before), { competition: after, fact, replaces }, { now, author: 'import' });
  return after.id;
}
