import { expect, it } from 'vitest';
import { checkStages } from '../../../../core/club/competitions/formats/check-stages.ts';
import { presetFormat } from '../../../../core/club/competitions/presets.ts';
import { withKind, withoutStage, withStage, withStageAdded } from './stage-list.ts';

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

it.each([
  ['at once', [8]],
  ['step by step', [2, 3, 4, 5, 6, 7, 8]],
])('when a table becomes eight groups %s, as many go on as before', (_, steps) => {
  const inGroups = (groups) => ({ kind: 'round-robin', groups, legs: 1, draw: 'seeded' });
  const stages = steps.reduce(
    (before, groups) => withStage(before, 0, inGroups(groups)),
    presetFormat('open', 40).stages,
  );
  expect(stages[1].feed).toMatchObject({ perGroup: 2, bestNext: 0 });
  expect(withStage(stages, 0, inGroups(1))[1].feed).toMatchObject({ perGroup: 16, bestNext: 0 });
});
