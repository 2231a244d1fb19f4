import { expect, it } from 'vitest';
import { createRandom } from '../../random.ts';
import { HALF_LENGTH } from './dimensions.ts';
import { FEET } from './figures.ts';
import { headingTo } from './space.ts';
import { layoutOf, only, runToRest, tableWith } from './testing/scenes.ts';
import { loadPhysics } from './world.ts';

await loadPhysics();

it('the net holds the hardest shot', () => {
  const [table, random] = [tableWith(), createRandom(1)];
  const restingDepths = [];
  for (let shot = 0; shot < 90; shot++) {
    const at = { x: 20 + 25 * random.next(), z: 20 * random.next() - 10 };
    const aim = headingTo(at, { x: HALF_LENGTH, z: 3 * random.next() });
    table.arrange(layoutOf({ at, aim, foot: FEET[shot % FEET.length], keeper: { slide: -3 } }));
    table.swing('home', 1, shot);
    const [crossed] = only(runToRest(table).events, 'crossed');
    if (crossed?.line === 'goal') restingDepths.push(table.ball.position.x - HALF_LENGTH);
  }
  expect(restingDepths.length).toBeGreaterThan(30);
  expect(Math.min(...restingDepths)).toBeGreaterThan(0);
});
