import type { BySide, Side } from '../../vocabulary.ts';
import type { Rules, Tiebreak } from './rules.ts';

/** One meeting as a table counts it. */
export interface Meeting<Id> {
  readonly home: Id;
  /** Null for a Swiss bye. */
  readonly away: Id | null;
  readonly goals: BySide<number>;
  /** `nobody` when neither came, which both lose. Left out, the goals tell. */
  readonly winner?: Side | 'draw' | 'nobody';
  readonly fouls?: BySide<number>;
  /** Between teams. */
  readonly gamePoints?: BySide<number>;
}

export interface Tally {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  goalsFor: number;
  goalsAgainst: number;
  /** With the `adjustment`. */
  points: number;
  /** What the organiser has added or deducted. */
  adjustment: number;
  /** The points that were dropped, for tables that show points as plus:minus. */
  pointsAgainst: number;
  gamePointsFor: number;
  gamePointsAgainst: number;
  /** The points of all opponents, added up. A bye adds the share that the rules give it. */
  buchholz: number;
  fouls: number;
}

/** Teams level on points are always parted by game points first. */
export type TableRule = Tiebreak | 'game-points';

export interface Standing<Id> extends Readonly<Tally> {
  readonly id: Id;
  /** Shared by those whom nothing separates: 1, 1, 3. */
  readonly rank: number;
  /** The rule that parted this row from the last rival level with it; null when points alone place it. */
  readonly placedBy: TableRule | 'shared' | null;
}

export type TableRules = Pick<Rules, 'points' | 'tiebreaks'> & Partial<Pick<Rules, 'byeShare'>>;

interface Row<Id> extends Tally {
  readonly id: Id;
  placedBy: Standing<Id>['placedBy'];
  readonly atHome: Meeting<Id>[];
}

type Measure<Id> = (row: Row<Id>) => number;

const emptyRow = <Id>(id: Id): Row<Id> => ({
  id,
  placedBy: null,
  played: 0,
  won: 0,
  drawn: 0,
  lost: 0,
  goalsFor: 0,
  goalsAgainst: 0,
  points: 0,
  adjustment: 0,
  pointsAgainst: 0,
  gamePointsFor: 0,
  gamePointsAgainst: 0,
  buchholz: 0,
  fouls: 0,
  atHome: [],
});

function count<Id>(row: Tally, { goals, winner, fouls, gamePoints }: Meeting<Id>, atHome: boolean): void {
  const scored = atHome ? goals.home : goals.away;
  const conceded = atHome ? goals.away : goals.home;
  row.played++;
  row.goalsFor += scored;
  row.goalsAgainst += conceded;
  if (winner ? winner === 'draw' : scored === conceded) row.drawn++;
  else if (winner ? winner === (atHome ? 'home' : 'away') : scored > conceded) row.won++;
  else row.lost++;
  if (fouls) row.fouls += atHome ? fouls.home : fouls.away;
  if (gamePoints) {
    row.gamePointsFor += atHome ? gamePoints.home : gamePoints.away;
    row.gamePointsAgainst += atHome ? gamePoints.away : gamePoints.home;
  }
}

/** Meetings with someone who is not among `ids` are left out, which is what makes a mini-table. */
function tally<Id>(ids: readonly Id[], meetings: readonly Meeting<Id>[], rules: TableRules): Map<Id, Row<Id>> {
  const rows = new Map(ids.map((id) => [id, emptyRow(id)]));
  for (const meeting of meetings) {
    const home = rows.get(meeting.home);
    const away = meeting.away === null ? null : rows.get(meeting.away);
    if (!home || away === undefined) continue;
    count(home, meeting, true);
    home.atHome.push(meeting);
    if (away) count(away, meeting, false);
  }
  const [win, draw, loss] = rules.points;
  for (const row of rows.values()) {
    row.points = row.won * win + row.drawn * draw + row.lost * loss;
    row.pointsAgainst = row.lost * win + row.drawn * draw + row.won * loss;
  }
  return rows;
}

