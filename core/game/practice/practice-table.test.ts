import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { MatchInput } from '../match/input.ts';
import type { LoggedKick } from '../match/kick-log.ts';
import { wallFacingBall } from '../match/positions.ts';
import { pairs, search, steps } from '../match/testing/test-match.ts';
import { RULE_SET_IDS, type RuleSetId } from '../rules/rule-sets.ts';
import type { Help } from '../rules/settings.ts';
import { colourOnTop, restartPose } from '../table/ball.ts';
import { HALF_LENGTH, STEPS_PER_SECOND } from '../table/dimensions.ts';
import { distance, headingTo, stepFrom } from '../table/space.ts';
import { MAX_GAP, MAX_OFFSET } from '../table/stance.ts';
import { createWorld, loadPhysics } from '../table/world.ts';
import {
  againCourse,
  type Course,
  drillCourse,
  freeCourse,
  LESSON,
  LESSON_STEPS,
  type LessonStep,
  scoreOf,
  weaknessCourse,
} from './course.ts';
import { type PracticeStatus, PracticeTable } from './practice-table.ts';
import { DRILL_ATTEMPTS } from './record.ts';

beforeAll(loadPhysics);

class Learner {
  readonly table: PracticeTable;
  status!: PracticeStatus;
  changes = 0;

  constructor(course: Course, help: Help = 'club', ruleSet?: RuleSetId) {
    const world = createWorld();
    const onChange = (status: PracticeStatus) => {
      this.status = status;
      this.changes++;
    };
    this.table = new PracticeTable({ world, course, help, ruleSet, seed: 4, onChange });
    onTestFinished(() => {
      this.table.dispose();
      world.free();
    });
  }

  run(seconds: number) {
    for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) this.table.step();
    return this;
  }

  send(...inputs: MatchInput[]) {
    for (const input of inputs) this.table.send('home', input);
    return this.run(0.01);
  }

  #untilChange() {
    const { changes } = this;
    for (let step = 0; this.changes === changes; step++) {
      if (step > 60 * STEPS_PER_SECOND) throw new Error('Nothing happens.');
      this.table.step();
    }
  }

  /** Plays one attempt, and waits for the next to be laid out. */
  attempt(play: () => void = () => {}) {
    this.run(0.3);
    play();
    this.#untilChange();
    const { latest } = this.status;
    expect(this.table.view().phase).toBe('break');
    this.#untilChange();
    return latest;
  }

  kick(power: number, stance: object = {}) {
    return this.attempt(() => this.send({ type: 'stance', ...stance }, { type: 'kick', power }));
  }
}

const step = (name: LessonStep): Course => [LESSON[LESSON_STEPS.indexOf(name)]!];
const endless = (course: Course): Course => [{ ...course[0]!, attempts: Infinity, untilPassed: false }];

describe('the lesson', () => {
  it('is passed step by step, within a minute, by doing as it says', () => {
    const learner = new Learner(LESSON, 'beginner');
    const ring = () => learner.status.ring!;
    const ball = () => learner.table.view().ball.position;
    const stopsAt = (power: number) => learner.table.previewKick('home', power).at(-1)!;
    const powerFor = (fits: (power: number) => boolean) => search(steps(0.1, 0.6, 101), fits);

    learner.run(0.1).send({ type: 'stance', aim: headingTo(ball(), ring()) });
    expect(learner.kick(powerFor((power) => distance(stopsAt(power), ring()) < 3))).toBe('in-ring');
    while (learner.status.station === 1) {
      learner.run(0.1).kick(powerFor((power) => distance(stopsAt(power), ball()) > 9 + learner.status.results.length));
    }
    expect(learner.kick(1, { aim: headingTo(ball(), { x: 53, z: -1.5 }) })).toBe('goal');
    expect(learner.kick(0.6, { gap: 1, offset: 0.5 })).toBe('shaped');
    expect(learner.attempt(() => learner.send({ type: 'keeper', z: ring().z }))).toBe('saved');
    expect(learner.status.over).toBe(true);
    expect(learner.table.view().realSeconds).toBeLessThan(60);
  });

  it('is not passed by doing nothing, and moves on after three misses', () => {
    const shape = new Learner(step('shape'), 'beginner');
    const misses = [{}, { offset: 0.8 }, { gap: 2, offset: 0 }].map((stance) => shape.kick(0.6, stance));
    expect([misses, shape.status.over]).toEqual([['no-loft', 'no-loft', 'no-curl'], true]);
    expect(new Learner(step('keeper'), 'beginner').attempt()).toBe('conceded');
    expect(new Learner(step('place'), 'beginner').run(5).status.results).toEqual([]);
  });

  it('says whether a kick was short or long', () => {
    const learner = new Learner(step('place'));
    expect([learner.kick(0), learner.kick(0.7)]).toEqual(['short', 'long']);
  });

  it('starts a step afresh, whatever was still on its way to the table', () => {
    const learner = new Learner(step('keeper'), 'beginner');
    learner.table.send('away', { type: 'role', role: 'defend' });
    learner.table.begin(step('keeper'));
    expect(learner.attempt()).toBe('conceded');
  });

  it('can be skipped through', () => {
    const learner = new Learner(LESSON);
    for (const _ of LESSON_STEPS) learner.table.skip();
    expect(learner.status).toMatchObject({ over: true, ring: null });
    expect(learner.table.step()).toEqual([]);
  });
});

