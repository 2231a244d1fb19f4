import { expect, test } from 'vitest';
import { entrantSchema } from './entrant.ts';

test.each([
  [null, [1], { kind: 'person', players: [1] }],
  ['Anna', [null], { kind: 'person', players: [null], formerName: 'Anna' }],
  [null, [1, 2], { kind: 'pair', players: [1, 2] }],
  ['Anna / Ben', [null, 2], { kind: 'pair', players: [null, 2], formerName: 'Anna / Ben' }],
  ['Anna / Ben', [1], { kind: 'pair', players: [1, null], formerName: 'Anna / Ben' }],
  ['Kickers', [1, null, 3], { kind: 'team', players: [1, null, 3], teamName: 'Kickers' }],
])(
  'an entrant that was stored with the team name %j and the players %j is read as it is loaded today',
  (teamName, players, read) => {
    const rest = { id: 1, seed: 1, rating: null, late: false, withdrawn: false };
    expect(entrantSchema.parse({ ...rest, teamName, players })).toEqual({ ...rest, ...read });
  },
);
