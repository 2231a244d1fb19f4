import { refusal } from '../../../refusal.ts';
import type { PlayedBy } from '../entrant.ts';
import type { Stage } from '../stage.ts';
import { feedFrom, feedsOf } from './feeds.ts';
import { formatOf, hasTable } from './registry.ts';

/** A meeting of teams is many games already, and has its own deciding game. */
export function checkSeries({ stages, playedBy }: { stages: readonly Stage[]; playedBy: PlayedBy }): void {
  const index = stages.findIndex(
    (stage) =>
      (stage.kind === 'knockout' || stage.kind === 'double-knockout') &&
      (stage.replay || Object.values(stage.bestOf ?? {}).some((length = 1) => length > 1)),
  );
  if (playedBy.kind === 'team' && index >= 0) throw refusal('invalid-format/team-series', { number: index + 1 });
}

/** Refuses a chain of stages that cannot be played. */
export function checkStages(stages: readonly Stage[]): void {
  if (stages[0]?.feed) throw refusal('invalid-format/first', { number: 1 });
  for (const [index, stage] of [...stages.entries()].slice(1)) {
    const [earlier, number] = [stages.slice(0, index), index + 1];
    if (formatOf(stage).matchDay) throw refusal('invalid-format/evening-first');
    if (!stage.feed) throw refusal('invalid-format/no-source', { number });
    for (const feed of feedsOf(stage)) {
      const source = earlier[feed.from];
      if (!source) throw refusal('invalid-format/no-source', { number });
      if (feedsOf(stage).filter(({ from }) => from === feed.from).length > 1)
        throw refusal('invalid-format/source-twice', { number });
      if (earlier.some((other) => feedFrom(other, feed.from)?.take === 'rest'))
        throw refusal('invalid-format/nobody-left', { number });
      if (!hasTable(source) && feed.take === 'best') throw refusal('invalid-format/after-knockout', { number });
    }
  }
}
