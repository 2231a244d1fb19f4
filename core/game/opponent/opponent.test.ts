import { setImmediate as nextTask } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { bySide, LEVELS, type Level, SIDES } from '../../vocabulary.ts';
import { createDriver } from '../match/driver.ts';
import type { MatchEvent } from '../match/events.ts';
import type { MatchInput } from '../match/input.ts';
import { createMatch } from '../match/match.ts';
import type { Match } from '../match/match-types.ts';
import { checkPossible } from '../match/report.ts';
import type { MatchSettingsInput } from '../rules/settings.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { headingTo } from '../table/space.ts';
import { createWorld, loadPhysics } from '../table/world.ts';
import { createOpponent } from './opponent.ts';
import type { Think } from './plan-types.ts';
import { plan } from './planner.ts';
import { playMatch, simulateMatch } from './simulate.ts';

beforeAll(loadPhysics);

const SHORT = { halfSeconds: 20 };

/** A club match as it is played on screen. */
async function watch(seed: number, framesPerSecond: number, think: Think) {
  const match = createMatch({ world: createWorld(), seed, settings: SHORT });
  const driver = createDriver(
    match,
    SIDES.map((side) => createOpponent({ side, level: 'club', seed, think })),
  );
  const events: MatchEvent[] = [];
  for (let frame = 0; !match.finished; frame++) {
    events.push(...driver.advance(1 / framesPerSecond));
    // Three seconds of frames go by before a late plan can arrive.
    if (frame % (3 * framesPerSecond) === 0) await nextTask();
  }
  return { report: match.report(), events };
}

function simulated(level: Level, seed: number, settings: MatchSettingsInput) {
  const events: MatchEvent[] = [];
  const report = simulateMatch({ levels: bySide(() => level), seed, settings, onEvent: (event) => events.push(event) });
  return { report, events };
}

describe('the same seed gives the same match', () => {
  it('simulated or watched at 30, 60 or 144 frames a second, with plans at once or late', async () => {
    const expected = simulated('club', 3, SHORT);
    expect(expected.events.filter(({ type }) => type === 'kick').length).toBeGreaterThan(4);
    const late: Think = async (request) => plan(structuredClone(request));
    expect(await watch(3, 30, plan)).toEqual(expected);
    expect(await watch(3, 60, late)).toEqual(expected);
    expect(await watch(3, 144, late)).toEqual(expected);
    expect(simulated('club', 4, SHORT).events).not.toEqual(expected.events);
  });
});

it('H13: a simulation in which nobody plays and the shot clock is off is given up', () => {
  expect(() => playMatch([], { seed: 1, settings: { shotClockSeconds: null } })).toThrow('nobody kicked');
});

describe('a computer opponent', () => {
  it('plays on without a plan when his worker fails', async () => {
    const { events } = await watch(1, 30, () => Promise.reject(new Error('The worker has gone.')));
    expect(events.filter(({ type }) => type === 'kick').length).toBeGreaterThan(4);
  });

  it('takes every kind of restart and uses his keeper, and a beginner commits fouls', () => {
    const events = [1, 2, 3].flatMap((seed) => simulated('beginner', seed, { needsWinner: true }).events);
    const taken = new Set(events.flatMap((event) => (event.type === 'kick' ? [event.restart] : [])));
    expect([...taken]).toEqual(expect.arrayContaining(['kick-off', 'kick-in', 'corner', 'goal-kick', 'free-kick']));
    const fouls = new Set(events.flatMap((event) => (event.type === 'foul' ? [event.foul.kind] : [])));
    expect(fouls.size).toBeGreaterThanOrEqual(3);
    expect(fouls).not.toContain('delay');
    expect(events).toContainEqual(expect.objectContaining({ part: 'keeper', moving: true }));
    expect(events).toContainEqual(expect.objectContaining({ part: 'figure', moving: false }));
  });

  it('keeps to the rules as a league player, even against the shortest clocks', () => {
    for (const settings of [
      { halfSeconds: 45 },
      { halfSeconds: 10, shotClockSeconds: 1, wallSeconds: 0.5 },
      { halfSeconds: 15, wallSeconds: 0 },
    ]) {
      const { report, events } = simulated('league', 1, settings);
      expect(report.fouls).toEqual([]);
      expect(events.filter(({ type }) => type === 'refused')).toEqual([]);
    }
  });

  it('lays his keeper down against a flat shot that he has seen three times, and not before', () => {
    const match = createMatch({ world: createWorld(), seed: 1, settings: {} });
    const control = createOpponent({ side: 'away', level: 'champion', seed: 1, think: plan });
    const lay = [1, 2, 3, 4].map(() => {
      match.setUp({ side: 'home', at: { x: 41, z: 0 } });
      for (let events = match.step(); !match.finished; events = match.step()) {
        control(match, events);
        if (match.view().clock > 2) match.send('home', { type: 'kick', power: 1 });
        if (events.some(({ type }) => type === 'kick')) break;
      }
      return match.layout().keepers.away.dive !== 0;
    });
    expect(lay).toEqual([false, false, false, true]);
  });

  it('brings a shoot-out to an end, and reports progress on the way', () => {
    const shares: number[] = [];
    const settings = { halfSeconds: 1, extraHalfSeconds: 1, needsWinner: true };
    const report = simulateMatch({
      levels: bySide(() => 'champion'),
      seed: 1,
      settings,
      onProgress: (share) => shares.push(share),
    });
    expect(report.decider).toBe('shoot-out');
    expect(() => checkPossible(report)).not.toThrow();
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it.each(LEVELS)('as a %s, answers a shot no sooner than 180 ms after it is struck', (level) => {
    const match = createMatch({ world: createWorld(), seed: 1, settings: { slowMotion: 'strong' } });
    const sent: { at: number; input: MatchInput }[] = [];
    const watched: Match = Object.assign(Object.create(null), {
      pace: 1,
      view: () => match.view(),
      layout: () => match.layout(),
      send: (side: 'away', input: MatchInput) => {
        sent.push({ at: match.view().realSeconds, input });
        match.send(side, input);
      },
    });
    const control = createOpponent({ side: 'away', level, seed: 1, think: plan });
    const end = match.view().ends.away;
    const at = { x: end * (HALF_LENGTH - 30), z: 0 };
    match.setUp({ side: 'home', at, restart: null, keeper: null });
    let struckAt = Infinity;
    for (let events = match.step(); match.view().realSeconds < Math.min(10, struckAt + 1); events = match.step()) {
      if (events.some(({ type }) => type === 'kick')) struckAt = match.view().realSeconds;
      if (events.some(({ type }) => type === 'may-kick')) {
        match.send('home', {
          type: 'stance',
          aim: headingTo(at, { x: end * HALF_LENGTH, z: 3 }),
          foot: 'lob',
          gap: 2.2,
        });
        match.send('home', { type: 'kick', power: 0.56 });
      }
      control(Object.assign(watched, { pace: match.pace }), events);
    }
    const [answer] = sent.filter((entry) => entry.at >= struckAt);
    expect(answer!.input.type).toBe('keeper');
    expect(answer!.at - struckAt).toBeGreaterThanOrEqual(0.18);
  });
});
