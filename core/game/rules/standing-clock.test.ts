import { expect, test } from 'vitest';
import { Referee } from './referee.ts';
import { matchSettingsSchema } from './settings.ts';
import { spot, TICK } from './testing/scene.ts';

const UNHURRIED = matchSettingsSchema.parse({ shotClockSeconds: null });

function wait(referee, seconds) {
  for (let passed = 0; passed < seconds; passed += TICK) referee.see({ type: 'tick', seconds: TICK, ball: spot(0) });
  return referee;
}

function idleFor(seconds) {
  const referee = new Referee(UNHURRIED);
  referee.startOver({ side: 'home', at: spot(0) });
  return wait(referee, seconds);
}

function resumed({ game, award }) {
  const referee = new Referee(UNHURRIED);
  referee.resume(game, award);
  return referee;
}

test('H13: the referee shows that the clock stands once the 10 s are up, and not before', () => {
  expect([idleFor(12).clockStands, idleFor(13).clockStands]).toEqual([false, true]);
});

test.each([7, 20])('H13: a match that is saved after %i s of a turn and resumed gets no fresh time', (seconds) => {
  const once = wait(resumed(idleFor(seconds)), 4);
  expect(wait(resumed(once), 60).game.clock).toBe(13);
});