describe('the drills', () => {
  it('colour: counts a kept colour only beyond 8 cm, and is scored out of ten', () => {
    const learner = new Learner(drillCourse('colour'));
    expect(learner.kick(0)).toBe('nudge');
    for (const power of steps(0.28, 0.44, DRILL_ATTEMPTS - 1)) learner.kick(power);
    const { over, results } = learner.status;
    expect([over, results.length]).toEqual([true, DRILL_ATTEMPTS]);
    expect(scoreOf(results)).toBe(results.filter((result) => result === 'kept').length);
    expect(scoreOf(results)).toBeGreaterThan(0);
  });

  it('lob: stops a flat shot at the wall, and can be won over it', () => {
    const learner = new Learner(endless(drillCourse('lob')));
    expect(learner.kick(0.65, { foot: 'hard' })).toBe('hit-wall');
    search(pairs(steps(0.2 * MAX_GAP, 0.8 * MAX_GAP, 7), steps(0.55, 0.85, 13)), ([gap, power]) => {
      const aim = headingTo(learner.table.view().ball.position, { x: HALF_LENGTH, z: 2.4 });
      return learner.kick(power, { gap, aim, foot: 'lob' }) === 'goal';
    });
    expect(learner.run(0.1).table.view().sides.home.stance.gap).toBeGreaterThan(0);
  });

  it('chip: stops a flat shot at the wall, and can be won just over it', () => {
    const learner = new Learner(endless(drillCourse('chip')));
    expect(learner.kick(0.65, { foot: 'hard' })).toBe('hit-wall');
    search(pairs(steps(0.2 * MAX_GAP, 0.6 * MAX_GAP, 5), steps(0.5, 0.8, 7)), ([gap, power]) => {
      const aim = headingTo(learner.table.view().ball.position, { x: HALF_LENGTH, z: 2.6 });
      return learner.kick(power, { gap, aim, foot: 'all-round' }) === 'goal';
    });
  });

  it('corner: is won from both sides by a curled kick, and not by the same kick without spin', () => {
    const goals = (spin: number) => {
      const learner = new Learner(drillCourse('corner'));
      while (!learner.status.over) {
        const at = learner.table.view().ball.position;
        const way = Math.sign(at.z);
        const aim = headingTo(at, { x: HALF_LENGTH, z: 0 }) - way * 0.137;
        learner.kick(0.527, { foot: 'lob', gap: 2.2, aim, offset: way * spin });
      }
      return learner.status.results.map((result) => result === 'goal');
    };
    const curled = goals(MAX_OFFSET);
    expect([curled.slice(0, 5), curled.slice(5)]).toEqual([
      expect.arrayContaining([true]),
      expect.arrayContaining([true]),
    ]);
    expect(goals(0)).not.toContain(true);
  });

  it('walling: is lost by leaving the wall where it is, and won by laying it where the kicker aims', () => {
    const score = (place: (learner: Learner) => MatchInput[]) => {
      const learner = new Learner(drillCourse('walling'));
      while (!learner.status.over)
        learner.attempt(() => learner.send(...place(learner), { type: 'let-go' }, { type: 'ready' }));
      return scoreOf(learner.status.results);
    };
    const inLine = ({ table }: Learner): MatchInput[] => {
      const { ball, sides } = table.view();
      return [{ type: 'wall', ...stepFrom(ball.position, sides.away.stance.aim, 19), lying: true }];
    };
    expect(score(() => [])).toBe(0);
    expect(score(inLine)).toBeGreaterThanOrEqual(8);
  });

  it('penalties: the keeper stops a soft one and is beaten by a hard one into the corner', () => {
    const learner = new Learner(endless(drillCourse('penalties')));
    const shoot = (power: number) => learner.kick(power, { aim: Math.atan2(3, 11) });
    search(steps(0.4, 0.6, 9), (power) => shoot(power) === 'hit-keeper');
    search(steps(0.8, 1, 5), (power) => shoot(power) === 'goal');
    expect(learner.status.results).not.toContain('foul');
  });

  it('keeping: beats a keeper who stands still, but not one who reacts as a person can', () => {
    const idle = new Learner(drillCourse('keeping'));
    while (!idle.status.over) idle.attempt();
    expect(scoreOf(idle.status.results)).toBeLessThanOrEqual(3);

    const alert = new Learner(drillCourse('keeping'));
    const react = () => {
      while (alert.table.view().phase !== 'rolling') alert.table.step();
      const kickedAt = alert.table.view().realSeconds;
      while (alert.table.view().realSeconds < kickedAt + 0.3) alert.table.step();
      const { position, velocity } = alert.table.view().ball;
      const z = position.z - (velocity.z * (HALF_LENGTH + position.x)) / velocity.x;
      alert.table.send('home', { type: 'keeper', z });
    };
    while (!alert.status.over) alert.attempt(react);
    expect(scoreOf(alert.status.results)).toBeGreaterThanOrEqual(6);
  });
});

