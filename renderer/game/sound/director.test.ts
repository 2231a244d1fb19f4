import { describe, expect, test } from 'vitest';
import { SoundDirector } from './director.ts';

const VIEW = {
  phase: 'wait',
  breakReason: null,
  period: 'first-half',
  clock: 10,
  periodSeconds: 300,
  score: { home: 0, away: 0 },
  turn: { side: 'home', restart: null },
  countdown: null,
  sides: { home: { help: 'club' }, away: { help: 'club' } },
};
const STORED = { live: null, isReplay: true, isStill: false, shotIsOn: false, favourite: undefined, across: 1 };
const inPlay = (view = {}, more = {}, live = {}) => ({
  ...STORED,
  isReplay: false,
  live: { view: { ...VIEW, ...view }, people: ['home', 'away'], isPractice: false, ...live },
  ...more,
});

const contact = (part, strength, x = 0) => ({ type: 'contact', part, side: null, strength, at: { x, y: 1, z: 0 } });
const moment = (kind, side, weight = 0.5) => ({ type: 'moment', moment: { kind, side, weight } });
const cuesFor = (events, situation = inPlay()) => new SoundDirector().follow(events, situation).cues;
const soundsOf = (events, situation = inPlay()) => cuesFor(events, situation).map(({ sound }) => sound);
const moodIn = (situation) => new SoundDirector().follow([], situation).mood;

describe('the table', () => {
  test('a contact is as loud as it was hard, and comes from its end of the picture', () => {
    const [[soft], [hard]] = [cuesFor([contact('rail', 50, -60)]), cuesFor([contact('rail', 5000, 53)])];
    expect(soft).toMatchObject({ sound: 'rail', pan: -0.6 });
    expect(soft.loudness).toBeLessThan(0.3);
    expect(hard).toEqual({ sound: 'rail', pan: 0.6, loudness: 1, speed: 1 });
    expect(cuesFor([contact('rail', 5000, 53)], inPlay({}, { across: -1 }))).toMatchObject([{ pan: -0.6 }]);
    expect(soundsOf([contact('felt', 2)])).toEqual([]);
  });

  test('of equal sounds in one frame the loudest is played', () => {
    const bounces = [contact('felt', 30, 1), contact('felt', 900, 2), contact('felt', 60, 3)];
    expect(cuesFor(bounces)).toMatchObject([{ loudness: 1 }]);
  });

  test('a foul is whistled, unless the goal stands', () => {
    expect(soundsOf([{ type: 'foul', foul: { sanction: 'free-kick' } }])).toEqual(['whistle']);
    expect(soundsOf([{ type: 'foul', foul: { sanction: 'none' } }])).toEqual([]);
  });

  test('slow motion deepens the ball, but not the crowd', () => {
    const speeds = cuesFor([contact('net', 900), moment('goal', 'home')], STORED).map((cue) => [cue.sound, cue.speed]);
    expect(Object.fromEntries(speeds)).toMatchObject({ net: 0.55, cheer: 1 });
  });

  test("the shot clock ticks once in each of its last three seconds, alike for both sides, and the wall's time does not", () => {
    const ticks = (phase, side) => {
      const director = new SoundDirector();
      return Array.from({ length: 101 }, (_, step) => (100 - step) / 10).flatMap((left) => {
        const situation = inPlay({ phase, turn: { side }, countdown: { left } });
        return director.follow([], situation).cues.map((cue) => ({ left, ...cue }));
      });
    };
    expect(ticks('kick', 'home')).toMatchObject([3, 2, 1].map((left) => ({ left, sound: 'tick' })));
    expect(ticks('kick', 'away')).toEqual(ticks('kick', 'home'));
    expect(ticks('wait', 'home')).toEqual([]);
  });
});

