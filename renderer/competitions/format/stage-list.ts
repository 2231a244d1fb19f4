import { type Feed, hasTable, type Stage, type StageKind } from '../../../core/tournament/format.ts';

const STARTING_OPTIONS = {
  'round-robin': { kind: 'round-robin', groups: 1, legs: 1 },
  swiss: { kind: 'swiss', rounds: 5 },
  knockout: { kind: 'knockout', places: 'third' },
  'double-knockout': { kind: 'double-knockout', secondFinal: true },
} as const;

export const STAGE_KINDS = Object.values(STARTING_OPTIONS).map(({ kind }) => kind);

export const withKind = ({ name, feed, draw }: Stage, kind: StageKind): Stage => ({
  ...STARTING_OPTIONS[kind],
  name,
  feed,
  draw,
});

export const isInGroups = (stage: Stage | undefined): boolean => stage?.kind === 'round-robin' && stage.groups > 1;

/** The usual way on from a stage: its best out of a table, a side event out of a knockout. */
export function feedFrom(stages: readonly Stage[], from: number): Feed {
  const source = stages[from];
  if (!source || !hasTable(source)) return { take: 'rest', from };
  return { take: 'best', from, perGroup: isInGroups(source) ? 2 : 4, bestNext: 0 };
}

export function withStageAdded(stages: readonly Stage[]): Stage[] {
  return [...stages, { ...STARTING_OPTIONS.knockout, draw: 'seeded', feed: feedFrom(stages, stages.length - 1) }];
}

/** Stages that the removed one fed are fed by its own source instead. */
export function withoutStage(stages: readonly Stage[], removed: number): Stage[] {
  const source = stages[removed]?.feed?.from ?? 0;
  const renumbered = (from: number): number => (from === removed ? source : from - Number(from > removed));
  return stages
    .toSpliced(removed, 1)
    .map(({ feed, ...stage }, index) =>
      feed && index > 0 ? { ...stage, feed: { ...feed, from: renumbered(feed.from) } } : stage,
    );
}
