import { expect, test } from 'vitest';
import { ACTIONS } from '../../../../core/api/play-settings.ts';
import { checkPossible } from '../../../../core/game/match/report.ts';
import { HELP_LEVELS } from '../../../../core/game/rules/settings.ts';
import { penaltySpot } from '../../../../core/game/table/dimensions.ts';
import { createRandom } from '../../../../core/random.ts';
import { otherSide, SIDES } from '../../../../core/vocabulary.ts';
import { isAtStop } from '../../input/seat.ts';
import { hintsFor, promptOf } from '../hud/prompts.ts';
import { liveMatch } from './testing/live-match.ts';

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
  const { until, press, options } = liveMatch(
    {},
    {
      ...start,
      game: { ...start.game, period: 'extra-first' },
      turn: { side: 'home', at: penaltySpot(1), restart: 'penalty', keeper: null },
    },
  );
  until(({ view }) => view.phase === 'kick');
  for (let tap = 0; tap < 2; tap++) for (const pressure of [1, 0]) press('home', 'up', pressure);
  press('home', 'kick', 1);
  until(({ players }) => players.home.share === 1);
  press('home', 'kick', 0);
  until(({ interlude }) => interlude);
  expect(options.onOver).not.toHaveBeenCalled();
  until(({ over }) => over);
  expect(options.onOver).toHaveBeenCalledOnce();
  expect(options.onOver.mock.results[0].value).toMatchObject({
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
      // Fouls stop the clock (H16), so players who never stop fouling could go on for ever.
      if (random.next() < 0.3 && view.realSeconds < 40) press(side, action, random.integer(0, 1));
      expect(hintsFor(view, side, players[side])).not.toEqual([]);
    }
    if (isAtStop(view) && help !== 'pro') {
      const defender = otherSide(view.turn.side);
      expect(promptOf(view, defender, players[defender])).toMatch(/wall|keep|wrong-colour|kicker-in-area/);
    }
    return over;
  });
  frame();
  expect(state().view.phase).toBe('full-time');
  expect(() => checkPossible(match.report())).not.toThrow();
});

test('in open play a pro is not told whose turn it is, and has to go to the ball', () => {
  const { match, state, until, press } = liveMatch({ help: { home: 'pro', away: 'club' } });
  const tasks = () => SIDES.map((side) => promptOf(state().view, side, state().players[side]));
  match.setUp({ side: 'home', at: { x: 0, z: 0 }, restart: null, keeper: null });
  until(({ players }) => players.away.steered === 'wall');
  expect(tasks()).toEqual(['read-the-ball', 'wall']);
  expect(hintsFor(state().view, 'home', state().players.home)).toContain('goToBall');
  press('home', 'role', 1);
  until(({ players }) => players.home.steered === 'aim');
  expect(tasks()).toEqual(['read-the-ball', 'wall']);
});

function tap({ press, frame }, side, action) {
  for (const pressure of [1, 0]) press(side, action, pressure);
  frame();
}

test('a break is over within a second when both players press their kick keys', () => {
  const game = liveMatch({});
  const { state, until } = game;
  until(({ view }) => view.phase === 'break');
  const begun = state().view.realSeconds;
  for (const side of SIDES) tap(game, side, 'kick');
  until(({ view }) => view.phase === 'wait');
  expect(state().view.realSeconds - begun).toBeLessThan(1);
});

test('H12: at a penalty a dive key picks a corner without moving the keeper or showing anything', () => {
  const game = liveMatch({ wallSeconds: 0 });
  const { match, state, until, press } = game;
  match.setUp({ side: 'home', at: penaltySpot(1), restart: 'penalty' });
  until(({ players }) => players.away.steered === 'keeper');
  const shown = () => [state().view.sides.away, state().players.away, match.poses().keepers.away];
  const before = shown();
  tap(game, 'away', 'tilt-right');
  expect(shown()).toEqual(before);
  press('home', 'kick', 1);
  until(({ players }) => players.home.share > 0.5);
  press('home', 'kick', 0);
  until(({ view }) => view.sides.away.keeper.dive > 0);
  expect(match.report().fouls).toEqual([]);
});

test('R20: the defender of a penalty is told to choose his keeper’s place, and then to keep still', () => {
  const { match, state, until } = liveMatch({});
  match.setUp({ side: 'home', at: penaltySpot(1), restart: 'penalty' });
  const told = (phase) => {
    until(({ view }) => view.phase === phase && view.turn.restart === 'penalty');
    const { view, players } = state();
    return [promptOf(view, 'away', players.away), hintsFor(view, 'away', players.away).includes('moveKeeper')];
  };
  expect(told('wait')).toEqual(['place-keeper', true]);
  expect(told('kick')).toEqual(['keep-still', false]);
});

test('T5: the taker of a goal kick moves the ball and lays it on a triangle, and then aims again', () => {
  const game = liveMatch({ ruleSet: 'tournament' });
  const { match, state, until, press } = game;
  match.setUp({ side: 'home', at: { x: -49, z: 0 }, restart: 'goal-kick' });
  until(({ players }) => players.home.steered === 'aim');
  expect(hintsFor(state().view, 'home', state().players.home)).toContain('takeBall');
  tap(game, 'home', 'role');
  tap(game, 'home', 'raise');
  press('home', 'down', 1);
  until(({ view }) => view.ball.position.z > 3);
  press('home', 'down', 0);
  tap(game, 'home', 'role');
  expect(state().view.lie.face).toBe('triangle');
  expect(promptOf(state().view, 'home', state().players.home)).toBe('goal-kick');
});

test('H11: the direction keys aim a ball that the keeper may play', () => {
  const { match, state, until, press } = liveMatch({});
  match.setUp({ side: 'home', at: { x: 49, z: 0 }, keeper: 'away' });
  until(({ players }) => players.away.steered === 'keeper-aim');
  press('away', 'down', 1);
  until(({ view }) => Math.sin(view.sides.away.stance.aim) > 0.4);
  press('away', 'down', 0);
  press('away', 'kick', 1);
  until(({ players }) => players.away.share > 0.5);
  press('away', 'kick', 0);
  until(({ view }) => view.ball.position.x < 44);
  expect(state().view.ball.position.z).toBeGreaterThan(1);
});

test('a direction key that is held keeps its direction when the camera turns', () => {
  const { match, model, state, until, press, frame } = liveMatch({ wallSeconds: 30 });
  match.setUp({ side: 'home', at: { x: 0, z: 0 } });
  until(({ players }) => players.away.steered === 'wall');
  const { x } = state().view.sides.away.wall.at;
  press('away', 'up', 1);
  frame();
  model.projection.turnKeys(0);
  until(({ view }) => view.sides.away.wall.at.z < -10);
  expect(state().view.sides.away.wall.at.x).toBeCloseTo(x);
});

test('after a kick of a shoot-out the camera stays on that goal until the ball is on the other spot', () => {
  const start = liveMatch({ needsWinner: true }).match.snapshot();
  const turn = { side: 'home', at: penaltySpot(1), restart: 'penalty' };
  const { state, until, press } = liveMatch({}, { ...start, game: { ...start.game, period: 'shoot-out' }, turn });
  until(({ view }) => view.phase === 'kick');
  press('home', 'kick', 1);
  until(({ players }) => players.home.share > 0.5);
  press('home', 'kick', 0);
  until(({ view }) => view.turn?.side === 'away');
  expect(state().subject.attacked).toBe(1);
  until(({ view }) => view.phase === 'wait');
  expect(state().subject.attacked).toBe(-1);
});
