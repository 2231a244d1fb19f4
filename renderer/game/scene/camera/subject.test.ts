import { expect, test } from 'vitest';
import { nextSubject } from './subject.ts';

const viewOf = (turn, more = {}, atBall = [turn.side]) => ({
  phase: 'kick',
  breakReason: null,
  ends: { home: -1, away: 1 },
  turn: { restart: null, mayScore: true, movedFrom: null, ...turn },
  sides: Object.fromEntries(
    ['home', 'away'].map((side) => [side, { role: atBall.includes(side) ? 'attack' : 'defend' }]),
  ),
  ...more,
});
const AT = { x: 25, z: 5 };

test.each([
  ['in the attacking half', { side: 'home', at: AT }, { attacked: 1, shotIsOn: true }],
  ['deep in the own half', { side: 'away', at: AT }, { attacked: -1, shotIsOn: false }],
  ['at a kick that cannot score', { side: 'home', at: AT, mayScore: false }, { attacked: 1, shotIsOn: false }],
])('the subject %s', (_, turn, subject) => {
  expect(nextSubject(null, viewOf(turn), false)).toMatchObject(subject);
});

test('the subject stands still from the stop until the ball has stopped again', () => {
  const turn = { side: 'home', at: AT };
  const subject = nextSubject(null, viewOf(turn, { phase: 'wait' }), false);
  for (const phase of ['kick', 'rolling'])
    expect(nextSubject(subject, viewOf(turn, { phase }, []), true)).toBe(subject);
});

test('the subject stands still while the taker moves the ball', () => {
  const subject = nextSubject(null, viewOf({ side: 'home', at: AT }), false);
  expect(nextSubject(subject, viewOf({ side: 'home', at: { x: 26, z: 7 }, movedFrom: AT }), false)).toBe(subject);
});

test('the camera does not tell a player who has to read the ball whose turn it is', () => {
  const turn = { side: 'home', at: AT };
  expect(nextSubject(null, viewOf(turn, {}, []), true)).toBeNull();
  expect(nextSubject(null, viewOf(turn, {}, ['away']), true)).toMatchObject({ side: 'away' });
});

test('the camera stays on the goal that was scored, although the kick-off goes the other way', () => {
  const afterGoal = viewOf({ side: 'away', at: { x: 0, z: 0 } }, { phase: 'break', breakReason: 'goal' });
  expect(nextSubject(null, afterGoal, false)).toMatchObject({ attacked: 1, shotIsOn: true });
});
