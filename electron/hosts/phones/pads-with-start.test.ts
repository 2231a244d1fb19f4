import { expect, test } from 'vitest';
import { RULE, ratedClub } from '../../testing/rated-club.ts';
import { eventually, servedHall } from './testing/served-hall.ts';

async function padWithStart() {
  const hall = await servedHall({ names: ['S', 'W'] });
  await ratedClub({ call: hall.call });
  await hall.ask('competitions.update', { rules: { goalsOfStart: RULE } });
  const pad = await hall.pad(1);
  const { ticket, start } = pad.view().match;
  const send = (home, away) => {
    const score = { goals: { home, away } };
    return pad.ask({ type: 'result', id: crypto.randomUUID(), ticket, start, fouls: [], score }, 'receipt');
  };
  return { hall, pad, start, send, fixture: await hall.atTable(1) };
}

test('a pad counts on from the goals of start, and cannot send less', async () => {
  const { hall, pad, start, send, fixture } = await padWithStart();
  expect(start).toEqual({ home: 0, away: 2 });
  pad.count(1, 1);
  await eventually(async () => expect(await hall.running()).toEqual({ [fixture.id]: { home: 1, away: 3 } }));
  expect(await send(1, 1)).toMatchObject({ refusal: { code: 'impossible-score' } });
  expect(await send(1, 3)).toMatchObject({ state: 'counted' });
  expect([await hall.scoreOf(fixture), await hall.waiting()]).toEqual(['1:3', []]);
});

test('a result that was counted from another start waits for the organiser', async () => {
  const { hall, send, fixture } = await padWithStart();
  await hall.ask('competitions.update', { rules: { goalsOfStart: null } });
  expect(await send(1, 3)).toMatchObject({ state: 'waiting' });
  expect(await hall.scoreOf(fixture)).toBeNull();
});
