import { setImmediate as nextTask } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import type { MatchEvent } from '../match/events.ts';
import type { MatchInput } from '../match/input.ts';
import { pairs, search, steps, TestMatch } from '../match/testing/test-match.ts';
import type { MatchSettingsInput } from '../rules/settings.ts';
import { scene } from '../rules/testing/scene.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { KEEPER } from '../table/figures.ts';
import { loadPhysics } from '../table/world.ts';
import { chooseDefence } from './defence.ts';
import { SKILLS } from './ladder.ts';
import { createOpponent } from './opponent.ts';
import type { Think } from './plan-types.ts';
import { plan } from './planner.ts';

beforeAll(loadPhysics);

const SEEDS = steps(1, 12, 12);
const SETTINGS: [string, MatchSettingsInput][] = [
  ['the amateur rules', {}],
  ['the amateur rules without a shot clock', { shotClockSeconds: null }],
  ['the tournament rules', { ruleSet: 'tournament' }],
];

/** He shoots whatever he sees, so that each kick shows where he thinks the gap is. */
const shooting: Think = (request) => plan({ ...request, lastChance: true });

/** One kick by `champion` at a defender who sends `defend(seconds)` at every step. */
async function kickAt(
  range: number,
  defend: (seconds: number) => MatchInput[],
  seed: number,
  settings = {},
  think = shooting,
) {
  const play = new TestMatch(settings, seed);
  const control = createOpponent({ side: 'home', level: 'champion', seed, think });
  play.match.setUp({ side: 'home', at: { x: HALF_LENGTH - range, z: 0 } });
  let struckAt = Infinity;
  for (let events: readonly MatchEvent[] = []; !play.last('kick-ended') && play.fouls.length === 0; ) {
    const seconds = play.view.realSeconds;
    while (control.isBehind?.()) await nextTask();
    control(play.match, events);
    if (struckAt === Infinity) for (const input of defend(seconds)) play.match.send('away', input);
    events = play.match.step();
    play.events.push(...events.filter(({ type }) => ['kick', 'kick-ended', 'foul'].includes(type)));
    if (events.some(({ type }) => type === 'kick')) struckAt = seconds;
  }
  return { struckAt, stance: play.last('kick')?.stance, outcome: play.last('kick-ended')?.outcome, fouls: play.fouls };
}

async function kicksAt(range: number, defend: (seconds: number) => MatchInput[], settings = {}, think = shooting) {
  const kicks = [];
  for (const seed of SEEDS) kicks.push(await kickAt(range, defend, seed, settings, think));
  return kicks;
}

const wayAt = (seconds: number, every: number) => (Math.floor(seconds / every) % 2 === 0 ? 1 : -1);
const swaying =
  (every: number) =>
  (seconds: number): MatchInput[] => [{ type: 'ready' }, { type: 'keeper', z: 2 * wayAt(seconds, every), forward: 5 }];

