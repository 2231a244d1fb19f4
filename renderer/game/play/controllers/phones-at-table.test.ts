import { expect, test } from 'vitest';
import { ACTIONS } from '../../../../core/api/play-settings.ts';
import { phrase } from '../../../../core/text/phrase.ts';
import { SIDES } from '../../../../core/vocabulary.ts';
import { powerAt } from '../../input/power.ts';
import { seenFrom } from '../live/seating.ts';
import { liveMatch } from '../live/testing/live-match.ts';
import { phoneControls } from './phone-controls.ts';

const UNHURRIED = { wallSeconds: 30, shotClockSeconds: null };

function atKickOff({ pairs = [], period = 'first-half' } = {}) {
  const start = liveMatch(UNHURRIED).match.snapshot();
  const turn = { side: 'home', at: { x: 0, z: 0 } };
  const table = liveMatch(UNHURRIED, { ...start, game: { ...start.game, period }, turn });
  table.options.pairs = pairs;
  table.until(({ view }) => view.phase === 'wait');
  const sent = [];
  const { send } = table.match;
  table.match.send = (side, input) => {
    sent.push(input);
    send.call(table.match, side, input);
  };
  const frames = (count = 2) => Array.from({ length: count }, table.frame);
  const tap = (seat, action) => [1, 0].map((pressure) => table.press(seat, action, pressure));
  const own = (side) => table.state().view.sides[side];
  return { ...table, sent, frames, tap, own };
}

test('a kick is the same whether its touches arrive in a burst or seconds apart', () => {
  const [burst, dribbled] = [0, 25].map((framesBetween) => {
    const { touch, frames, tap, until, sent, own } = atKickOff();
    tap('away', 'kick');
    until(({ view }) => view.phase === 'kick');
    for (const gesture of [
      { kind: 'shape', loft: 0.4, curl: -0.4 },
      { kind: 'pull', share: 0.9, towards: { right: 0.6, up: 0.8 } },
      { kind: 'kick', share: 0.4 },
    ]) {
      frames(framesBetween);
      touch('home', gesture);
    }
    until(({ view }) => view.phase === 'rolling');
    return { stance: own('home').stance, kicks: sent.filter(({ type }) => type === 'kick') };
  });
  expect(dribbled).toEqual(burst);
  expect(burst.kicks).toEqual([{ type: 'kick', power: powerAt(0.4) }]);
  expect(burst.stance.gap).toBeCloseTo(1);
  expect(burst.stance.offset).toBeCloseTo(-0.34);
  // Up the screen is towards -z.
  expect(Math.sin(burst.stance.aim)).toBeCloseTo(-0.8);
});

test('a button that is pushed back kicks nothing, and neither does the defender’s', () => {
  const { touch, frames, tap, until, sent } = atKickOff();
  tap('away', 'kick');
  until(({ view }) => view.phase === 'kick');
  touch('home', { kind: 'pull', share: 0.5 });
  touch('home', { kind: 'pull', share: null });
  touch('away', { kind: 'kick', share: 1 });
  frames(10);
  expect(sent).toEqual([{ type: 'ready' }]);
});

test('the defender’s phone has the wall, and after Ready the keeper and his dives', () => {
  const { touch, frames, tap, state, own } = atKickOff();
  expect(phoneControls(state(), 'home')).toMatchObject({
    isOnTurn: true,
    mayKick: true,
    mayShape: true,
    drag: null,
    dives: null,
  });
  expect(phoneControls(state(), 'away')).toMatchObject({ isOnTurn: false, drag: phrase('controls:phone.drag.wall') });
  const { z } = own('away').wall.at;
  touch('away', { kind: 'drag', right: 0, up: -0.1 });
  frames();
  expect(own('away').wall.at.z).toBeCloseTo(z + 5);
  tap('away', 'kick');
  frames();
  expect(phoneControls(state(), 'away')).toMatchObject({
    drag: phrase('controls:phone.drag.keeper'),
    dives: 'upright',
  });
  const { slide } = own('away').keeper;
  touch('away', { kind: 'drag', right: 0, up: -0.1 });
  frames();
  expect(own('away').keeper.slide).toBeCloseTo(slide + 2.4);
});

test.each([
  ['first-half', '', '-partner'],
  ['second-half', '-partner', ''],
  ['extra-first', '', '-partner'],
  ['extra-second', '-partner', ''],
])('in doubles, in the %s, each partner moves only the figure that is theirs', (period, kicker, keeper) => {
  const { touch, frames, tap, sent, state } = atKickOff({ pairs: SIDES, period });
  const inputsOf = (seat) => {
    touch(seat, { kind: 'drag', right: 0.02, up: 0.05 });
    for (const action of ACTIONS.filter((one) => one !== 'role' && one !== 'kick')) tap(seat, action);
    tap(seat, 'kick');
    for (const kind of ['pull', 'kick']) touch(seat, { kind, share: 0.3 });
    frames(1);
    return [...new Set(sent.splice(0).map(({ type }) => type))].sort();
  };
  const controlsOf = (side, suffix) => phoneControls(seenFrom(state(), side + suffix), side);
  const [attack, defence] = ['home', 'away'];
  expect(controlsOf(attack, kicker)).toMatchObject({ isOnTurn: true, mayKick: true });
  expect(controlsOf(attack, keeper)).toMatchObject({ isOnTurn: false, mayKick: false, buttons: [] });
  expect(controlsOf(defence, kicker)).toMatchObject({ drag: phrase('controls:phone.drag.wall'), dives: null });
  expect(controlsOf(defence, keeper)).toMatchObject({ drag: phrase('controls:phone.drag.keeper'), buttons: [] });

  expect(inputsOf(attack + keeper)).toEqual(['dive', 'keeper']);
  expect(inputsOf(defence + keeper)).toEqual(['dive', 'keeper']);
  const wallInputs = inputsOf(defence + kicker);
  expect(wallInputs).toEqual(expect.arrayContaining(['ready', 'wall']));
  expect(wallInputs).not.toContain('keeper');
  expect(wallInputs).not.toContain('dive');
  expect(inputsOf(attack + kicker)).toEqual(['kick', 'stance']);
});
