import { describe, expect, test } from 'vitest';
import { inEnglish, inWords } from '../../../core/text/translate.ts';
import { letters } from '../../testing/organiser.ts';
import { connectPhone, eventually, servedHall } from './testing/served-hall.ts';

describe('a pad', () => {
  test('sends its table’s result with the fouls, is named in the history, and is given the next match', async () => {
    const { pad, atTable, call, ask } = await servedHall();
    const [phone, match] = [await pad(2), await atTable(2)];
    const { ticket, names } = phone.view().match;
    expect(inEnglish(names.home)).toBe(match.home.name);
    const fouls = [{ side: 'away', kind: 'push' }];
    expect(await phone.result(ticket, 3, 2, { fouls })).toBe('counted');
    expect(await call('fixtures.get', { fixtureId: match.id })).toMatchObject({
      fixture: { scoreText: '3:2' },
      fouls,
    });
    expect((await ask('competitions.history'))[0]).toMatchObject({ author: 'pad', sender: '2', canUndo: true });
    expect(inEnglish(phone.view().match.names.home)).toBe((await atTable(2)).home.name);
  });

  test('shows its count to the board and to a second phone, until the match is over', async () => {
    const { pad, atTable, running } = await servedHall();
    const [phone, other, { id }] = [await pad(1), await pad(1), await atTable(1)];
    const { ticket } = phone.view().match;
    phone.count(1, 0);
    await eventually(() => expect(other.goals()).toEqual({ home: 1, away: 0 }));
    expect(await running()).toEqual({ [id]: { home: 1, away: 0 } });
    await phone.result(ticket, 1, 0);
    expect([phone.view().match.count, await running()]).toEqual([{}, {}]);
  });

  test('that has missed some goals adds its own to the count, and takes none away', async () => {
    const { pad } = await servedHall();
    const [phone, stale] = [await pad(1), await pad(1)];
    const before = stale.view().match;
    phone.count(3, 0);
    await eventually(() => expect(phone.goals()).toEqual({ home: 3, away: 0 }));
    stale.count(1, 1, before);
    await eventually(() => expect(phone.goals()).toEqual({ home: 3, away: 1 }));
    phone.count(2, 1);
    await eventually(() => expect(stale.goals()).toEqual({ home: 2, away: 1 }));
  });

  test('finds the count of a match that comes from another table, even after a restart and a merge', async () => {
    const { pad, atTable, call, restart, ids, scoreOf } = await servedHall({ names: letters(3) });
    const [first, match] = [await pad(1), await atTable(1)];
    first.count(2, 1);
    await eventually(() => expect(first.goals()).toEqual({ home: 2, away: 1 }));
    await call('matchDay.call', { fixtureId: match.id, table: 2, agreed: 'all' });
    await restart();
    const second = await pad(2);
    const { ticket } = second.view().match;
    const [keepId] = await ids(['Other spelling']);
    await call('players.merge', { keepId, mergeId: match.home.players[0].id });
    expect((await pad(2)).goals()).toEqual({ home: 2, away: 1 });
    expect([await second.result(ticket, 2, 1), await scoreOf(match)]).toEqual(['counted', '2:1']);
  });

  test('counts from 0:0 when its match has other players', async () => {
    const { pad, atTable, ask, running } = await servedHall({ preset: 'cup', names: letters(4) });
    const [phone, one, other] = [await pad(1), await atTable(1), await atTable(2)];
    phone.count(2, 1);
    await eventually(async () => expect(await running()).toHaveProperty(String(one.id)));
    await ask('draws.swap', { stage: 0, entrantIds: [one.away.entrantId, other.away.entrantId], agreed: 'all' });
    expect(await running()).toEqual({});
  });

  test('hears what becomes of its result: accepted, corrected, taken back, and counted when the event is over', async () => {
    const { pad, atTable, call, waiting, playOut } = await servedHall({ pads: 'tick', names: letters(4) });
    const [phone, { id: fixtureId }] = [await pad(1), await atTable(1)];
    const { ticket } = phone.view().match;
    const expectNews = (state, result) =>
      eventually(() => expect(phone.view().followed).toMatchObject([{ sent: { state, score: '3:2' }, result }]));
    phone.say({ type: 'follow', tickets: [ticket] });
    await phone.result(ticket, 3, 2);
    await expectNews('waiting', null);
    await call('sent.accept', { ...(await waiting())[0], saw: null });
    await expectNews('counted', '3:2');
    await call('results.enter', { fixtureId, goals: { home: 2, away: 3 } });
    await expectNews('replaced', '2:3');
    await call('results.clear', { fixtureId });
    await expectNews('undone', null);
    await call('results.enter', { fixtureId, goals: { home: 3, away: 2 } });
    await playOut();
    await eventually(() => expect(phone.view().kind).toBe('over'));
    await expectNews('counted', '3:2');
  });

  test('hears that its match was settled by a withdrawal, and nothing of another pad’s match', async () => {
    const { pad, atTable, ask } = await servedHall();
    const [phone, other, match] = [await pad(1), await pad(2), await atTable(1)];
    other.count(1, 0);
    phone.say({ type: 'follow', tickets: [phone, other].map(({ view }) => view().match.ticket) });
    await ask('entrants.withdraw', { entrantId: match.home.entrantId, agreed: 'all' });
    await eventually(() => expect(phone.view().followed[0]?.change).toBe('settled'));
    expect(phone.view().followed[1]).toMatchObject({ table: null, result: null });
    expect(phone.view().followed[1].count).toEqual({});
  });

  test('finds the app again after a restart, and a result that it sends again counts once, even if undone', async () => {
    const { pad, holder, restart, ask, waiting } = await servedHall();
    const phone = await pad(1);
    const { ticket } = phone.view().match;
    await phone.result(ticket, 3, 2, { id: 'the-same-id' });
    await ask('competitions.undo', { agreed: 'all' });
    await restart();
    const again = await holder(phone.secret);
    expect(await again.result(ticket, 3, 2, { id: 'the-same-id' })).toBe('counted');
    expect([(await ask('competitions.get')).played, await waiting()]).toEqual([0, []]);
    expect(await again.result(ticket, 4, 2)).toBe('counted');
  });

  test.each([
    ['the page was turned off', ({ call }) => call('hall.stopPhones')],
    [
      'only the read-only page was on',
      ({ call, competitionId }) => call('rights.setPads', { competitionId, pads: 'off' }),
    ],
    ['the event is over', ({ playOut }) => playOut()],
  ])('nothing listens after a restart if %s', async (_, change) => {
    const hall = await servedHall({ names: letters(3) });
    await change(hall);
    await hall.restart();
    expect((await hall.call('hall.phones')).serving).toBeNull();
  });

  test('waits for the organiser’s tick if he wants that, and hears when he dismisses a result', async () => {
    const { pad, atTable, call, scoreOf, waiting, ask } = await servedHall({ pads: 'tick' });
    const [phone, match] = [await pad(1), await atTable(1)];
    const { ticket } = phone.view().match;
    expect(await phone.result(ticket, 9, 2)).toBe('waiting');
    expect(await waiting()).toMatchObject([{ reason: 'tick', score: '9:2', names: { home: match.home.name } }]);
    await call('sent.dismiss', (await waiting())[0]);
    await eventually(() => expect(phone.view().match.sent.state).toBe('dismissed'));
    await phone.result(ticket, 3, 2);
    expect(await scoreOf(match)).toBeNull();
    await call('sent.accept', { ...(await waiting())[0], saw: null });
    expect([await scoreOf(match), await waiting()]).toEqual(['3:2', []]);
    expect((await ask('competitions.history'))[0]).toMatchObject({ author: 'pad', sender: '1' });
  });

  test.each([
    ['settled', '0:1', ({ call }, { id }) => call('results.enter', { fixtureId: id, goals: { home: 0, away: 1 } })],
    ['settled', 'walkover', ({ call }, { id }) => call('results.walkover', { fixtureId: id, absent: 'home' })],
    ['moved', null, ({ call }, { id }) => call('matchDay.postpone', { fixtureId: id })],
  ])('overwrites nothing when its match was %s (%s): the organiser decides', async (reason, stored, change) => {
    const hall = await servedHall({ names: letters(8) });
    const [phone, match] = [await hall.pad(1), await hall.atTable(1)];
    const { ticket } = phone.view().match;
    await change(hall, match);
    expect(await phone.result(ticket, 3, 2)).toBe('waiting');
    expect(await hall.scoreOf(match)).toBe(stored);
    const [sent] = await hall.waiting();
    expect([sent.reason, inWords(sent.stored, 'en') ?? null]).toEqual([reason, stored]);
    await hall.call('sent.accept', { ...sent, saw: null });
    expect(await hall.scoreOf(match)).toBe('3:2');
  });

  test('cannot give a result to two others who have taken the place of its players', async () => {
    const { pad, atTable, ask, call, waiting } = await servedHall({ preset: 'cup', names: letters(4) });
    const [phone, one, other] = [await pad(1), await atTable(1), await atTable(2)];
    const { ticket } = phone.view().match;
    await ask('draws.swap', { stage: 0, entrantIds: [one.away.entrantId, other.away.entrantId], agreed: 'all' });
    expect(await phone.result(ticket, 3, 2)).toBe('waiting');
    const [sent] = await waiting();
    expect(sent).toMatchObject({ reason: 'repaired', names: { away: one.away.name } });
    await expect(call('sent.accept', { ...sent, saw: null })).rejects.toMatchObject({ code: 'match-gone' });
    expect((await ask('competitions.get')).played).toBe(0);
  });

  test('troubles nobody with a result that is on record already, and can leave only ten others waiting', async () => {
    const { pad, waiting } = await servedHall();
    const phone = await pad(1);
    const { ticket } = phone.view().match;
    expect([await phone.result(ticket, 3, 2), await phone.result(ticket, 3, 2)]).toEqual(['counted', 'counted']);
    for (let goals = 10; goals < 20; goals++) await phone.result(ticket, goals, 0);
    expect(await phone.result(ticket, 20, 0)).toContain('has yet to look');
    expect(await waiting()).toHaveLength(10);
  });

  test('must name the decider of a knockout match, and gets the final’s receipt though the event is over', async () => {
    const { pad } = await servedHall({ preset: 'cup', names: letters(2) });
    const phone = await pad(1);
    const { ticket, needsWinner } = phone.view().match;
    expect([needsWinner, await phone.result(ticket, 2, 2)]).toEqual([true, expect.stringContaining('winner')]);
    const final = { id: 'the-final', decider: 'shoot-out', shootOut: { home: 4, away: 3 } };
    expect([await phone.result(ticket, 2, 2, final), await phone.result(ticket, 2, 2, final)]).toEqual([
      'counted',
      'counted',
    ]);
    expect(phone.view().kind).toBe('over');
    expect(await phone.result(ticket, 0, 5)).toContain('Play is over');
  });
});