describe('the practice table', () => {
  const spot = { x: 5, z: -8 };

  it('plays on from a placing kick, whatever the colour, and returns to the spot after a shot', () => {
    const learner = new Learner(freeCourse(spot, 'none'));
    learner.kick(0.3);
    const { turn } = learner.table.view();
    expect(turn?.side).toBe('home');
    expect(distance(turn!.at, spot)).toBeGreaterThan(3);
    learner.kick(0.9);
    expect(learner.table.view().turn?.at).toEqual(spot);
  });

  it.each([
    ['none', false, false],
    ['status', true, false],
    ['lying', true, true],
  ] as const)('sets up a legal wall, or none: %s', (wall, wallOnPitch, lying) => {
    const { sides, phase } = new Learner(freeCourse(spot, wall)).run(0.1).table.view();
    expect(sides.away).toMatchObject({ wallOnPitch, wallFoul: null, wall: { lying, held: false } });
    expect(phase).toBe('kick');
  });
});

describe('a logged kick', () => {
  const kick: LoggedKick = {
    side: 'away',
    second: 1,
    restart: null,
    mustShoot: false,
    ball: restartPose({ x: 20, z: 6 }, 'white'),
    stroke: {
      aim: headingTo({ x: 20, z: 6 }, { x: HALF_LENGTH, z: 2.8 }),
      gap: 0,
      offset: 0,
      foot: 'hard',
      power: 0.7,
    },
    wall: null,
    keeper: { slide: -2, forward: 0, dive: 0 },
    outcome: 'goal',
    to: { x: HALF_LENGTH, y: 1, z: 2.8 },
    path: [],
  };

  it('of the other side is played at the learner again, who can stop it this time', () => {
    const learner = new Learner(againCourse(kick, 'home'));
    const { ball, keepers } = learner.run(0.3).table.layout();
    expect([ball.position.x, ball.position.z, colourOnTop(ball.rotation)]).toEqual([-20, -6, 'black']);
    expect(keepers.home.slide).toBe(2);
    expect(learner.attempt(() => learner.send({ type: 'ready' }))).toBe('conceded');
    expect(learner.attempt(() => learner.send({ type: 'keeper', z: -2.8 }, { type: 'ready' }))).toBe('saved');
  });

  it.each(RULE_SET_IDS)('of his own has no shot clock under the %s rules', (ruleSet) => {
    const learner = new Learner(againCourse(kick, 'away'), 'club', ruleSet).run(20);
    expect([learner.status.latest, learner.table.view().phase]).toEqual([null, 'kick']);
  });

  it.each(pairs(RULE_SET_IDS, [20, 42]))('waits for Ready under the %s rules, from x = %i', (ruleSet, x) => {
    const from = { ...kick, ball: restartPose({ x, z: 6 }, 'white') };
    const learner = new Learner(againCourse(from, 'home'), 'club', ruleSet).run(20);
    expect([learner.status.latest, learner.table.view().phase]).toEqual([null, 'wait']);
    expect(learner.send({ type: 'ready' }).run(3).status.latest).not.toBeNull();
  });

  it.each([30, 45])('is not whistled again for a wall that stood too near or in the area, at x = %i', (x) => {
    const fouled = { ...kick, wall: wallFacingBall({ x: 20, z: 6 }, { x, z: 6 }, false) };
    const [taker, defender] = [new Learner(againCourse(fouled, 'away')), new Learner(againCourse(fouled, 'home'))];
    expect([taker.kick(0.2), defender.attempt(() => defender.send({ type: 'ready' }))]).not.toContain('foul');
  });

  it.each([
    ['colour', 0.9, 'too-hard'],
    ['range', 0.9, 'too-hard'],
    ['aim', 0.7, 'on-target'],
  ] as const)('makes a drill for the weakness %s, with each position in turn', (kind, power, result) => {
    const other = { ...kick, ball: restartPose({ x: 5, z: 0 }, 'white') };
    const learner = new Learner(weaknessCourse(kind, [{ ...kick, keeper: { slide: 0, forward: 0, dive: 0 } }, other]));
    expect(learner.kick(power)).toBe(result);
    expect(learner.table.view().turn).toMatchObject({ side: 'home', at: { x: 5, z: 0 } });
  });

  it('makes a drill for the wall, in which the learner defends from that place', () => {
    expect(new Learner(weaknessCourse('wall', [kick])).table.view().turn).toMatchObject({
      side: 'away',
      at: { x: -20, z: -6 },
    });
  });
});
