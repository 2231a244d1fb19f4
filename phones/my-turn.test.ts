import { expect, test } from 'vitest';
import { turnsOf } from './my-turn.ts';

const me = { id: 1, name: 'Anna', playerIds: [11] };
const call = (entrantIds, refereeId) => ({
  playerIds: entrantIds.map((id) => id + 10),
  referee: refereeId && { id: refereeId },
});
const match = (home, away, status) => ({ home, away, status });

test.each([
  ['a call to play comes before the queue', { playing: [call([1, 2])], next: [call([1, 3])] }, [{ kind: 'play' }]],
  [
    'a referee also sees their own next match',
    { playing: [call([2, 3], 11)], next: [call([4, 5]), call([1, 2])] },
    [{ kind: 'referee' }, { kind: 'queued', place: 2 }],
  ],
  ['referees are players, whose ids are not the entrants’', { playing: [call([2, 3], 1)] }, []],
  [
    'beyond the queue, the first open match is next',
    { matches: [match(1, 2, 'played'), match(2, 3, 'ready'), match(4, 1, 'ready')] },
    [{ kind: 'later', match: { home: 4 } }],
  ],
  ['at the end, the final place', { places: [{ place: 3, entrantId: 1 }] }, [{ kind: 'placed', place: 3 }]],
])('%s', (_, view, turns) => {
  expect(turnsOf({ playing: [], next: [], matches: [], places: [], ...view }, me)).toMatchObject(turns);
});
