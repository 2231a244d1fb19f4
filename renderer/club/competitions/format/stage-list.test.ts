import { expect, it } from 'vitest';
import { checkStages } from '../../../../core/club/competitions/formats/check-stages.ts';
import { presetFormat } from '../../../../core/club/competitions/presets.ts';
import { withKind, withoutStage, withStageAdded } from './stage-list.ts';

const { stages: clubNight } = presetFormat('club-night', 12);

it('adds a knockout of the best after a table, and a side event after a knockout', () => {
  expect(withStageAdded(clubNight.slice(0, 1))[1].feed).toMatchObject({ take: 'best', from: 0, perGroup: 2 });
  expect(withStageAdded(clubNight)[2].feed).toEqual({ take: 'rest', from: 1 });
});

it('keeps the chain playable whichever stage is removed', () => {
  const chain = withStageAdded(withStageAdded(clubNight.with(1, withKind(clubNight[1], 'swiss'))));
  for (const removed of chain.keys()) {
    const left = withoutStage(chain, removed);
    expect(left.map(({ feed }) => feed?.from)).toEqual([undefined, 0, 1]);
    expect(() => checkStages(left)).not.toThrow();
  }
});