describe('a right is refused to whoever lacks it', () => {
  test('each secret has 128 bits and is its own, and a wrong one or another competition’s opens nothing', async () => {
    const { rights, url, call, ids } = await servedHall();
    const secrets = (await rights()).map(({ secret }) => secret);
    expect(secrets.map((secret) => Buffer.from(secret, 'base64url').length)).toEqual([16, 16]);
    expect(secrets[0]).not.toBe(secrets[1]);
    const other = await call('competitions.create', {
      name: 'Other',
      entrants: await ids(['X', 'Y']),
      hall: { tables: ['real'] },
    });
    await call('rights.setPads', { competitionId: other.id, pads: 'at-once' });
    const [foreign] = (await call('rights.list', { competitionId: other.id })).rights;
    const strangers = [
      ...['', secrets[0].slice(1), foreign.secret].map((secret) => ({ type: 'hello', secret })),
      { type: 'find', text: '' },
    ];
    for (const first of strangers) {
      const phone = await connectPhone(url);
      await phone.ask(first);
      await phone.closed;
      expect(phone.heard.map(({ type }) => type)).toEqual(['shut-out']);
    }
  });

  test('a pad can send no other table’s match and none that it makes up, and can neither search nor check in', async () => {
    const { pad, atTable, ask, waiting } = await servedHall();
    const [one, two] = [await pad(1), await pad(2)];
    const [own, other] = [one, two].map((phone) => phone.view().match.ticket);
    const forged = own.replace(`:${(await atTable(1)).id},`, `:${(await atTable(2)).id},`);
    for (const ticket of [other, forged, `${other.split('#')[0]}#${own.split('#')[1]}`, ''])
      expect(await one.result(ticket, 9, 0)).toContain('was not given to this code');
    for (const message of [
      { type: 'find', text: '' },
      { type: 'check-in', entryId: 1, present: true },
      { type: 'count', ticket: other, count: { 'goal home': [1, 0] } },
    ])
      expect((await one.ask(message)).refusal.code).toBe('no-right');
    expect([(await ask('competitions.get')).played, await waiting()]).toEqual([0, []]);
  });

  test('turning the pads off rests their codes, and revoking one ends it at once', async () => {
    const { pad, call, competitionId, rights, holder } = await servedHall();
    const phone = await pad(1);
    const { ticket } = phone.view().match;
    await call('rights.setPads', { competitionId, pads: 'off' });
    expect(await phone.result(ticket, 1, 0)).toContain('turned the score pads off');
    await call('rights.setPads', { competitionId, pads: 'at-once' });
    const [right] = await rights();
    expect(right.secret).toBe(phone.secret);
    await call('rights.revoke', right);
    await phone.closed;
    expect(phone.heard.at(-1).type).toBe('shut-out');
    expect((await holder(phone.secret)).heard.map(({ type }) => type)).toEqual(['shut-out']);
    expect((await call('rights.list', { competitionId })).tablesWithout).toEqual([1]);
    await call('rights.grant', { competitionId, table: 1 });
    expect(await (await pad(1)).result(ticket, 1, 0)).toContain('was not given to this code');
  });

  test('a desk gets in only while one is expected, and only the one whose number is admitted', async () => {
    const { url, call, rights } = await servedHall({ pads: 'off' });
    const knock = async (name) => {
      const phone = await connectPhone(url);
      return { ...phone, ...(await phone.ask({ type: 'knock', name }, 'knocked')) };
    };
    expect((await knock('Early')).type).toBe('shut-out');
    await call('desks.expect', { isExpected: true });
    const [impostor, desk] = [await knock('Door'), await knock('Door')];
    await call('desks.admit', { code: desk.code });
    await Promise.all([impostor.closed, desk.closed]);
    expect([impostor, desk].map(({ heard }) => heard.some(({ type }) => type === 'admitted'))).toEqual([false, true]);
    await expect(call('desks.admit', { code: impostor.code })).rejects.toMatchObject({ code: 'desk-gone' });
    expect(await rights()).toMatchObject([{ kind: 'desk', name: 'Door', mayCorrect: false }]);
  });

  test('a player’s phone can check someone in, and only that phone or a desk can take that back', async () => {
    const hall = await servedHall({
      pads: 'off',
      names: ['Jörg', 'Anna', 'Ben'],
      entryTerms: { places: null, fee: 0 },
    });
    const { call, competitionId, rights, holder, ask } = hall;
    await call('rights.grant', { competitionId });
    const [{ secret }] = await rights();
    const [phone, desk] = [await holder(secret, 'own-key'), await hall.desk()];
    expect([phone.view().entries.length, desk.view().entries.length]).toEqual([0, 3]);
    const [{ id: entryId }, ...others] = (await phone.ask({ type: 'find', text: 'jor' }, 'view')).view.entries;
    expect(others).toEqual([]);
    await phone.ask({ type: 'check-in', entryId, present: true }, 'view');
    expect((await ask('competitions.history'))[0].author).toBe('check-in');
    const takeBack = { type: 'check-in', entryId, present: false };
    for (const key of ['a-rival’s-key', undefined])
      expect((await (await holder(secret, key)).ask(takeBack)).refusal.code).toBe('no-right');
    expect((await holder(secret, 'own-key')).view().entries).toMatchObject([{ name: 'Jörg', mayTakeBack: true }]);
    expect(await phone.result('', 1, 0)).toBe('This code does not allow that.');
    const present = async () =>
      (await ask('competitions.entries')).rows.filter((row) => row.present).map(({ name }) => name);
    expect(await present()).toEqual(['Jörg']);
    phone.say(takeBack);
    await eventually(async () => expect(await present()).toEqual([]));
    await ask('entries.mark', { entrantIds: [entryId], present: true });
    expect((await phone.ask(takeBack)).refusal.code).toBe('no-right');
    desk.say(takeBack);
    await eventually(async () => expect(await present()).toEqual([]));
  });

  test('a check-in does not go to someone who has since been given that entry’s place', async () => {
    const { desk, ask } = await servedHall({ pads: 'off', names: letters(3), entryTerms: { places: null, fee: 0 } });
    const phone = await desk();
    const { id: entryId, version: saw } = phone.view().entries.at(-1);
    await ask('entrants.remove', { entrantId: entryId });
    await ask('entrants.add', { entrants: ['Newcomer'] });
    expect((await phone.ask({ type: 'check-in', entryId, present: true, saw })).type).toBe('refused');
    expect((await ask('competitions.entries')).rows.filter(({ present }) => present)).toEqual([]);
  });

  test('a desk enters any open result, and corrects one only while it may', async () => {
    const { desk, call, rights, ask, between, scoreOf } = await servedHall({ pads: 'off' });
    const phone = await desk();
    const { ticket, names, table } = phone.view().matches.at(-1);
    const match = await between(inEnglish(names.home), inEnglish(names.away), { only: 'open', round: 10 });
    expect([table, await phone.result(ticket, 3, 2), await scoreOf(match)]).toEqual([null, 'counted', '3:2']);
    expect((await ask('competitions.history'))[0]).toMatchObject({ author: 'desk', sender: 'Door' });
    expect(await phone.result(ticket, 0, 2)).toBe('waiting');
    const settled = () => phone.view().matches.filter(({ result }) => result);
    expect(settled()).toEqual([]);

    const [{ id }] = await rights();
    await call('rights.allowCorrections', { id, mayCorrect: true });
    await eventually(() => expect(settled()).toHaveLength(1));
    expect([await phone.result(settled()[0].ticket, 4, 2), await scoreOf(match)]).toEqual(['counted', '4:2']);
    const [kept] = settled();
    await call('rights.allowCorrections', { id, mayCorrect: false });
    expect([await phone.result(kept.ticket, 5, 2), await scoreOf(match)]).toEqual([
      'This desk may not correct results.',
      '4:2',
    ]);
  });

  test('a desk’s correction that would take a match off its table waits for the organiser', async () => {
    const { desk, call, rights, playOpen, waiting } = await servedHall({
      pads: 'off',
      preset: 'cup',
      names: letters(4),
    });
    await playOpen();
    const phone = await desk();
    await call('rights.allowCorrections', { id: (await rights())[0].id, mayCorrect: true });
    await eventually(() => expect(phone.view().matches).toHaveLength(4));
    expect(await phone.result(phone.view().matches.at(-1).ticket, 0, 9)).toBe('waiting');
    expect(await call('sent.accept', { saw: null, id: (await waiting())[0].id })).toMatchObject({
      applied: false,
    });
    expect(await waiting()).toHaveLength(1);
  });
});
