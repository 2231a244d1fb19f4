import { expect, onTestFinished, test, vi } from 'vitest';
import { ACTIONS } from '../../../core/api/play-settings.ts';
import { createMatch } from '../../../core/match/match.ts';
import { reportFault } from '../../../core/match/report.ts';
import { createRandom } from '../../../core/random.ts';
import { HELP_LEVELS } from '../../../core/rules/settings.ts';
import { penaltySpot } from '../../../core/table/dimensions.ts';
import { createWorld, loadPhysics } from '../../../core/table/world.ts';
import { otherSide, SIDES } from '../../../core/vocabulary.ts';
import { isAtStop } from '../../input/seat.ts';
import { Stage } from '../../scene/stage.ts';
import { hintsFor, taskOf } from '../hud/prompts.ts';
import { LiveMatch } from './live-match.ts';

await loadPhysics();

const FRAME_MS = 50;

function liveMatch(settings, resume = undefined) {
  const world = createWorld();
  const match = createMatch({ world, settings, seed: 1, resume });
  const stage = new Stage();
  const live = new LiveMatch(match, stage, []);
  onTestFinished(() => {
    live.dispose();
    world.free();
  });
  const circumstances = { people: SIDES, showsReplays: true, onOver: vi.fn((ended) => ended.report()) };
  let now = 0;
  const frame = () => {
    now += FRAME_MS;
    live.frame(now, circumstances);
    stage.advanceReplay(FRAME_MS / 1000);
  };
  const state = () => live.store.getState();
  const until = (reached) => {
    for (let frames = 0; !reached(state()); frames++, frame()) expect(frames).toBeLessThan(5000);
  };
  const press = (side, action, pressure) => live.press(side, { action, pressure, analogue: false, time: now });
  return { match, live, frame, state, until, press, circumstances };
}

test('a pause stops the clock and lets go of a kick in the making', () => {
  const { live, frame, state, until, press } = liveMatch({});
  until(({ view }) => view.phase === 'kick');
  const { side } = state().view.turn;
  press(side, 'kick', 1);
  until(({ players }) => players[side].share > 0.3);
  live.pause('focus');
  const { clock } = state().view;
  for (let frames = 0; frames < 100; frames++) frame();
  live.resume();
  press(side, 'kick', 0);
  frame();
  expect(state().view.clock).toBe(clock);
  until(({ view }) => view.clock > clock + 1);
  expect(state().view.phase).toBe('kick');
});

test('a golden goal gets its replay before the match is over, and the report holds it', () => {
  const start = liveMatch({ needsWinner: true, overtime: 'golden-goal' }).match.snapshot();
  const { until, press, circumstances } = liveMatch(
    {},
    {
      ...start,
      game: { ...start.game, period: 'extra-first' },
      turn: { side: 'home', at: penaltySpot(1), restart: 'penalty', keeper: null },
    },
  );
  until(({ view }) => view.phase === 'kick');
  for (let degree = 0; degree < 14; degree++) for (const pressure of [1, 0]) press('home', 'up', pressure);
  press('home', 'kick', 1);
  until(({ players }) => players.home.share === 1);
  press('home', 'kick', 0);
  until(({ replaying }) => replaying);
  expect(circumstances.onOver).not.toHaveBeenCalled();
  until(({ over }) => over);
  expect(circumstances.onOver).toHaveBeenCalledOnce();
  expect(circumstances.onOver.mock.results[0].value).toMatchObject({
    decider: 'golden-goal',
    goals: [{ side: 'home', replay: { version: 1 } }],
  });
});

test.each(HELP_LEVELS)('whatever two players at %s press, each is told what to do and the match ends', (help) => {
  const { match, frame, state, until, press } = liveMatch({ halfSeconds: 15, help: { home: help, away: help } });
  const random = createRandom(7);
  until(({ view, players, over }) => {
    for (const side of SIDES) {
      const action = random.next() < 0.1 ? 'kick' : ACTIONS[random.integer(0, ACTIONS.length - 1)];
      if (random.next() < 0.3) press(side, action, random.integer(0, 1));
      expect(hintsFor(view, side, players[side])).not.toEqual([]);
    }
    if (isAtStop(view) && help !== 'pro') {
      const defender = otherSide(view.turn.side);
      expect(taskOf(view, defender, players[defender])).toMatch(/wall|keep|wrong-colour|kicker-in-area/);
    }
    return over;
  });
  frame();
  expect(state().view.phase).toBe('full-time');
  expect(reportFault(match.report())).toBeNull();
});

test('in open play a pro is not told whose turn it is, and has to go to the ball', () => {
  const { match, state, until, press } = liveMatch({ help: { home: 'pro', away: 'club' } });
  const tasks = () => SIDES.map((side) => taskOf(state().view, side, state().players[side]));
  match.setUp({ side: 'home', at: { x: 0, z: 0 }, restart: null, keeper: null });
  until(({ players }) => players.away.steered === 'wall');
  expect(tasks()).toEqual(['read-the-ball', 'wall']);
  expect(hintsFor(state().view, 'home', state().players.home)).toContain('goToBall');
  press('home', 'role', 1);
  until(({ players }) => players.home.steered === 'aim');
  expect(tasks()).toEqual(['read-the-ball', 'wall']);
});
