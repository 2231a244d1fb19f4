import type { Fixture } from '../competition.ts';
import type { State } from '../state/state.ts';

/** The first and the last table of a group, among any reserved ones. With fewer tables than groups, neighbouring groups share one. */
export function tablesOfGroup(
  { competition, stages }: State,
  { stage, group }: Pick<Fixture, 'stage' | 'group'>,
): readonly [first: number, last: number] | null {
  const { tables, groupTables, reserved } = competition.setup.hall;
  const groups = stages[stage]?.draw?.groups.length ?? 0;
  if (!groupTables || groups < 2 || group < 0 || tables.length === 0) return null;
  const { from, to } = reserved && reserved.to <= tables.length ? reserved : { from: 1, to: tables.length };
  const firstOf = (one: number): number => from + Math.floor((one * (to - from + 1)) / groups);
  return [firstOf(group), Math.max(firstOf(group), firstOf(group + 1) - 1)];
}

/** The slowest group sets the pace, so a table that is left over from an even share saves no time. */
export const evenlyShared = (tables: number, groups: number): number =>
  tables >= groups ? tables - (tables % groups) : groups / Math.ceil(groups / tables);
