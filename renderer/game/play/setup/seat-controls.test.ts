import { describe, expect, it } from 'vitest';
import { playSettings } from '../../../../core/api/play-settings.ts';
import { SEAT_IDS } from '../../../../core/api/seats.ts';
import { controlsOf, devicesAt, helpOf, remember, rememberDevices, withDevice } from './seat-controls.ts';

const fresh = playSettings.parse({});
const guests = (...seats) => seats.map((seat) => ({ seat, playerId: null }));
const seated = (home, away) => [
  { seat: 'home', playerId: home },
  { seat: 'away', playerId: away },
];
const pair = guests('home', 'home-partner');
const [ANNA, BEN] = [7, 8];
const EXPERT = { device: 'gamepad-1', help: 'pro' } as const;
const shownAt = (play, sitters, arrival = 'keys', shown = {}) =>
  sitters.map(({ seat }) => devicesAt(play, sitters, arrival, shown)[seat]);

describe('the device that someone arrives with', () => {
  it.each([
    ['keys', ['keys-left'], ['keys-left', 'keys-right']],
    ['mouse', ['pointer'], ['pointer', 'keys-left']],
    ['touch', ['pointer'], ['pointer', 'pointer']],
  ])('%s gives one person %j, and two people %j', (arrival, alone, both) => {
    expect(shownAt(fresh, guests('away'), arrival)).toEqual(alone);
    expect(shownAt(fresh, seated(ANNA, null), arrival)).toEqual(both);
  });

  it('goes to the one who has not chosen, and a mouse never to two', () => {
    const choosing = (device) => remember(fresh, seated(ANNA, BEN), { home: { device } });
    expect(shownAt(choosing('keys-right'), seated(ANNA, BEN), 'mouse')).toEqual(['keys-right', 'pointer']);
    expect(shownAt(choosing('pointer'), seated(BEN, ANNA), 'mouse')).toEqual(['keys-left', 'pointer']);
  });

  it('is not stored when the other person chooses, and does not pass to them on that screen', () => {
    const sitters = seated(ANNA, BEN);
    const before = devicesAt(fresh, sitters, 'mouse');
    const chosen = withDevice(before, 'home', 'keys-right');
    const after = rememberDevices(fresh, sitters, before, chosen);
    expect(shownAt(after, sitters, 'mouse', chosen)).toEqual(['keys-right', 'keys-left']);
    expect(shownAt(after, [{ seat: 'home', playerId: BEN }], 'mouse')).toEqual(['pointer']);
  });

  it('does not replace what an earlier release has stored, and those people are no newcomers', () => {
    const stored = { device: 'keys-left', help: 'club' };
    const play = playSettings.parse({ seats: { home: stored }, people: { [ANNA]: stored } });
    for (const playerId of [ANNA, null]) {
      const alone = [{ seat: 'home', playerId }];
      expect(shownAt(play, alone, 'mouse')).toEqual(['keys-left']);
      expect(controlsOf(play, alone[0], alone)).toMatchObject({ help: 'club', isNew: false });
    }
  });
});

describe('controls and help', () => {
  it.each([ANNA, null])('stay the same at home and away against a computer, for the player %s', (playerId) => {
    const after = remember(fresh, [{ seat: 'home', playerId }], { home: EXPERT });
    const away = [{ seat: 'away', playerId }];
    expect([shownAt(after, away), helpOf(after, away, 'away')]).toEqual([['gamepad-1'], 'pro']);
  });

  it('change sides with two club players', () => {
    const after = remember(fresh, seated(ANNA, BEN), { home: EXPERT });
    expect(shownAt(after, seated(BEN, ANNA))).toEqual(['keys-left', 'gamepad-1']);
    expect(['home', 'away'].map((side) => helpOf(after, seated(BEN, ANNA), side))).toEqual(['beginner', 'pro']);
  });

  it.each([
    [ANNA, null],
    [ANNA, BEN],
    [null, BEN],
  ])('of the player %s are not left to the newcomer %s, who starts as a beginner', (earlier, newcomer) => {
    const after = remember(fresh, [{ seat: 'home', playerId: earlier }], { home: { ...EXPERT, isNew: false } });
    const alone = [{ seat: 'home', playerId: newcomer }];
    expect(controlsOf(after, alone[0], alone)).toEqual({ help: 'beginner', isNew: true });
  });

  it('never give two people one half of the keyboard, and prefer a club player to a guest', () => {
    const left = { device: 'keys-left', help: 'pro' } as const;
    const play = { seats: { home: left }, people: { [ANNA]: left, [BEN]: left } };
    expect(shownAt(play, seated(ANNA, BEN))).toEqual(['keys-left', 'keys-right']);
    expect(shownAt(play, seated(null, BEN))).toEqual(['keys-right', 'keys-left']);
  });
});

describe('a partner', () => {
  it('gets the half of the keyboard that a computer leaves free', () => {
    expect(shownAt(fresh, pair)).toEqual(['keys-left', 'keys-right']);
  });

  it('gets a phone once the first of each side has a half', () => {
    expect(shownAt(fresh, guests(...SEAT_IDS))).toEqual(['keys-left', 'phone', 'keys-right', 'phone']);
  });

  it.each(['keys-left', 'keys-right', 'gamepad-1'] as const)(
    'who chooses %s leaves both halves to the next two players',
    (device) => {
      const before = devicesAt(fresh, pair, 'keys');
      const after = rememberDevices(fresh, pair, before, withDevice(before, 'home-partner', device));
      expect(shownAt(after, pair)[1]).toBe(device);
      expect(shownAt(after, guests('home', 'away')).sort()).toEqual(['keys-left', 'keys-right']);
    },
  );

  it('who needs more help gets it for the pair, without changing the other’s own', () => {
    const sitters = [
      { seat: 'home', playerId: ANNA },
      { seat: 'home-partner', playerId: BEN },
    ];
    const after = remember(fresh, sitters, { home: EXPERT, 'home-partner': { help: 'club' } });
    expect([helpOf(after, sitters, 'home'), after.people[ANNA].help]).toEqual(['club', 'pro']);
  });
});
