import { describe, expect, it } from 'vitest';
import { SEAT_IDS } from '../../../../core/api/seats.ts';
import { devicesToKeep, withDevice, withPartners } from './seat-devices.ts';

const sides = { home: 'keys-left', away: 'keys-right' } as const;
const pair = ['home', 'home-partner'] as const;

describe('a partner’s device', () => {
  it('is the half of the keyboard that a computer leaves free', () => {
    expect(withPartners(sides, {}, pair)['home-partner']).toBe('keys-right');
  });

  it('is a phone once a person has that half, whatever he chose before', () => {
    expect(withPartners(sides, { 'home-partner': 'keys-right' }, SEAT_IDS)).toEqual({
      ...sides,
      'home-partner': 'phone',
      'away-partner': 'phone',
    });
  });

  it.each(['keys-left', 'keys-right', 'gamepad-1'] as const)(
    'leaves both halves to the next two players when it is %s',
    (device) => {
      const chosen = withDevice(withPartners(sides, {}, pair), 'home-partner', device);
      expect(Object.values(devicesToKeep(sides, chosen, pair)).sort()).toEqual(['keys-left', 'keys-right']);
    },
  );
});
