import { expect, test } from 'vitest';
import { isAtStop } from '../input/seat.ts';
import { liveMatch } from '../play/live/testing/live-match.ts';
import { CameraCrew } from '../scene/camera/camera-crew.ts';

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

test('the second click of a hasty skip is no press on the table, but a later one is', () => {
  const { until, live, now } = shoot(POST);
  until(({ interlude }) => interlude);
  expect([0, 200, 500].map((later) => live.takesAsSkip(now() + later))).toEqual([true, true, false]);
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

function atHalfTime() {
  const game = shoot(GOAL, { halfSeconds: 5 });
  game.until(() => kindOf(game.state) === 'interval');
  const { realSeconds } = game.state().view;
  const secondsToKickOff = () => {
    game.until(({ view }) => isAtStop(view));
    return game.state().view.realSeconds - realSeconds;
  };
  const skipLater = () => {
    for (let frames = 0; frames < 20; frames++) game.frame();
    game.press('home', 'kick', 1);
  };
  return { ...game, secondsToKickOff, skipLater };
}

test('half-time shows the figures so far, outlasts a press for the last kick, and needs no further break', () => {
  const { state, press, secondsToKickOff } = atHalfTime();
  press('home', 'kick', 1);
  expect(state().interlude.report.shots).toEqual({ home: 1, away: 0 });
  expect(secondsToKickOff()).toBeLessThan(1);
});

test('whoever skips half-time is ready, and the other person is still told of the change of ends', () => {
  const { state, frame, skipLater } = atHalfTime();
  skipLater();
  for (let frames = 0; frames < 3; frames++) frame();
  const { interlude, view, announcement } = state();
  expect([interlude, view.sides.home.may.ready, view.sides.away.may.ready]).toEqual([null, false, true]);
  expect(announcement.verdicts).toMatchObject([{ type: 'period-end' }]);
});

test('the pause button ends the highlights, and the full-time screen waits for a second click to pass', () => {
  const { until, state, live, frame } = shoot(GOAL, { halfSeconds: 5 });
  until(() => kindOf(state) === 'highlights');
  live.pause('asked');
  for (let frames = 0; frames < 6; frames++) frame();
  expect([state().interlude, state().over]).toEqual([null, false]);
  until(({ over }) => over);
});

test('with reduced motion the camera of a replay stands still', () => {
  const { until, model, frame } = shoot(POST);
  const [crew, eyes] = [new CameraCrew(), new Set()];
  const bounds = { left: 0, top: 0, width: 1280, height: 720 };
  for (until(({ interlude }) => interlude); model.playback; frame()) {
    crew.work(model, { camera: 'broadcast', margins: { top: 0, bottom: 0 }, bounds, calm: true }, 0.05);
    eyes.add(model.projection.camera.position.toArray().join());
  }
  expect(eyes.size).toBe(1);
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
