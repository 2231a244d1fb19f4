import { expect, test, vi } from 'vitest';
import { penaltySpot } from '../../../../core/game/table/dimensions.ts';
import { liveMatch } from './testing/live-match.ts';

/** Home has a free ball in midfield, with nothing to wait for. */
function atKick(options = {}, at = { x: 0, z: 0 }) {
  const table = liveMatch({ wallSeconds: 0 });
  Object.assign(table.options, { onPauseChange: vi.fn(), ...options });
  table.match.setUp({ side: 'home', at });
  table.frame();
  const kick = (power = 0.3) => table.match.send('home', { type: 'kick', power });
  const roll = () => {
    kick();
    table.until(({ view }) => view.phase === 'rolling');
  };
  return { ...table, kick, roll };
}

test('H18: a pause asked for while the ball rolls begins when it stops, and one at a stop begins at once', () => {
  const { live, state, until, roll, options } = atKick();
  roll();
  live.pause('asked');
  expect(state()).toMatchObject({ pause: null, isPauseComing: true });
  until(({ view }) => view.phase !== 'rolling');
  expect(state()).toMatchObject({ pause: 'asked', isPauseComing: false });
  expect(options.onPauseChange).toHaveBeenCalledOnce();

  const resting = atKick();
  resting.live.pause('asked');
  expect(resting.state()).toMatchObject({ pause: 'asked', isPauseComing: false });
});

test('H18: a pause cannot catch the foot on its way to the ball', () => {
  const { live, match, state, until, kick } = atKick();
  kick(0.1);
  match.step();
  expect(match.view().phase).toBe('kick');
  live.pause('asked');
  until(({ pause }) => pause !== null);
  expect(state().view.ball.position.x).toBeGreaterThan(0.5);
  expect(state().view.phase).not.toBe('rolling');
});

test.each(['focus', 'gamepad', 'phone', 'graphics'])('H18: a loss (%s) stops a rolling ball at once', (reason) => {
  const { live, state, frame, roll } = atKick();
  roll();
  live.pause('asked');
  live.pause(reason);
  const { ball } = state().view;
  frame();
  expect(state()).toMatchObject({ pause: reason, isPauseComing: false, view: { phase: 'rolling', ball } });
});

test('H18: play resumes after a countdown, in which nothing moves and no input counts', () => {
  const { live, state, frame, until, press } = atKick();
  live.pause('asked');
  const before = state().view;
  live.resume();
  const shown = new Set();
  until(({ countdown, view }) => {
    if (countdown === null) return true;
    shown.add(countdown);
    press('away', 'tilt-left', 1);
    live.hands.home.seat.send({ type: 'kick', power: 1 });
    expect(view).toEqual(before);
    return false;
  });
  for (let frames = 0; frames < 10; frames++) frame();
  expect([...shown]).toEqual([3, 2, 1]);
  expect(state().view).toMatchObject({ phase: 'kick', sides: { away: { keeper: { dive: 0 } } } });
  expect(state().view.clock).toBeGreaterThan(before.clock);
  expect(state().view.clock, 'the countdown is not made up for').toBeLessThan(before.clock + 0.6);
});

test('a pause in the countdown begins at once, even with the ball in the air, and the count starts again', () => {
  const { live, state, until, roll } = atKick();
  roll();
  live.pause('focus');
  live.resume();
  until(({ countdown }) => countdown === 1);
  live.pause('asked');
  expect(state()).toMatchObject({ pause: 'asked', countdown: null });
  live.resume();
  expect(state().countdown).toBe(3);
});

test('whoever watches two computers pauses and goes on at once', () => {
  const { live, state, roll } = atKick({ people: [] });
  roll();
  live.pause('asked');
  expect(state().pause).toBe('asked');
  live.resume();
  expect(state()).toMatchObject({ pause: null, countdown: null });
});

test('the practice table counts down only for a ball that was stopped on its way', () => {
  const { live, state, roll } = atKick({ people: ['home'], isPractice: true });
  live.pause('asked');
  live.resume();
  expect(state().countdown).toBeNull();
  roll();
  live.pause('focus');
  live.resume();
  expect(state().countdown).toBe(3);
});

function kickAndAsk(table, power) {
  table.until(({ view }) => view.phase === 'kick');
  table.match.send('home', { type: 'stance', aim: 0.245 });
  table.match.send('home', { type: 'kick', power });
  table.until(({ view }) => view.phase === 'rolling');
  table.live.pause('asked');
}

test('a pause that waited for a goal does not cost the goal its replay', () => {
  const table = atKick({}, penaltySpot(1));
  kickAndAsk(table, 1);
  table.until(({ pause }) => pause !== null);
  expect(table.state().view.score.home).toBe(1);
  table.live.resume();
  table.until(({ interlude }) => interlude);
  table.live.pause('asked');
  expect(table.state().pause).toBe('asked');
});

test('a pause that is still coming at the final whistle is called off', () => {
  const start = liveMatch({}).match.snapshot();
  const turn = { side: 'home', at: penaltySpot(1), restart: 'penalty' };
  const table = liveMatch({}, { ...start, game: { ...start.game, period: 'second-half', clock: 300 }, turn });
  kickAndAsk(table, 0.05);
  table.until(({ over }) => over);
  expect(table.state()).toMatchObject({ pause: null, isPauseComing: false });
});
