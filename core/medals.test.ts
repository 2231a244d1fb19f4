import { expect, test } from 'vitest';
import { KIT_NAMES, PLAIN_KITS, PRIZE_BALLS } from './kit.ts';
import { ballsOf, featsOf, kitsOf, MEDALS } from './medals.ts';

const moment = (kind, side, home, away, ...reasons) => ({ kind, side, score: { home, away }, reasons });
const NONE = { home: 0, away: 0 };
const match = (more) => ({ score: NONE, winner: null, moments: [], placingKicks: NONE, colourKept: NONE, ...more });

test.each([
  ['a goalless draw', {}, []],
  ['a shoot-out after 0:0', { winner: 'home' }, ['win']],
  [
    'a lob that wins 1:0',
    { score: { home: 1, away: 0 }, winner: 'home', moments: [moment('goal', 'home', 1, 0, 'lob')] },
    ['win', 'lob', 'clean-sheet'],
  ],
  ['a lob against the bar', { moments: [moment('woodwork', 'home', 0, 0, 'bar', 'lob')] }, []],
  [
    'the other side’s curled goal and great save',
    { moments: [moment('goal', 'away', 0, 1, 'curled'), moment('save', 'away', 0, 1, 'great-save')] },
    [],
  ],
  [
    'a win from 0:2',
    { score: { home: 3, away: 2 }, winner: 'home', moments: [moment('goal', 'away', 0, 2)] },
    ['win', 'comeback'],
  ],
  ['a draw from 0:2', { score: { home: 2, away: 2 }, moments: [moment('goal', 'away', 0, 2)] }, []],
  ['eight colours of eight', { placingKicks: { home: 8 }, colourKept: { home: 8 } }, ['steady-foot']],
  ['seven of seven', { placingKicks: { home: 7 }, colourKept: { home: 7 } }, []],
  ['eight of nine', { placingKicks: { home: 9 }, colourKept: { home: 8 } }, []],
])('%s earns what it should', (_, more, feats) => {
  expect(featsOf('home', match(more))).toEqual(feats);
});

test('every kit and ball can be had, each by one medal', () => {
  const all = MEDALS.map((medal) => ({ medal }));
  expect([...PLAIN_KITS, ...kitsOf(all)].sort()).toEqual(KIT_NAMES.toSorted());
  expect(ballsOf(all).sort()).toEqual(PRIZE_BALLS.toSorted());
});