describe('a computer at the ball', () => {
  it.each(SETTINGS)(
    'shoots within 4 s, away from where a keeper who never keeps still has got to, under %s',
    async (_, settings) => {
      const kicks = await kicksAt(14, swaying(0.9), settings);
      const inTime = kicks.filter(({ struckAt }) => wayAt(struckAt - 0.25, 0.9) === wayAt(struckAt + 0.1, 0.9));
      expect(inTime.length).toBeGreaterThan(3);
      for (const { struckAt, stance } of inTime) expect(Math.sign(stance.aim)).toBe(-wayAt(struckAt, 0.9));
      expect(kicks.flatMap(({ fouls }) => fouls)).toEqual([]);
      expect(Math.max(...kicks.map(({ struckAt }) => struckAt))).toBeLessThan(4);
    },
  );

  it.each(SETTINGS.slice(0, 2))(
    'lofts the ball over a wall that is laid while he stands ready to drive, under %s',
    async (_, settings) => {
      const open = (seconds: number): MatchInput[] => [
        { type: 'lift' },
        { type: 'ready' },
        { type: 'keeper', z: 3 * wayAt(seconds, 0.4) },
      ];
      for (const seed of SEEDS) {
        const { struckAt } = await kickAt(36, open, seed, settings);
        const late = (seconds: number): MatchInput[] =>
          seconds < struckAt - 0.25
            ? open(seconds)
            : [{ type: 'wall', x: 35.5, z: 0, lying: true }, { type: 'let-go' }];
        const { stance } = await kickAt(36, late, seed, settings);
        expect(stance.gap > 0.5 || stance.foot === 'lob', `seed ${seed}`).toBe(true);
      }
    },
  );

  it('times a keeper who sways too quickly to follow', async () => {
    const kicks = await kicksAt(14, swaying(0.15));
    expect(kicks.filter(({ outcome }) => outcome === 'saved').length).toBeLessThanOrEqual(SEEDS.length / 4);
  });

  it('does not let the defender choose the moment of the strike by saying ready late', async () => {
    const times = (await kicksAt(30, (seconds) => (seconds > 2.9 ? [{ type: 'ready' }] : []))).map(
      ({ struckAt }) => struckAt,
    );
    expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan(0.7);
    expect(Math.max(...times)).toBeLessThan(5.5);
  });

  it('makes the same kicks at a moving defence when his plans come late', async () => {
    const late: Think = async (request) => shooting(structuredClone(request));
    expect(await kicksAt(14, swaying(0.3), {}, late)).toEqual(await kicksAt(14, swaying(0.3)));
  });
});

describe('a computer in goal', () => {
  /** Plays kicks from 12 cm, each `after` so many seconds, and tells how the keeper stood for each. */
  function keeperAt(after: number, kicks: readonly MatchInput[][]) {
    const play = new TestMatch();
    const control = createOpponent({ side: 'away', level: 'champion', seed: 1, think: plan });
    return kicks.map((inputs) => {
      play.match.setUp({ side: 'home', at: { x: 41, z: 0 } });
      const goals = play.view.score.home;
      let stood = null;
      for (let events = play.match.step(); ; events = play.match.step()) {
        control(play.match, events);
        if (events.some(({ type }) => type === 'kick-ended')) return { ...stood, scored: play.view.score.home > goals };
        if (stood || play.view.clock < after) continue;
        stood = play.match.layout().keepers.away;
        for (const input of inputs) play.match.send('home', input);
      }
    });
  }
  const DRIVE: MatchInput[] = [{ type: 'kick', power: 1 }];

  it('has his keeper out within half a second where the taker need not wait', () => {
    expect(keeperAt(0.5, [DRIVE])[0].forward).toBeGreaterThan(5);
  });

  it('keeps his keeper in the line of a shot from wide of the goal', () => {
    for (const at of [
      { x: 41, z: 20 },
      { x: 44, z: -17 },
      { x: 39, z: 20 },
    ]) {
      const { keeper } = chooseDefence(scene({ at }).turn, SKILLS.champion, createRandom(1));
      const onTheLine = (at.z * (keeper.forward + KEEPER.body.half.x)) / (HALF_LENGTH - at.x);
      expect(Math.abs(keeper.slide - onTheLine)).toBeLessThan(0.5);
    }
  });

  it('is lured into lying down only until that has cost him a goal', () => {
    const lure = ([gap, power]) => [
      DRIVE,
      DRIVE,
      DRIVE,
      [
        { type: 'stance', gap },
        { type: 'kick', power },
      ],
    ];
    const chip = search(pairs([1.6, 2], steps(0.45, 0.6, 4)), (way) => keeperAt(2, lure(way))[3].scored);
    const kicks = keeperAt(2, [...lure(chip), ...lure(chip)]);
    expect(kicks.map(({ dive }) => dive !== 0)).toEqual([false, false, false, true, false, false, false, false]);
  });
});
