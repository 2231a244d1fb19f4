import { competitionCalls } from '../../../core/api/competitions.ts';
import type { DivisionEntrant, DivisionView, NextSeasonRequest } from '../../../core/api/leagues.ts';
import { typedEntryOf } from '../../../core/club/competitions/changes/command.ts';
import { type Entrant, playersOf } from '../../../core/club/competitions/entrant.ts';
import { isOut } from '../../../core/club/competitions/presence.ts';
import { nextSeasonName } from '../../../core/club/competitions/season-name.ts';
import { isImported } from '../../../core/club/competitions/setup.ts';
import { type CompetitionData, named } from '../../../core/club/competitions/views/competition-data.ts';
import { divisionAfter, movesOf } from '../../../core/club/competitions/views/league-marks.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { divisionsAround } from '../../../db/competitions/leagues.ts';
import type { Db } from '../../../db/connection.ts';
import { erasedAmong } from '../../../db/players.ts';
import type { Context } from '../../context.ts';
import { createCompetition } from '../competitions/create.ts';
import { sendOrRefuse } from '../competitions/door.ts';

/** `placed` holds the players of the divisions above. After a merge one person can be in two, and keeps the higher one. */
function divisionView(data: CompetitionData, level: number, placed: ReadonlySet<PlayerId | null>): DivisionView {
  const { competition, stages, finished } = data.state;
  const isLost = (player: PlayerId | null): boolean =>
    placed.has(player) || !!data.playersById.get(player ?? 0)?.erased;
  const cannotPlay = ({ kind, players }: Entrant): boolean => kind !== 'team' && players.some(isLost);
  const rows = stages.slice(0, 1).flatMap((stage) => {
    const moves = movesOf(data, stage, cannotPlay);
    return stage.tables.flat().map(({ id, rank }) => {
      const move = moves.get(id);
      return { ...named(data, id), rank, next: move === undefined ? null : divisionAfter(level, move) };
    });
  });
  const staying = Map.groupBy(
    rows.filter(({ next }) => next !== null),
    ({ rank }) => rank,
  );
  const isTied = ({ rank, next }: Omit<DivisionEntrant, 'isTied'>): boolean =>
    next !== null && Boolean(staying.get(rank)?.some((other) => other.next !== next));
  const { name } = competition.setup;
  return {
    id: competition.id,
    name,
    nextName: nextSeasonName(name),
    isFinished: finished,
    entrants: rows.map((row) => ({ ...row, isTied: isTied(row) })),
  };
}

export function divisionViews(db: Db, id: number): DivisionView[] {
  const chain = divisionsAround(db, id);
  const placed = new Set<PlayerId | null>();
  return (chain.length > 1 ? chain : []).map((one, level) => {
    const data = loadData(db, one);
    const view = divisionView(data, level, placed);
    for (const player of playersOf(data.state.competition.entrants.filter((entrant) => !isOut(entrant))))
      placed.add(player);
    return view;
  });
}

/** Each new division keeps its format and rules, and is seeded by last season's order. */
export function startNextSeason(context: Context, { id, date, names, moves }: NextSeasonRequest): number[] {
  const { db } = context;
  const divisions = divisionViews(db, id).map((view) => ({ ...view, state: loadData(db, view.id).state }));
  if (divisions.length === 0) throw refusal('no-division');
  const everyone = divisions.flatMap(({ id: competitionId, entrants, state }) =>
    entrants.map(({ id: entrantId, name, next, isTied }) => {
      const move = moves.find((one) => one.competitionId === competitionId && one.entrantId === entrantId);
      if (isTied && !move) throw refusal('tie-on-the-line', { name });
      if ((move?.next ?? 0) >= divisions.length) throw refusal('no-division/level', { name });
      const { kind, players = [] } = state.entrants.get(entrantId) ?? {};
      const erased = erasedAmong(db, players);
      const squad = players.map((player) => (erased.includes(player ?? 0) ? null : player));
      if (move && move.next !== null && kind !== 'team' && players.includes(null))
        throw refusal('merged-away', { name });
      return {
        entry: typedEntryOf(kind ?? 'person', name, kind === 'team' ? squad : players),
        next: move ? move.next : next,
      };
    }),
  );
  const ids: number[] = [];
  for (const [level, { nextName, state }] of divisions.entries()) {
    const { stages, rules, ruleSet, matchSettings, playedBy, hall, division } = state.competition.setup;
    const name = names[level] ?? nextName;
    const entrants = everyone.filter(({ next }) => next === level).map(({ entry }) => entry);
    if (entrants.length < 2) throw refusal('no-division/empty', { name });
    const wanted = {
      name,
      date,
      entrants,
      seeding: 'listed',
      stages: isImported(state.competition.setup) ? undefined : stages,
      rules,
      ruleSet,
      matchSettings,
      playedBy,
      hall,
    };
    const made = createCompetition(context, competitionCalls['competitions.create'].input.parse(wanted));
    const above = ids.at(-1);
    ids.push(made);
    if (above && division) sendOrRefuse(context, made, { kind: 'divisions.place', division: { ...division, above } });
  }
  return ids;
}
