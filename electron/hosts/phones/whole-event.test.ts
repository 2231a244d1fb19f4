import { describe, expect, test } from 'vitest';
import { pagePath } from '../../../core/api/live-page.ts';
import { letters, organise } from '../../testing/organiser.ts';
import { connectPhone, eventually, servedHall } from './testing/served-hall.ts';

const LEAGUE = { stages: [{ kind: 'round-robin' }] };

/** A and B play the main competition on table 1, and the juniors have table 2. Its codes were made before they joined. */
async function servedEvent(options = {}, juniorsOptions = {}) {
  const main = await servedHall({ names: letters(2), ...LEAGUE, ...options });
  const side = { name: 'Juniors', partOf: main.id, hall: { referees: false }, ...LEAGUE, ...juniorsOptions };
  const juniors = await organise(['X', 'Y', 'A'], side, { call: main.call });
  await main.ask('events.arrange', { name: 'Championship', order: [main.id, juniors.id] });
  const page = async (query) => (await fetch(new URL(pagePath(query, 'en'), main.url))).json();
  const hello = async (secret) => (await (await connectPhone(main.url)).ask({ type: 'hello', secret }, 'view')).type;
  return { main, juniors, page, hello };
}

describe('a table’s code in an event', () => {
  test('scores whichever competition’s match is there, until the whole event is over', async () => {
    const { main, juniors } = await servedEvent();
    const [first, second] = [await main.pad(1), await main.pad(2)];
    expect(second.view()).toMatchObject({
      competition: 'Championship',
      match: { title: expect.stringMatching(/^Juniors · /) },
    });
    const match = await main.atTable(2);
    second.count(1, 0);
    await eventually(async () => expect(await main.running()).toEqual({ [match.id]: { home: 1, away: 0 } }));
    expect(await first.result(first.view().match.ticket, 1, 0)).toBe('counted');
    expect((await main.get()).status).toBe('finished');
    expect(await second.result(second.view().match.ticket, 2, 0)).toBe('counted');
    expect(await main.scoreOf(match)).toBe('2:0');
    await juniors.playOut();
    await eventually(() => expect(second.view().kind).toBe('over'));
  });

  test('has its result wait on the page of any competition', async () => {
    const { main, juniors } = await servedEvent({ pads: 'tick' });
    const [pad, match] = [await main.pad(2), await main.atTable(2)];
    expect(await pad.result(pad.view().match.ticket, 4, 3)).toBe('waiting');
    const waiting = await main.waiting();
    expect(waiting).toMatchObject([{ competitionId: juniors.id, reason: 'tick' }]);
    expect(await main.call('sent.waiting', { competitionId: juniors.id })).toEqual(waiting);
    await main.call('sent.accept', { id: waiting[0].id, saw: null });
    expect(await main.scoreOf(match)).toBe('4:3');
  });

  test.each([
    ['left', ({ ask }) => ask('events.join', { mainId: null, agreed: 'all' })],
    ['been deleted', ({ ask }) => ask('competitions.delete')],
  ])('enters nothing in a competition that has %s, and keeps working', async (_, part) => {
    const { main, juniors } = await servedEvent();
    const pad = await main.pad(2);
    const { ticket } = pad.view().match;
    await part(juniors);
    expect(await pad.result(ticket, 4, 3)).toBe('waiting');
    expect(await main.waiting()).toMatchObject([{ reason: 'repaired' }]);
    expect(pad.view()).toMatchObject({ kind: 'pad', competition: 'Cup', match: null });
  });

  test('outlasts a restore while only a side competition is still being played', async () => {
    const { main } = await servedEvent();
    await main.playOut();
    const before = await main.rights();
    await main.call('safety.restore', { bytes: (await main.call('safety.backUp')).bytes });
    expect([before.length, await main.rights()]).toEqual([2, before]);
  });
});

test('a competition’s own codes rest while it is a side competition', async () => {
  const { main, hello } = await servedEvent();
  const hall = { tables: ['real', 'real'] };
  const women = await organise(['V', 'W'], { name: 'Women', hall }, { call: main.call });
  const rights = async () => (await main.call('rights.list', { competitionId: women.id })).rights;
  await main.call('rights.setPads', { competitionId: women.id, pads: 'at-once' });
  const own = await rights();
  await women.ask('events.join', { mainId: main.id, agreed: 'all' });
  expect([await rights(), await hello(own[0].secret)]).toEqual([await main.rights(), 'shut-out']);
  await women.ask('events.join', { mainId: null, agreed: 'all' });
  expect(await rights()).toEqual(own);
});

test('a desk finds a player’s matches in every competition', async () => {
  const { main } = await servedEvent();
  const desk = await main.desk();
  await desk.ask({ type: 'find', text: 'A' }, 'view');
  const { matches } = desk.view();
  expect(matches.map(({ title }) => title.split(' · ')[0])).toEqual(['Cup', 'Juniors', 'Juniors']);
  expect(await desk.result(matches[1].ticket, 1, 1)).toBe('counted');
});

test('a player sees his turn in each competition, whichever page the phones were turned on from', async () => {
  const { main, juniors, page } = await servedEvent();
  await main.call('hall.startPhones', { competitionId: juniors.id, address: '127.0.0.1' });
  expect((await main.call('hall.phones')).serving).toMatchObject({ competitionId: main.id, url: main.url });
  const { name, part } = await page({ tab: 'now', me: 'A' });
  expect([name, ...part.turns.map(({ kind, competition }) => `${kind} ${competition}`)]).toEqual([
    'Championship',
    'play Cup',
    'queued Juniors',
  ]);
  expect((await page({ tab: 'standings', me: 'X' })).part.competition).toBe(juniors.id);
});

test('a player whose next match is on a later day is told that day', async () => {
  const { page } = await servedEvent({}, { date: '2099-05-17' });
  await eventually(async () => {
    const { turns } = (await page({ tab: 'now', me: 'X' })).part;
    expect(turns).toMatchObject([{ kind: 'later', competition: 'Juniors', match: { date: '2099-05-17' } }]);
  });
});

test('the hall sees nothing of a side competition’s held draw', async () => {
  const { main, page } = await servedEvent({}, { holdDraws: true });
  await eventually(async () => expect((await page({ tab: 'now' })).name).toBe('Championship'));
  for (const call of ['hall.live', 'hall.board']) expect(JSON.stringify(await main.ask(call))).not.toContain('"X"');
});

test('an announcement reaches the board, the live page, pads and desks, until it is taken down', async () => {
  const { main, juniors, page } = await servedEvent();
  const [pad, desk] = [await main.pad(1), await main.desk()];
  for (const text of ['<b>Lunch</b> at one', '']) {
    await main.ask('hall.announce', { text });
    await eventually(async () => {
      const outlets = [await juniors.ask('hall.board'), await page({ tab: 'results' }), pad.view(), desk.view()];
      expect(outlets.map(({ announcement }) => announcement)).toEqual(Array(4).fill(text || undefined));
    });
  }
});
