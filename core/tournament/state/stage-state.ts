import type { Competition, Draw, EntrantId, Qualifier } from '../competition.ts';
import { type Feed, hasTable, type Stage } from '../format.ts';
import { type FixtureState, isOpen } from './fixture-state.ts';
import { annulledEntrants, groupTable, type TableRow } from './group-table.ts';
import { firstMatchLosers, qualifyFromTables } from './qualification.ts';
import { type Tie, TieSettler } from './tie-settler.ts';

export interface StageState {
  readonly index: number;
  readonly stage: Stage;
  readonly draw: Draw | null;
  /** Without the play-offs. */
  readonly fixtures: readonly FixtureState[];
  readonly playOffs: readonly FixtureState[];
  readonly lastRound: number;
  readonly needsSwissRound: boolean;
  /** Every fixture is settled, play-offs aside. */
  readonly playedOut: boolean;
  readonly annulled: ReadonlySet<EntrantId>;
  /** By group; none in a knockout. */
  readonly tables: readonly (readonly TableRow[])[];
  /** Who enters each of the stages that this one feeds, as things stand. */
  readonly onward: ReadonlyMap<number, readonly Qualifier[]>;
  readonly onwardIsFinal: boolean;
  readonly passedOver: readonly EntrantId[];
  /** Waiting for the organiser. */
  readonly ties: readonly Tie[];
  readonly settler: TieSettler;
}

type Played = Omit<StageState, 'annulled' | 'tables' | 'onward' | 'onwardIsFinal' | 'ties'>;

/** The stages that this one feeds. */
const feedsOf = (stages: readonly Stage[], index: number): Map<number, Feed> =>
  new Map(stages.flatMap(({ feed }, at) => (feed?.from === index ? [[at, feed] as const] : [])));

function withDecisions(table: readonly TableRow[], settler: TieSettler): TableRow[] {
  return [...Map.groupBy(table, ({ rank }) => rank)].flatMap(([first, level]) => {
    if (level.length === 1) return level;
    const rows: TableRow[] = [];
    for (const { entrants, method } of settler.settle(level.map(({ id }) => id))) {
      const rank = first + rows.length;
      rows.push(
        ...level
          .filter(({ id }) => entrants.includes(id))
          .map((row) => ({ ...row, rank, placedBy: method ?? row.placedBy })),
      );
    }
    return rows;
  });
}

function sharedTitle([table = [], ...others]: readonly (readonly TableRow[])[]): Tie[] {
  const entrants = table.filter(({ rank, played }) => rank === 1 && played > 0).map(({ id }) => id);
  return entrants.length > 1 && others.length === 0 ? [{ entrants, group: 0, place: 1, required: false }] : [];
}

function tableStage(competition: Competition, played: Played, leavers: readonly EntrantId[]): StageState {
  const { rules, stages } = competition.setup;
  const { index, stage, draw, fixtures, playedOut, passedOver, settler } = played;
  const annulled = annulledEntrants(fixtures, stage.kind === 'round-robin' ? leavers : [], rules);
  const groups = draw?.groups ?? [];
  const byGroup =
    groups.length === 1 ? new Map([[0, fixtures]]) : Map.groupBy(fixtures, ({ fixture }) => fixture.group);
  const tables = groups.map((members, group) =>
    withDecisions(groupTable(members, byGroup.get(group) ?? [], annulled, rules), settler),
  );
  const feeds = feedsOf(stages, index);
  const { onward, ties } = qualifyFromTables(tables, feeds, passedOver, settler);
  const isSettled = feeds.size > 0 && [...feeds.keys()].every((later) => competition.draws[later]?.kept);
  const open = playedOut && !isSettled ? [...ties, ...(feeds.size === 0 ? sharedTitle(tables) : [])] : [];
  const asked = open.filter(({ entrants }) => !settler.isInPlayOff(entrants));
  return { ...played, annulled, tables, onward, onwardIsFinal: playedOut && ties.length === 0, ties: asked };
}

function knockoutStage({ setup }: Competition, played: Played): StageState {
  const feeds = [...feedsOf(setup.stages, played.index).keys()];
  const losers = played.draw && feeds.length > 0 ? firstMatchLosers(played.draw.groups.flat(), played.fixtures) : null;
  const qualifiers = (losers ?? [])
    .filter((id) => !played.passedOver.includes(id))
    .map((entrant, at) => ({ entrant, group: 0, place: at + 1 }));
  const onward = new Map(feeds.map((later) => [later, qualifiers]));
  return { ...played, annulled: new Set(), tables: [], onward, onwardIsFinal: losers !== null, ties: [] };
}

export function stageState(
  competition: Competition,
  stage: Stage,
  index: number,
  all: readonly FixtureState[],
): StageState {
  const draw = competition.draws[index] ?? null;
  const own = all.filter(({ fixture }) => fixture.stage === index);
  const playOffs = own.filter(({ fixture }) => fixture.section === 'play-off');
  const fixtures = playOffs.length > 0 ? own.filter(({ fixture }) => fixture.section !== 'play-off') : own;
  const leavers = competition.entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id);
  const lastRound = fixtures.reduce((last, { fixture }) => Math.max(last, fixture.round), 0);
  const allSettled = draw !== null && !fixtures.some(isOpen);
  const present = draw?.groups[0]?.filter((id) => !leavers.includes(id)).length ?? 0;
  const needsSwissRound = allSettled && stage.kind === 'swiss' && lastRound < stage.rounds && present >= 2;
  const playedOut = allSettled && !needsSwissRound;
  // Someone who leaves after the next stage is drawn keeps their place in it, and forfeits there.
  const nextDraw = [...feedsOf(competition.setup.stages, index).keys()]
    .map((later) => competition.draws[later])
    .find(Boolean);
  const passedOver = nextDraw ? leavers.filter((id) => nextDraw.passedOver.includes(id)) : leavers;
  const decisions = playedOut ? competition.decisions.filter((decision) => decision.stage === index) : [];
  const settler = new TieSettler(decisions, playOffs);
  const played = { index, stage, draw, fixtures, playOffs, lastRound, needsSwissRound, playedOut, passedOver, settler };
  return hasTable(stage) ? tableStage(competition, played, leavers) : knockoutStage(competition, played);
}

export const isFinished = ({ playedOut, playOffs, ties }: StageState): boolean =>
  playedOut && !playOffs.some(isOpen) && !ties.some(({ required }) => required);
