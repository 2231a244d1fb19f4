import { expect, test } from 'vitest';
import { Familiarity } from './familiarity.ts';

function watched() {
  const familiarity = new Familiarity('home');
  let [inputs, realSeconds] = [0, 0];
  const see = (side, events = [], restart = null) => {
    const view = { phase: 'kick', realSeconds, turn: { side, restart }, sides: { home: { may: {} } } };
    familiarity.update(view, events, inputs, false);
    return familiarity.needsHints;
  };
  const playTurns = (side, turns, acts = true) => {
    for (let turn = 0; turn < turns; turn++) {
      see(side, [{ type: 'turn' }]);
      inputs += Number(acts);
      see(side, [{ type: 'kick', side }]);
    }
  };
  return { see, playTurns, wait: (seconds) => (realSeconds += seconds) };
}

test('the hints for attack and for defence each fade once they have been used, and not by time alone', () => {
  const { see, playTurns } = watched();
  playTurns('home', 4);
  playTurns('away', 9, false);
  expect([see('home'), see('away')]).toEqual([false, true]);
  playTurns('away', 4);
  expect(see('away')).toBe(false);
});

test('faded hints come back at a penalty, and for the rest of a turn in which the player hesitates', () => {
  const { see, playTurns, wait } = watched();
  playTurns('home', 4);
  expect(see('home', [], 'penalty')).toBe(true);
  wait(4);
  expect(see('home')).toBe(true);
  playTurns('home', 1);
  expect(see('home')).toBe(false);
});