describe('the crowd', () => {
  test('reacts to what the moments say, and the more the weightier they are', () => {
    const events = [contact('post', 600), { type: 'goal', side: 'home' }, { type: 'kick-ended', outcome: 'saved' }];
    expect(soundsOf(events).sort()).toEqual(['post', 'whistle']);
    const groan = (kind, weight) => cuesFor([moment(kind, 'home', weight)]).findLast(({ sound }) => sound === 'groan');
    expect(groan('woodwork', 0.9).loudness).toBeGreaterThan(groan('woodwork', 0.3).loudness);
    expect(groan('save', 0.9).loudness).toBeGreaterThan(2 * groan('save', 0.05).loudness);
  });

  test('gasps as a shot meets the woodwork, but not at a placing kick or on the practice table', () => {
    const heard = (threatens, isPractice) =>
      soundsOf([{ type: 'kick', threatens }, contact('bar', 600)], inPlay({ phase: 'rolling' }, {}, { isPractice }));
    expect([heard(true, false), heard(false, false), heard(true, true)]).toEqual([['gasp', 'bar'], ['bar'], ['bar']]);
  });

  test.each([
    ['goal', (side) => moment('goal', side)],
    ['deciding penalty', (side) => moment('penalty', side)],
    ['kick in a shoot-out', (side) => ({ type: 'shoot-out-kick', side, scored: true })],
    ['win', (side) => ({ type: 'full-time', winner: side })],
  ])("cheers a person's %s, and groans at the computer's", (_, eventFor) => {
    for (const situation of [inPlay({}, { favourite: 'away' }), { ...STORED, favourite: 'away' }]) {
      expect(soundsOf([eventFor('away')], situation)).toContain('cheer');
      expect(soundsOf([eventFor('away')], situation)).not.toContain('groan');
      expect(soundsOf([eventFor('home')], situation)).toContain('groan');
      expect(soundsOf([eventFor('home')], situation)).not.toContain('cheer');
    }
  });

  test('has fans for each side between equals, and they keep their side of the room', () => {
    const sides = (scorer) =>
      Object.fromEntries(cuesFor([moment('goal', scorer)]).map(({ sound, pan }) => [sound, Math.sign(pan)]));
    expect(sides('home')).toEqual({ cheer: -1, applause: -1, groan: 1 });
    expect(sides('away')).toEqual({ cheer: 1, applause: 1, groan: -1 });
  });

  test('is quieter at the replay of a goal that it has just seen', () => {
    const cheer = (situation) => cuesFor([moment('goal', 'home')], situation).find(({ sound }) => sound === 'cheer');
    expect(cheer(inPlay({}, { isReplay: true })).loudness).toBeLessThan(cheer(inPlay()).loudness / 2);
    expect(cheer(STORED)).toEqual(cheer(inPlay()));
  });

  test('builds when a shot is on, when the score is close and when the end is near', () => {
    const clamour = (view, more) => moodIn(inPlay(view, more)).clamour;
    const late = { period: 'second-half', clock: 290 };
    expect(clamour({}, { shotIsOn: true })).toBeGreaterThan(clamour({}) + 0.3);
    expect(clamour(late)).toBeGreaterThan(clamour({ ...late, clock: 100 }) + 0.3);
    expect(clamour({ ...late, score: { home: 5, away: 1 } })).toBe(0);
    expect(clamour({ ...late, clock: 300 }, { shotIsOn: true })).toBeLessThanOrEqual(1);
  });

  test('holds its breath before a penalty, and while a shot flies', () => {
    const director = new SoundDirector();
    const murmur = (events, view) => director.follow(events, inPlay(view)).mood.murmur;
    expect(murmur([], { phase: 'kick', turn: { restart: 'penalty' } })).toBeLessThan(0.3);
    expect(murmur([{ type: 'kick', threatens: false }], { phase: 'rolling' })).toBe(1);
    expect(murmur([{ type: 'kick', threatens: true }], { phase: 'rolling' })).toBeLessThan(0.3);
    expect(murmur([], { phase: 'rolling' })).toBeLessThan(0.3);
    expect(murmur([], { phase: 'wait' })).toBe(1);
  });

  test('does not tell a pro that a shot is on, which would say whose turn it is', () => {
    const sides = { home: { help: 'pro' }, away: { help: 'club' } };
    expect(moodIn(inPlay({ sides }, { shotIsOn: true }))).toEqual(moodIn(inPlay({ sides })));
    const corner = { sides, turn: { side: 'home', restart: 'corner' } };
    expect(moodIn(inPlay(corner, { shotIsOn: true })).clamour).toBeGreaterThan(moodIn(inPlay(corner)).clamour);
  });

  test('calms down behind a menu and at a stopped replay', () => {
    const tense = inPlay({ period: 'second-half', clock: 295 }, { shotIsOn: true });
    for (const situation of [tense, STORED]) {
      expect(moodIn({ ...situation, isStill: true })).toMatchObject({ murmur: 0.5, clamour: 0 });
    }
  });

  test('stays away from the practice table', () => {
    const practice = inPlay({}, { shotIsOn: true }, { isPractice: true });
    expect(soundsOf([contact('net', 300), moment('goal', 'home'), { type: 'period-end' }], practice)).toEqual([
      'net',
      'period-whistle',
    ]);
    expect(moodIn(practice)).toMatchObject({ murmur: 0, clamour: 0 });
  });
});
