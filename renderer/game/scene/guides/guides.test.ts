import { expect, test } from 'vitest';
import { createMatch } from '../../../../core/game/match/match.ts';
import { DEFAULT_MATCH_SETTINGS } from '../../../../core/game/rules/settings.ts';
import { BALL_RADIUS } from '../../../../core/game/table/ball.ts';
import { createWorld, loadPhysics } from '../../../../core/game/table/world.ts';
import { otherSide } from '../../../../core/vocabulary.ts';
import { guidesFor, NO_GUIDES } from './guides.ts';

async function viewAtKickOff() {
  await loadPhysics();
  const world = createWorld();
  const match = createMatch({ world, settings: DEFAULT_MATCH_SETTINGS, seed: 1 });
  while (match.view().phase !== 'wait') match.step();
  match.step();
  const view = match.view();
  world.free();
  return view;
}

const view = await viewAtKickOff();
const attacker = view.turn!.side;
const defender = otherSide(attacker);

const helped = (attack, defence, seen = view) => guidesFor(seen, { [attacker]: attack, [defender]: defence });

test('club players see the turn, the legal distance and the keeper’s reach', () => {
  expect(helped('club', 'club')).toMatchObject({
    turn: { side: attacker, attacked: view.ends[defender] },
    wallLimit: { radius: 15.6 + BALL_RADIUS },
    keeperReach: { end: view.ends[defender] },
    badWall: null,
  });
});

test('each guide goes only to the player it helps', () => {
  expect(helped('pro', 'club')).toMatchObject({ wallLimit: expect.any(Object) });
  expect(helped('beginner', 'pro')).toMatchObject({ wallLimit: null, keeperReach: null });
});

test('two pros are shown where the ball is and nothing else', () => {
  expect(helped('pro', 'pro')).toEqual({ ...NO_GUIDES, ballMarked: true });
});

test('a wall that would be a foul is marked, and so is an area that allows none', () => {
  const sides = { ...view.sides, [defender]: { ...view.sides[defender], wallFoul: 'wall-not-allowed' } };
  expect(helped('club', 'club', { ...view, sides, wallDistance: null })).toMatchObject({
    badWall: view.sides[defender].wall.at,
    noWallAt: view.ends[defender],
    wallLimit: null,
  });
});

test.each([
  ['wall-too-near', true],
  ['kicker-in-area', false],
])('the legal distance is shown as breached for %s: %s', (wallFoul, breached) => {
  const sides = { ...view.sides, [defender]: { ...view.sides[defender], wallFoul } };
  expect(helped('club', 'club', { ...view, sides }).wallLimit).toMatchObject({ breached });
});

test('guides are put away while the ball rolls', () => {
  expect(helped('club', 'club', { ...view, phase: 'rolling' })).toMatchObject({
    turn: null,
    wallLimit: null,
  });
});
