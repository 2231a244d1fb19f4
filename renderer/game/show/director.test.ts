import { expect, test } from 'vitest';
import { isAtStop } from '../input/seat.ts';
import { liveMatch } from '../play/live/testing/live-match.ts';

const kindOf = (state) => state().interlude?.kind;

/** Home shoots from 18 cm past a keeper who stands aside: into the goal, or at the post. */
function shoot(aim, settings = {}, options = {}) {
  const game = liveMatch({ shotClockSeconds: null, ...settings });
  const { match, until } = game;
  Object.assign(game.options, options);
  match.setUp({ side: 'home', at: { x: 35, z: 0 } });
  for (const input of [{ type: 'lift' }, { type: 'keeper', z: -9, forward: 9 }]) match.send('away', input);
  until(({ view }) => view.phase === 'kick');
  for (const input of [
    { type: 'stance', aim },
    { type: 'kick', power: 0.6 },
  ])
    match.send('home', input);
  until(({ view }) => view.phase === 'rolling' || view.phase === 'break');
  return game;
}
const [GOAL, POST] = [0.05, 0.25];

test('a match opens with both kickers on the table, and tosses only afterwards', () => {
  const { options, frame, until, state, model } = liveMatch({});
  options.opens = true;
  frame();
  expect([kindOf(state), Object.values(model.poses.kickers).every(Boolean)]).toEqual(['opening', true]);
  until(({ interlude }) => !interlude);
  expect([state().view.realSeconds < 0.1, model.isCinematic, model.poses.kickers.home]).toEqual([true, false, null]);
});

test('after a goal the scorer stays in its picture, and the replay comes before anyone can aim', () => {
  const { until, state, model, match } = shoot(GOAL);
  until(() => model.staging?.kind === 'goal');
  expect([match.poses().kickers.home, model.poses.kickers.home.position.x]).toEqual([null, expect.closeTo(35, -1)]);
  until(({ view }) => view.phase !== 'break');
  expect(state().interlude).toMatchObject({ kind: 'replay', moment: { kind: 'goal' } });
  const { countdown } = state().view;
  until(({ interlude }) => !interlude);
  expect([state().view.countdown, model.isCinematic]).toEqual([countdown, false]);
});

test('the woodwork gets a short replay, and none where replays are off', () => {
  const shown = shoot(POST);
  shown.until(({ interlude }) => interlude);
  expect([shown.state().interlude.moment.kind, shown.model.playback.seconds < 3]).toEqual(['woodwork', true]);
  const { until } = shoot(POST, {}, { showsReplays: false });
  until(({ view, interlude }) => {
    expect(interlude).toBeNull();
    return isAtStop(view);
  });
});

test('the kick key skips at once, and pressing it again in haste begins no kick', () => {
  const { until, state, press, frame } = shoot(GOAL, { wallSeconds: 0 });
  until(({ interlude }) => interlude);
  press('away', 'kick', 1);
  expect(state().interlude).toBeNull();
  for (const pressure of [0, 1, 0, 1]) {
    press('away', 'kick', pressure);
    frame();
  }
  expect([state().view.phase, state().players.away.share]).toEqual(['kick', null]);
});

test('a pause holds a replay where it is', () => {
  const { until, live, frame, model } = shoot(GOAL);
  until(({ interlude }) => interlude);
  live.pause('focus');
  frame();
  const { elapsed } = model.playback;
  for (let frames = 0; frames < 200; frames++) frame();
  expect(model.playback.elapsed).toBe(elapsed);
});

test('half-time shows the figures so far, and play goes on within a second of a skip', () => {
  const { until, state, live } = shoot(GOAL, { halfSeconds: 5 });
  until(() => kindOf(state) === 'interval');
  expect(state().interlude.report.shots).toEqual({ home: 1, away: 0 });
  const { realSeconds } = state().view;
  live.skip();
  until(({ view }) => isAtStop(view));
  expect(state().view.realSeconds - realSeconds).toBeLessThan(1);
});

test('the result goes out once, before the highlights, which end with the goal of the match', () => {
  const { until, state, options } = shoot(GOAL, { halfSeconds: 5 });
  until(() => kindOf(state) === 'highlights');
  expect([options.onOver.mock.calls.length, state().over, state().interlude.isGoalOfTheMatch]).toEqual([
    1,
    false,
    true,
  ]);
  until(({ over }) => over);
  expect([options.onOver.mock.calls.length, state().interlude]).toEqual([1, null]);
});
