import { expect, test } from 'vitest';
import { matchFixtures } from './match-fixtures.ts';

/** "1 AB 3:2" is round 1, A against B, 3:2; the round and the score can be left out. */
const pairings = (notation) =>
  notation.split(', ').map((text) => {
    const [, round, home, away, scored, conceded] = /^(?:(\d) )?(\w)(\w)(?: (\d):(\d))?$/.exec(text);
    return {
      home,
      away,
      round: round && Number(round),
      goals: scored ? { home: Number(scored), away: Number(conceded) } : null,
    };
  });

test.each([
  ['the same again', '1 AB 1:0, 2 BA', '1 AB 1:0, 2 BA', 'unchanged unchanged'],
  ['a new result', '1 AB 1:0, 2 BA', '1 AB 1:0, 2 BA 2:2', 'unchanged filled'],
  ['a corrected result', '1 AB 1:0, 2 BA', '1 AB 0:1, 2 BA', 'differs unchanged'],
  ['an older file', '1 AB 1:0, 2 BA 2:2', '1 AB 1:0, 2 BA', 'unchanged unchanged'],
  [
    'only the next matchday, with the same pairing and score',
    '1 AB 1:0, 1 CD 0:0',
    '2 AB 1:0, 2 DC 0:0',
    'added added',
  ],
  ['a postponed fixture', '1 AB, 1 CD 0:0, 2 AC 1:1', '5 AB 2:0', 'filled'],
  ['a result moved to another round', '1 AB 1:0, 1 CD 0:0', '3 AB 1:0, 1 CD 0:0', 'moved unchanged'],
  ['home and away exchanged', '1 AB 1:0, 1 CD 0:0', '1 BA 0:1, 1 CD 0:0', 'unchanged unchanged'],
  [
    'repeated meetings without rounds, reordered',
    '1 AB 1:0, 2 AB 2:0',
    'AB 2:0, AB 3:0, AB 1:0',
    'unchanged added unchanged',
  ],
  ['an open fixture moved', '1 AB 1:0, 2 CD', '1 AB 1:0, 3 CD', 'unchanged moved'],
  ['a name corrected', '1 AB 1:0, 1 CD 0:0', '1 AB 1:0, 1 CE 0:0', 'unchanged resembles'],
  [
    'an opponent corrected, without rounds',
    'AB 1:0, CD 2:0, AD 1:1',
    'AB 1:0, CB 2:0, AD 1:1',
    'unchanged resembles unchanged',
  ],
  ['another opponent on the next matchday', '1 AB 1:0, 1 CD 0:0', '2 AC 1:0, 2 BD 0:0', 'added added'],
  ['a second leg after the first', '1 AB 1:0', '1 AB 1:0, 2 BA 0:1', 'unchanged added'],
])('%s', (_, league, file, effects) => {
  expect(matchFixtures(pairings(file), pairings(league)).map(({ effect }) => effect)).toEqual(effects.split(' '));
});