function addBuchholz<Id>(rows: ReadonlyMap<Id, Row<Id>>, { points, byeShare = 'nothing' }: TableRules): void {
  for (const home of rows.values()) {
    for (const meeting of home.atHome) {
      const away = meeting.away === null ? undefined : rows.get(meeting.away);
      home.buchholz +=
        away?.points ?? { nothing: 0, 'all-draws': home.played * points[1], 'own-points': home.points }[byeShare];
      if (away) away.buchholz += home.points;
    }
  }
}

/** More is better. */
const MEASURES: Readonly<Record<Exclude<TableRule, 'head-to-head'> | 'points', (row: Tally) => number>> = {
  points: (row) => row.points,
  'game-points': (row) => row.gamePointsFor - row.gamePointsAgainst,
  'goal-difference': (row) => row.goalsFor - row.goalsAgainst,
  'goals-for': (row) => row.goalsFor,
  wins: (row) => row.won,
  buchholz: (row) => row.buchholz,
  'fewest-fouls': (row) => -row.fouls,
};

/** Sorts by the measures in turn, highest first, into sets that are level on all of them. */
export function levelSets<Item>(items: readonly Item[], measures: readonly ((item: Item) => number)[]): Item[][] {
  const compare = (a: Item, b: Item): number => {
    for (const measure of measures) {
      const lead = measure(b) - measure(a);
      if (lead !== 0) return lead;
    }
    return 0;
  };
  const sets: Item[][] = [];
  for (const item of items.toSorted(compare)) {
    const last = sets.at(-1);
    if (last?.[0] !== undefined && compare(last[0], item) === 0) last.push(item);
    else sets.push([item]);
  }
  return sets;
}

/** Gives each item its rank. Those in one set share a rank, as in 1, 1, 3. */
export function ranked<Item>(sets: readonly (readonly Item[])[]): (Item & { rank: number })[] {
  const rows: (Item & { rank: number })[] = [];
  for (const set of sets) {
    const rank = rows.length + 1;
    for (const item of set) rows.push({ ...item, rank });
  }
  return rows;
}

function miniTableMeasures<Id>(tied: readonly Row<Id>[], rules: TableRules): Measure<Id>[] {
  const ids = tied.map(({ id }) => id);
  const meetings = tied.flatMap((row) => row.atHome).filter(({ away }) => away !== null);
  const mini = tally(ids, meetings, rules);
  const order = ['points', 'game-points', 'goal-difference', 'goals-for'] as const;
  return order.map((name) => (row) => MEASURES[name](mini.get(row.id) ?? row));
}

function breakTie<Id>(tied: Row<Id>[], steps: readonly TableRule[], rules: TableRules): Row<Id>[][] {
  if (tied.length === 1) return [tied];
  const [step, ...later] = steps;
  if (!step) {
    for (const row of tied) row.placedBy = 'shared';
    return [tied];
  }
  const sets = levelSets(tied, step === 'head-to-head' ? miniTableMeasures(tied, rules) : [MEASURES[step]]);
  if (sets.length === 1) return breakTie(tied, later, rules);
  for (const row of tied) row.placedBy = step;
  return sets.flatMap((set) => breakTie(set, step === 'head-to-head' ? steps : later, rules));
}

/**
 * The table, best first. Rows that share a rank keep the order of `ids`.
 * An adjustment changes neither anyone's Buchholz nor a head-to-head table.
 */
export function standings<Id>(
  ids: readonly Id[],
  meetings: readonly Meeting<Id>[],
  rules: TableRules,
  adjustmentOf?: (id: Id) => number,
): Standing<Id>[] {
  const rows = tally(ids, meetings, rules);
  addBuchholz(rows, rules);
  for (const row of rows.values()) {
    row.adjustment = adjustmentOf?.(row.id) ?? 0;
    row.points += row.adjustment;
  }
  const steps: TableRule[] = ['game-points', ...rules.tiebreaks];
  const sets = levelSets([...rows.values()], [MEASURES.points]).flatMap((level) => breakTie(level, steps, rules));
  return ranked(sets.map((set) => set.map(({ atHome: _, ...row }) => row)));
}
