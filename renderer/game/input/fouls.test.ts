import { expect, test } from 'vitest';
import { FOUL_KINDS } from '../../../core/vocabulary.ts';
import { promptOf } from '../play/hud/prompts.ts';
import { keyedTable } from './testing/keyed-table.ts';

const OPEN = { restart: null, at: { x: 0, z: 0 } };

/** Home attacks to the right. Each press is [side, action, held for, beginning at], in milliseconds. */
const READY = ['away', 'kick', 30, 1500];
const KICK = ['home', 'kick', 900, 1600];

const WAYS = {
  'wrong-colour': ['away', OPEN, ['away', 'role', 30, 1], ['away', 'kick', 900, 100]],
  push: ['home', OPEN, READY, ['home', 'lower', 1000, 1600]],
  // The shot passes the figure and meets the hand that is still edging it along.
  hand: [
    'away',
    OPEN,
    ['home', 'down', 175, 1],
    READY,
    ['away', 'switch', 30, 1600],
    ['away', 'fine', 3000, 1600],
    ['away', 'right', 400, 2850],
    ['home', 'kick', 1500, 1600],
  ],
  'wall-too-near': ['away', OPEN, ['away', 'left', 200, 1], ['away', 'down', 200, 300], READY, KICK],
  'wall-not-allowed': [
    'away',
    { restart: null, at: { x: 40, z: 15 } },
    ['away', 'switch', 30, 1],
    ['away', 'up', 50, 100],
    READY,
    KICK,
  ],
  'kicker-in-area': ['away', OPEN, ['away', 'right', 650, 1], READY, KICK],
  'short-kick-off': ['home', { ...OPEN, restart: 'kick-off' }, READY, ['home', 'kick', 200, 1600]],
  'short-goal-kick': ['home', { restart: 'goal-kick', at: { x: -48, z: 8 } }, READY, ['home', 'kick', 200, 1600]],
  'keeper-early': [
    'away',
    { restart: 'penalty', at: { x: 42, z: 0 } },
    READY,
    ['away', 'up', 100, 1700],
    ['home', 'kick', 200, 2500],
  ],
  delay: ['home', OPEN, READY],
};

test.each(FOUL_KINDS)('the foul %s can be committed with the keys', (kind) => {
  const [side, turn, ...presses] = WAYS[kind];
  const { match, hold, run, seen } = keyedTable({ settings: { shotClockSeconds: 3 } });
  match.setUp({ side: 'home', keeper: null, ...turn });
  run(50);
  for (const press of presses) hold(...press);
  run(6000);
  expect(seen('foul')[0]).toMatchObject({ foul: { kind, side } });
});

test('a defender is warned while his wall is too near, and no longer once he has moved it back', () => {
  const { match, hands, hold, run } = keyedTable();
  const prompt = () => promptOf(match.view(), 'away', { steered: hands.away.steered, armed: false });
  match.setUp({ side: 'home', keeper: null, ...OPEN });
  run(50);
  hold('away', 'left', 200);
  run(300);
  expect(prompt()).toBe('wall-too-near');
  hold('away', 'right', 300);
  run(400);
  expect(prompt()).toBe('wall');
});
