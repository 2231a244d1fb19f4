import { beforeAll, describe, expect, it } from 'vitest';
import { simulateMatch } from '../opponent/simulate.ts';
import { againCourse } from '../practice/course.ts';
import { PracticeTable } from '../practice/practice-table.ts';
import { colourOnTop } from '../table/ball.ts';
import { HALF_LENGTH } from '../table/dimensions.ts';
import { distance } from '../table/space.ts';
import { createWorld, loadPhysics } from '../table/world.ts';
import { KickCounts } from './kick-counts.ts';
import { kickLogSchema, readKicks } from './kick-log.ts';
import { TestMatch } from './testing/test-match.ts';

beforeAll(loadPhysics);

describe('the kick log', () => {
  it('holds every kick that was taken in turn in under 30 kB, each as if white attacked +x', () => {
    const counts = new KickCounts();
    const levels = { home: 'league', away: 'club' } as const;
    const report = simulateMatch({ levels, seed: 2, onEvent: (event) => counts.note(event) });
    const stored = JSON.stringify(report.kicks);
    const kicks = readKicks(kickLogSchema.parse(JSON.parse(stored)));
    expect(stored.length).toBeLessThan(30_000);
    const outOfTurn = report.fouls.filter(({ kind }) => kind === 'wrong-colour').length;
    expect(kicks).toHaveLength(counts.kicks.home + counts.kicks.away - outOfTurn);
    expect(new Set(kicks.map(({ ball }) => colourOnTop(ball.rotation)))).toEqual(new Set(['white']));
    const goals = kicks.filter(({ outcome }) => outcome === 'goal');
    expect(goals.length).toBe(report.goals.filter(({ ownGoal }) => !ownGoal).length);
    for (const { to } of goals) expect(to.x).toBeGreaterThan(HALF_LENGTH);
  });

  it('goes on after a resume, and opens a kick on the practice table just as it lay', () => {
    const play = new TestMatch().at(-12, 5, { side: 'away' });
    play
      .send('home', { type: 'wall', x: -33, z: 2, lying: true }, { type: 'keeper', z: 1 })
      .run(0.5)
      .kick(0.3, { aim: 2 });
    const resumed = new TestMatch({}, 0, play.match.snapshot()).until('turn').kick(0.2);
    const [kick, next] = readKicks(resumed.match.report().kicks);
    expect([kick?.side, kick?.stroke.power, next?.stroke.power]).toEqual(['away', 0.3, 0.2]);

    const course = againCourse(kick!, 'away');
    const table = new PracticeTable({ world: createWorld(), course, help: 'club', seed: 1, onChange: () => {} });
    for (let step = 0; step < 100; step++) table.step();
    const { ball, kickers, keepers } = table.layout();
    expect(distance(ball.position, { x: 12, z: -5 })).toBeLessThan(0.01);
    expect(ball.rotation).toEqual(kick!.ball.rotation);
    expect(kickers).toMatchObject({
      home: { aim: expect.closeTo(2 - Math.PI) },
      away: { at: { x: 33, z: -2 }, lying: true },
    });
    expect(keepers.away.slide).toBe(-1);
  });
});
