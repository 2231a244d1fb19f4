import { beforeAll, describe, expect, test } from 'vitest';
import { LEVELS } from '../../vocabulary.ts';
import { TestMatch } from '../match/testing/test-match.ts';
import { HALF_LENGTH, STEPS_PER_SECOND } from '../table/dimensions.ts';
import { headingTo, wrapAngle } from '../table/space.ts';
import { loadPhysics } from '../table/world.ts';
import { SKILLS } from './ladder.ts';
import { createOpponent } from './opponent.ts';
import { plan } from './planner.ts';
import { playMatch } from './simulate.ts';

beforeAll(loadPhysics);

const flawless = (level) => ({ ...SKILLS[level], flaw: undefined });

/** The computer is away. `pass` lets time go by, and ends early at a kick. */
function table(level, turn, seed = 1) {
  const { match } = new TestMatch({ shotClockSeconds: null }, seed);
  const control = createOpponent({ side: 'away', level, seed, think: plan });
  match.setUp({ restart: null, keeper: null, ...turn });
  const send = (input) => match.send('home', input);
  const pass = (seconds) => {
    for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) {
      const events = match.step();
      control(match, events);
      const kick = events.find(({ type }) => type === 'kick');
      if (kick) return kick;
    }
  };
  return { match, send, pass };
}

describe('in defence', () => {
  const at = { x: HALF_LENGTH - 40, z: 6 };
  const towards = (z) => ({ type: 'stance', aim: headingTo(at, { x: HALF_LENGTH, z }) });
  const inTurn = (inputs) => (play) => {
    for (const input of inputs) {
      play.send(input);
      play.pass(0.4);
    }
  };
  const holding = (input) => inTurn(Array(8).fill(input));

  test.each([
    ['windup', 'a wait of five seconds', ({ pass }) => pass(5), false],
    ['rusty', 'an aim away from the goal', holding({ type: 'stance', aim: Math.PI }), false],
    ['padlock', 'an aim that is held at that corner', holding(towards(4)), false],
    ['corkscrew', 'four swings of the aim', inTurn([4, -4, 4, -4].map(towards)), true],
    [
      'mainframe',
      'four changes of foot',
      inTurn(['hard', 'lob', 'all-round', 'hard'].map((foot) => ({ type: 'stance', foot }))),
      false,
    ],
  ])('%s’s keeper goes to the near post after %s', (level, _, provoke, keepsWall) => {
    const after = (skill) => {
      const play = table(skill, { side: 'home', at });
      play.pass(2);
      provoke(play);
      play.pass(0.5);
      return play.match.view().sides.away;
    };
    const [flawed, sound] = [after(SKILLS[level]), after(flawless(level))];
    expect(flawed.keeper.slide).toBeGreaterThan(3.5);
    expect(sound.keeper.slide).toBeLessThan(flawed.keeper.slide - 2);
    expect(flawed.wallOnPitch).toBe(keepsWall);
  });
});

describe('in attack', () => {
  const at = { x: 45 - HALF_LENGTH, z: 0 };
  const standBack = ({ send, pass }) => {
    send({ type: 'wall', x: 17 - HALF_LENGTH, z: 1, lying: false });
    pass(1);
    send({ type: 'let-go' });
    return pass(10);
  };
  const sway = ({ send, pass }) => {
    for (let way = 1; ; way = -way) {
      send({ type: 'keeper', z: way });
      const kick = pass(0.5);
      if (kick) return kick;
    }
  };

  test.each([
    ['catapult', 'a wall that stands far back', standBack],
    ['clockwork', 'a keeper who keeps moving', sway],
  ])('%s’s aim strays at %s', (level, _, provoke) => {
    const aims = (skill) => [1, 2, 3, 4, 5].map((seed) => provoke(table(skill, { side: 'away', at }, seed)).stance.aim);
    const sound = aims(flawless(level));
    const strays = aims(SKILLS[level]).map((aim, index) => Math.abs(wrapAngle(aim - sound[index])));
    expect(Math.max(...strays)).toBeGreaterThan(0.1);
  });
});

test.each(LEVELS.filter((level) => SKILLS[level].flaw))('a computer does not bring out the flaw of %s', (level) => {
  const against = (skill) =>
    playMatch(
      [
        createOpponent({ side: 'home', level: skill, seed: 1, think: plan }),
        createOpponent({ side: 'away', level: 'league', seed: 1, think: plan }),
      ],
      { seed: 1, settings: { halfSeconds: 30 } },
    ).kicks;
  expect(against(SKILLS[level])).toEqual(against(flawless(level)));
});
