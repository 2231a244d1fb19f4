import type { InputOf } from '../../core/api/contract.ts';
import type { FieldsOf } from '../../core/club/competitions/changes/command.ts';
import type { StartRule } from '../../core/club/competitions/rules.ts';
import type { Feed } from '../../core/club/competitions/stage.ts';
import { type FixtureSettings, fixtureSettingsSchema, OVERTIMES } from '../../core/game/rules/settings.ts';
import type { Random } from '../../core/random.ts';
import { happens, oneOf } from './chance.ts';

const best = (from: number, perGroup: number, bestNext = 0): Feed => ({ take: 'best', from, perGroup, bestNext });

export type Stages = NonNullable<InputOf<'competitions.create'>['stages']>;

const STAGES: readonly [Stages, ...Stages[]] = [
  [{ kind: 'round-robin' }],
  [{ kind: 'round-robin' }, { kind: 'knockout', places: 'third', feed: best(0, 2) }],
  [
    { kind: 'round-robin', groups: 2 },
    { kind: 'knockout', places: 'third', feed: best(0, 2) },
  ],
  [
    { kind: 'round-robin', groups: 3, draw: 'lot' },
    { kind: 'round-robin', feed: best(0, 1, 1) },
    { kind: 'knockout', feed: best(1, 2) },
  ],
  [{ kind: 'swiss', rounds: 3 }],
  [
    { kind: 'swiss', rounds: 2 },
    { kind: 'knockout', feed: best(0, 4) },
    { kind: 'knockout', feed: { take: 'rest', from: 0 } },
  ],
  [{ kind: 'knockout', places: 'all' }],
  [
    { kind: 'knockout', places: 'third' },
    { kind: 'knockout', feed: { take: 'rest', from: 0 } },
  ],
  [{ kind: 'double-knockout' }],
  [{ kind: 'open-evening' }],
  [{ kind: 'open-evening', partners: true }],
  [{ kind: 'open-evening' }, { kind: 'knockout', feed: best(0, 2) }],
  [
    { kind: 'round-robin', groups: 2 },
    { kind: 'round-robin', feed: best(0, 2) },
    { kind: 'knockout', feed: best(1, 2) },
    { kind: 'knockout', feed: { take: 'rest', from: 0 }, moreFeeds: [{ take: 'rest', from: 1 }] },
  ],
  [
    { kind: 'swiss', rounds: 1 },
    { kind: 'knockout', feed: best(0, 4) },
    { kind: 'swiss', rounds: 2, feed: { take: 'rest', from: 1 }, moreFeeds: [{ take: 'rest', from: 0 }] },
  ],
];

/** The same stages, with other series, replays and seeding afresh in their knockouts. */
export function withSomeRounds(random: Random, stages: Readonly<Stages>): Stages {
  return stages.map((stage) => {
    if (stage.kind !== 'knockout' && stage.kind !== 'double-knockout') return stage;
    const bestOf = oneOf(random, [
      undefined,
      { final: 3 },
      { earlier: 3, semiFinal: 3, final: 5, placement: 3 },
    ] as const);
    const reseed = stage.kind === 'knockout' && { reseed: happens(random, 0.4) };
    return { ...stage, bestOf, replay: happens(random, 0.4), ...reseed };
  });
}

export function someStages(random: Random): Stages {
  const stages = oneOf(random, STAGES).map((stage) => (happens(random, 0.15) ? { ...stage, seeds: 2 } : stage));
  return happens(random, 0.5) ? withSomeRounds(random, stages) : stages;
}

/** The club's ratings lie close together, so a few points give a goal. */
export const someStartRule = (random: Random): StartRule => ({
  every: oneOf(random, [10, 25]),
  most: random.integer(1, 3),
});

export const someHall = (random: Random): FieldsOf<'matchDay.configure'>['hall'] => ({
  tables: Array(random.integer(0, 3)).fill('real'),
  referees: happens(random, 0.5),
  autoCall: happens(random, 0.9),
  groupTables: happens(random, 0.3),
});

export const someMatchSettings = (random: Random): FixtureSettings =>
  fixtureSettingsSchema.parse({
    halfSeconds: oneOf(random, [60, 180, 300]),
    shotClockSeconds: oneOf(random, [null, 10]),
    overtime: oneOf(random, OVERTIMES),
  });
