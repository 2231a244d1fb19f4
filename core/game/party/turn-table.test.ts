import { beforeAll, expect, test } from 'vitest';
import { otherSide } from '../../vocabulary.ts';
import { createDriver } from '../match/driver.ts';
import { slide } from '../opponent/placing.ts';
import { goalCentre } from '../table/dimensions.ts';
import { distance, headingTo } from '../table/space.ts';
import { createWorld, loadPhysics } from '../table/world.ts';
import { newGame, nextTurn, partyGameSchema } from './game.ts';
import { bestMomentOf, withMoments, withTurn } from './results.ts';
import { penaltyStation, STATIONS } from './stations.ts';
import { taskOf } from './task.ts';
import { tableFor } from './turn-table.ts';

beforeAll(loadPhysics);

/** Plays one turn. `strokeFor` gives each kick from the view and the rings. */
function playTurn(task, strokeFor, options = {}) {
  const world = createWorld();
  const seen = { rings: [], walls: [] };
  const table = tableFor({
    task,
    starter: 'home',
    help: 'club',
    isPassed: () => false,
    onRings: (rings) => Object.assign(seen, { rings }),
    onResult: (points, outcome) => Object.assign(seen, { points, outcome }),
    onEnd: (match) => Object.assign(seen, { report: match.report(), ball: match.view().ball.position }),
    ...options,
  });
  const player = (match, events) => {
    if (!events.some(({ type }) => type === 'may-kick')) return;
    const view = match.view();
    const { power, ...stance } = strokeFor(view, seen.rings);
    seen.walls.push(view.sides.away.wallOnPitch);
    match.send(otherSide(view.turn.side), { type: 'lift' });
    match.send(view.turn.side, { type: 'stance', ...stance });
    match.send(view.turn.side, { type: 'kick', power });
  };
  const driver = createDriver(table.start(world), [...table.controllers, player]);
  for (let frame = 0; frame < 3000 && !seen.report; frame++) driver.advance(0.1);
  world.free();
  return seen;
}

const FLAT = { foot: 'hard', gap: 0, offset: 0 };
const shotAt =
  (z) =>
  ({ turn }) => ({ ...FLAT, aim: headingTo(turn.at, { ...goalCentre(turn.end), z }), power: 1 });
const station = (name) => ({ name, station: STATIONS[name], seed: 3 });

test('the rings are worth 3, 2 and 1 from the middle, and nothing outside', () => {
  const kicks = Array.from({ length: 20 }, (_, step) => 12 + step).map((length) =>
    playTurn(station('near-ring'), ({ ball }, [ring]) =>
      slide(ball, { ...FLAT, aim: headingTo(ball.position, ring) }, length),
    ),
  );
  for (const { points, ball, rings } of kicks)
    expect(points.home).toBe(Math.max(0, 3 - Math.floor(distance(ball, rings[0]) / 2.5)));
  expect(new Set(kicks.map(({ points }) => points.home))).toEqual(new Set([0, 1, 2, 3]));
});

test('a goal earns its station’s points and can be the best moment, which survives being stored', () => {
  const { points, report } = playTurn(station('open-corner'), shotAt(-2));
  expect(points).toEqual({ home: 2, away: 0 });
  const game = newGame('targets', 1);
  const played = withMoments(withTurn(game, 0, { ...nextTurn(game, [1, 2]), points }), 0, report);
  const { best } = partyGameSchema.parse(JSON.parse(JSON.stringify(played)));
  expect(bestMomentOf(best)).toMatchObject({ kind: 'goal', side: 'home' });
  expect(bestMomentOf(best).reasons).not.toContain('late-winner');
});

test('no penalty has a wall, however far the knockout has got, and the computer’s save is nobody’s best moment', () => {
  const game = newGame('penalties', 1);
  for (const back of [0, 1, 2, 3, 4]) {
    const { walls, points, report } = playTurn(
      { name: 'penalty', station: penaltyStation(back), seed: back },
      shotAt(0),
    );
    expect(walls).toEqual([false]);
    const { best } = withMoments(withTurn(game, 0, { ...nextTurn(game, [1, 2]), points }), 0, report);
    expect(best !== null).toBe(points.home === 1);
  }
});

const duel = newGame('winner-stays', 1);
const DUEL = taskOf(duel, nextTurn(duel, [1, 2]));

test('a duel ends with its first goal', () => {
  const reports = [1, 2, 3, 4].map((seed) => playTurn({ ...DUEL, seed, seconds: 90 }, shotAt(2.5)));
  expect(reports.filter(({ points }) => points.home + points.away === 1).length).toBeGreaterThan(0);
  for (const { points, report } of reports) {
    expect(report.score).toEqual(points);
    expect(report.seconds).toBe(report.goals[0]?.second ?? 90);
  }
});

test('a duel without a goal ends with its only half, and a passed device leaves the computer to defend', () => {
  const nudge = ({ ball }) => slide(ball, { ...FLAT, aim: Math.PI / 2 }, 3);
  const { points, report } = playTurn({ ...DUEL, seconds: 6 }, nudge, { isPassed: () => true });
  expect(points).toEqual({ home: 0, away: 0 });
  expect(report.seconds).toBe(6);
  // The defender's three seconds would leave time for one kick only.
  expect(report.kicks.length).toBeGreaterThan(1);
});
