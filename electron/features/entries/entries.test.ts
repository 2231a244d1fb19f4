import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readXlsx, writeXlsx } from 'hucre';
import { describe, expect, test } from 'vitest';
import { awayPlayers } from '../../../core/club/competitions/presence.ts';
import { readEntryForm } from '../../../core/files/entry-form.ts';
import { inEnglish } from '../../../core/text/translate.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { taskContext } from '../../dispatch.ts';
import { organise } from '../../testing/organiser.ts';
import { checkIn } from '../rights/check-in.ts';
import { deskEntries } from '../rights/desk-entries.ts';

const FORM = `Name;E-Mail;Verein;Jahrgang;Pass;Open;Juniors;Bezahlt
Anna;anna@planted.example;Ulm;2014;0077001;x;x;ja
Ben;ben@planted.example;Kiel;1961;0077002;x;;
Cem;;Kiel;2013;;x;x;12
Dora;;Ulm;2015;;;x;`;

/** The open costs 10 and the juniors 5. Neither is drawn. */
async function championship(form = FORM) {
  const open = await organise([], { name: 'Open', entryTerms: { fee: 10 } });
  const { call } = open;
  const side = (name, options) => organise([], { name, partOf: open.id, entryTerms: { fee: 5 }, ...options }, open);
  const juniors = await side('Juniors');
  const list = () => open.ask('entries.list');
  const request = async (text) => {
    const { entries } = readEntryForm(text, { offered: (await list()).competitions, open: open.id });
    return { entries };
  };
  const paste = async (text) => open.ask('entries.enter', await request(text));
  const row = async (name) => (await list()).rows.find((one) => one.name === name);
  const mark = async (name, marks, { id } = open) => {
    const part = (await row(name)).parts.find(({ competitionId }) => competitionId === id);
    return call('entries.mark', { id, entrantIds: [part.id], ...marks });
  };
  const those = async (competition, test) =>
    (await competition.ask('competitions.entries')).rows
      .filter((one) => one[test])
      .map(({ name }) => name)
      .join();
  const draw = async (competition) => {
    const { rows } = await competition.ask('competitions.entries');
    await competition.ask('entries.mark', { entrantIds: rows.map(({ id }) => id), present: true });
    await competition.ask('competitions.draw');
  };
  await paste(form);
  return { open, juniors, call, side, list, request, paste, row, mark, those, draw };
}

describe('one list', () => {
  test('a form fills every competition, and one undo takes it all back', async () => {
    const { open, juniors, list, those } = await championship();
    expect([await those(open, 'name'), await those(juniors, 'name')]).toEqual(['Anna,Ben,Cem', 'Anna,Cem,Dora']);
    const { rows, fees } = await list();
    expect(rows.map(({ name, owed }) => [name, owed])).toEqual([
      ['Anna', 0],
      ['Ben', 10],
      ['Cem', 3],
      ['Dora', 5],
    ]);
    expect(fees).toEqual({ received: 27, owed: 18, spare: 0 });
    await juniors.ask('competitions.undo');
    expect((await list()).rows).toEqual([]);
  });

  test('the same form with more rows adds only those, also after a corrected name and a payment at the desk', async () => {
    const { open, juniors, call, request, paste, row, mark, those } = await championship();
    await call('players.update', { id: (await row('Ben')).playerId, name: 'Benno' });
    await mark('Dora', { paid: true }, juniors);
    const { version } = await open.get();
    await paste(FORM);
    expect((await open.get()).version).toBe(version);
    const longer = `${FORM}\nEmil;;Ulm;1990;;x;;ja`;
    const preview = await open.ask('entries.preview', await request(longer));
    expect(preview.competitions).toMatchObject([
      { added: 1, listed: 3 },
      { added: 0, listed: 3 },
    ]);
    expect(preview.notices.map(inEnglish)).toEqual(['New on the list: Emil.']);
    await paste(longer);
    expect([await those(open, 'name'), await those(juniors, 'paid')]).toEqual(['Anna,Benno,Cem,Emil', 'Anna,Dora']);
  });

  test('after a draw nobody is drawn by a paste, and a competition that is over refuses it whole', async () => {
    const { open, juniors, call, paste, those, draw } = await championship();
    await draw(juniors);
    await paste(`${FORM}\nEmil;;Ulm;2014;;x;x;`);
    expect([await those(juniors, 'name'), await those(juniors, 'drawn')]).toEqual([
      'Anna,Cem,Dora,Emil',
      'Anna,Cem,Dora',
    ]);
    await juniors.playOut();
    await expect(paste(`${FORM}\nFinn;;Ulm;2014;;x;x;`)).rejects.toMatchObject({ code: 'takes-no-entries' });
    expect(await those(open, 'name')).not.toContain('Finn');
    expect(await call('players.list')).toHaveLength(5);
  });

  test('an amount is not counted twice when the form comes again with another competition', async () => {
    const { paste, row } = await championship('Name;Open;Juniors;Paid\nJo;x;;15');
    await paste('Name;Open;Juniors;Paid\nJo;x;x;15');
    expect(await row('Jo')).toMatchObject({ received: 15, owed: 0, paid: true });
  });

  test('a check-in does not go to someone who has since been given that entry’s place', async () => {
    const { open, juniors, call, row, those } = await championship();
    const [{ version: saw }, { playerId, parts }] = [await juniors.get(), await row('Dora')];
    await open.ask('entries.choose', { playerId, join: [], leave: [juniors.id] });
    await juniors.add(['Ben']);
    const command = { kind: 'entries.mark', entrantIds: [parts[0].id], present: true };
    expect(await call('competitions.change', { id: juniors.id, saw, command })).toMatchObject({ applied: false });
    expect(await those(open, 'present')).toBe('');
  });

  test('a restore brings back the list with its details, but not those of someone who was erased since', async () => {
    const { call, row, list } = await championship();
    const [{ bytes }, anna, ben] = [await call('safety.backUp'), await row('Anna'), await row('Ben')];
    await call('players.delete', { id: anna.playerId });
    await call('players.update', { id: ben.playerId, passNumber: '' });
    await call('safety.restore', { bytes });
    const details = await call('players.privateDetails');
    expect([details[anna.playerId], details[ben.playerId]]).toEqual([
      undefined,
      { passNumber: '0077002', birthYear: 1961 },
    ]);
    expect((await list()).rows.map(({ name }) => name)).toEqual(['Ben', 'Cem', 'Dora']);
  });

  test('a new name with a known pass number is refused', async () => {
    const { paste } = await championship();
    await expect(paste('Name;Pass\nAnne;77001')).rejects.toThrow(/Anne has the pass number of Anna/);
  });

  test('whoever changes competitions takes his payment and his check-in along', async () => {
    const { open, juniors, side, row, mark } = await championship();
    const women = await side('Women');
    await mark('Dora', { paid: true, present: true }, juniors);
    await open.ask('entries.choose', { playerId: (await row('Dora')).playerId, join: [women.id], leave: [juniors.id] });
    expect(await row('Dora')).toMatchObject({ parts: [{ competitionId: women.id }], received: 5, present: true });
    await women.ask('competitions.undo');
    expect(await row('Dora')).toMatchObject({ parts: [{ competitionId: juniors.id }], received: 5 });
  });

  test('two spellings that are merged are one row with both competitions', async () => {
    const { call, row } = await championship('Name;Open;Juniors;Paid\nJo;x;;x\nJoe;;x;x');
    await call('players.merge', { keepId: (await row('Jo')).playerId, mergeId: (await row('Joe')).playerId });
    expect(await row('Jo')).toMatchObject({ parts: [{}, {}], received: 15, owed: 0 });
  });

  test('a workbook gives the text that pasting would, with the zeros that it shows', async () => {
    const { call } = await championship();
    const cells = new Map([['1,1', { value: 417, style: { numFmt: '00000' } }]]);
    const rows = [
      ['Name', 'Pass', 'Anschrift', 'Open'],
      ['Ida', 417, 'Weg 1\nUlm', null],
    ];
    const bytes = await writeXlsx({ sheets: [{ name: 'Form', rows, cells }] });
    expect(await call('entries.readFile', { file: { name: 'form.xlsx', bytes } })).toBe(
      'Name\tPass\tAnschrift\tOpen\nIda\t00417\tWeg 1 Ulm\t',
    );
  });
});

describe('one check-in', () => {
  test('a tick and a payment reach every competition of the person, and go with one undo', async () => {
    const { open, juniors, mark, those } = await championship();
    await mark('Cem', { present: true, paid: true });
    expect([await those(juniors, 'present'), await those(juniors, 'paid')]).toEqual(['Cem', 'Anna,Cem']);
    await open.ask('competitions.undo');
    expect([await those(juniors, 'present'), await those(juniors, 'paid')]).toEqual(['', 'Anna']);
    await mark('Cem', { present: true });
    await mark('Cem', { present: false }, juniors);
    expect(await those(open, 'present')).toBe('');
  });

  test('someone who is entered later keeps his tick, and so does a competition that joins later', async () => {
    const { open, juniors, mark, those } = await championship();
    await mark('Ben', { present: true });
    await juniors.add(['Ben']);
    expect(await those(juniors, 'present')).toBe('Ben');
    const veterans = await organise([], { name: 'Veterans', entryTerms: {}, entrants: ['Ben', 'Cem'] }, open);
    await veterans.ask('entries.mark', { entrantIds: [2], present: true });
    await veterans.ask('events.join', { mainId: open.id });
    expect([await those(veterans, 'present'), await those(open, 'present')]).toEqual(['Ben,Cem', 'Ben,Cem']);
    await veterans.ask('competitions.undo');
    expect([await those(veterans, 'present'), await those(open, 'present')]).toEqual(['Cem', 'Ben']);
  });

  test('someone who has withdrawn brings no tick along', async () => {
    const { open, juniors, draw, those } = await championship();
    await draw(open);
    await open.withdraw('Ben');
    await juniors.add(['Ben']);
    expect(await those(juniors, 'present')).toBe('Anna,Cem');
  });

  test('a pair is present once both partners are, and its tick checks both in', async () => {
    const { open, side, mark, those } = await championship();
    const entrants = [{ pair: ['Anna', 'Ben'] }, { pair: ['Cem', 'Zoe'] }];
    const doubles = await side('Doubles', { playedBy: { kind: 'pair' }, entrants });
    await mark('Anna', { present: true });
    expect(await those(doubles, 'present')).toBe('');
    await mark('Ben', { present: true });
    expect(await those(doubles, 'present')).toBe('Anna / Ben');
    await mark('Cem / Zoe', { present: true }, doubles);
    expect(await those(open, 'present')).toBe('Anna,Ben,Cem');
  });

  test('whoever is back is back in every competition', async () => {
    const { open, juniors, call, mark, draw } = await championship();
    await open.ask('matchDay.configure', { hall: { tables: ['real'], autoCall: false } });
    await juniors.ask('matchDay.configure', { hall: { tables: ['real'], autoCall: false } });
    for (const one of [open, juniors]) await draw(one);
    for (const one of [open, juniors]) {
      const { id: fixtureId, home } = await one.between('Anna', 'Cem');
      await call('results.walkover', { fixtureId, absent: home.name === 'Cem' ? 'home' : 'away' });
    }
    const away = () =>
      [open, juniors].map(({ id }) => open.club.read((db) => awayPlayers(loadData(db, id).state).size));
    expect(away()).toEqual([1, 1]);
    await mark('Cem', { present: true });
    expect(away()).toEqual([0, 0]);
  });

  test('a phone checks in for the whole event, and takes back only its own', async () => {
    const { open, juniors, mark, those } = await championship();
    const right = { kind: 'check-in', competitionId: open.id, name: '' };
    const { write, read } = taskContext(open.club, { emit: () => {} }, 'hall.phones', () => open.time.now);
    const say = (name, present, phoneKey) => {
      const [{ id: entryId, competitionId, version: saw }] = read(({ db }) =>
        deskEntries(db, open.id)(right, name),
      ).entries;
      write((context) => checkIn(context, right, { competitionId, entryId, present, saw }, phoneKey));
    };
    for (const name of ['Anna', 'Dora']) say(name, true, 'mine');
    expect([await those(open, 'present'), await those(juniors, 'present')]).toEqual(['Anna', 'Anna,Dora']);
    await mark('Cem', { present: true });
    expect(() => say('Cem', false, 'mine')).toThrow();
    expect(() => say('Dora', false, 'another')).toThrow();
    say('Anna', false, 'mine');
    expect(await those(juniors, 'present')).toBe('Cem,Dora');
  });
});

async function withJuniors() {
  const event = await championship('Name;Born\nAnna;2014\nBen;1961\nCem;2013');
  for (const name of ['U18', 'Veterans']) await event.call('categories.add', { name });
  await event.call('categories.setAges', { name: 'U18', from: null, upTo: 18 });
  await event.call('categories.setAges', { name: 'Veterans', from: 45, upTo: null });
  await event.juniors.ask('competitions.update', { category: 'u18' });
  return event;
}

describe('a competition for a category', () => {
  test('it takes everyone of that category, who then has no prize in the main one', async () => {
    const { open, juniors, those, draw } = await withJuniors();
    const { ofCategory } = await juniors.ask('entries.list');
    await juniors.ask('entries.enter', {
      entries: ofCategory.map((person) => ({ person, competitions: [juniors.id] })),
    });
    expect(await those(juniors, 'name')).toBe('Anna,Cem');
    expect((await juniors.ask('entries.list')).ofCategory).toEqual([]);
    await draw(open);
    await open.playOut();
    const prizes = async () =>
      (await open.ask('competitions.prizes')).flatMap(({ kind, name }) => (kind === 'category' ? name : []));
    expect(await prizes()).toEqual(['Veterans']);
    await open.call('categories.rename', { name: 'U18', newName: 'Youth' });
    await open.call('categories.remove', { name: 'Youth' });
    expect(await prizes()).toEqual(['Veterans']);
  });

  test('it follows a new name, also through an undo', async () => {
    const { call, juniors } = await withJuniors();
    await juniors.ask('competitions.update', { holdDraws: true });
    await call('categories.rename', { name: 'U18', newName: 'Youth' });
    await juniors.ask('competitions.undo');
    expect((await juniors.get()).setup.category).toBe('Youth');
    await expect(juniors.ask('competitions.update', { category: 'U18' })).rejects.toMatchObject({
      code: 'unknown-category',
    });
  });
});

describe('afterwards', () => {
  async function played() {
    const event = await championship();
    const { open, juniors, call, draw } = event;
    await open.ask('events.arrange', { name: 'Nationals', order: [] });
    for (const one of [open, juniors]) {
      await draw(one);
      await one.playOut();
    }
    const file = (sheet, format, { id } = juniors) =>
      call('files.export', { subject: { kind: 'competition', id }, sheet, format, language: 'en' });
    const text = async (...choice) => new TextDecoder().decode((await file(...choice)).bytes);
    return { ...event, file, text };
  }

  test('one file holds the places and results of all competitions', async () => {
    const { file, text, open } = await played();
    const { places, results } = JSON.parse(await text('event', 'json'));
    expect(places[0]).toEqual({ competition: 'Open', place: 1, name: 'Anna', club: 'Ulm', pass_number: '0077001' });
    expect(results.map(({ competition }) => competition)).toEqual(
      ['Open', 'Juniors'].flatMap((name) => Array(6).fill(name)),
    );
    const workbook = await file('event', 'xlsx');
    expect(workbook.name).toBe('Nationals.xlsx');
    expect((await readXlsx(workbook.bytes)).sheets[0].rows.slice(0, 2)).toEqual([
      ['Competition', 'Place', 'Name', 'Club', 'Pass number'],
      ['Open', 1, 'Anna', 'Ulm', '0077001'],
    ]);
    expect(await text('event', 'html')).toMatch(/<h1>Nationals<.*Open · Standings.*Juniors · Standings/s);
    expect(await text('places', 'csv', open)).toContain('Pass number');
  });

  test('no public output has a pass number, a year of birth or a payment, and nothing has an e-mail address', async () => {
    const { open, call, text } = await played();
    const folder = join(open.folder, 'site');
    await call('site.publish', { folder, language: 'en' });
    const pages = readdirSync(folder, { recursive: true }).filter((name) => /\.(html|ics)$/.test(name));
    const site = pages.map((name) => readFileSync(join(folder, name), 'utf8')).join();
    expect(site).toContain('Nationals · ');
    const outputs = [site, JSON.stringify(await open.ask('hall.live'))];
    for (const sheet of ['places', 'entrants', 'everything', 'event']) outputs.push(await text(sheet, 'html', open));
    for (const output of outputs) expect(output).not.toMatch(/7700\d|\b(?:2014|1961)\b|\bpaid\b|received/i);
    const stored = open.club.read((db) => db.serialize());
    expect([stored.includes('0077001'), stored.includes('planted')]).toEqual([true, false]);
  });

  test('a hand-over brings the age categories, and neither pass numbers nor years of birth', async () => {
    const { open, call, draw } = await withJuniors();
    await draw(open);
    const deputy = await organise(['Y', 'Z']);
    await deputy.call('handover.import', { file: await call('handover.export', { id: open.id }) });
    const { id } = (await deputy.call('competitions.list')).find(({ name }) => name === 'Open');
    const { rows } = await deputy.call('entries.list', { id });
    expect(rows.map(({ categories }) => categories.join())).toEqual(['U18', 'Veterans', 'U18']);
    expect(await deputy.call('players.privateDetails')).toEqual({});
  });

  test('an erasure and a wish to be left out reach the event’s name and its announcement', async () => {
    const { open, call, row, text } = await played();
    await call('players.update', { id: (await row('Dora')).playerId, name: 'Dora Quast' });
    const { playerId: id } = await row('Dora Quast');
    await open.ask('events.arrange', { name: 'Quast Masters', order: [] });
    const long = 'and everybody else is asked to come to the desk in the next few minutes, please';
    await open.ask('hall.announce', { text: `Dora ${long}` });
    await call('site.leaveOut', { kind: 'players', id, isLeftOut: true });
    expect(await text('event', 'html')).not.toContain('Quast');
    await call('site.leaveOut', { kind: 'players', id, isLeftOut: false });
    await call('players.delete', { id });
    const { event, announcement } = (await open.get()).setup;
    expect([event.name, announcement.text]).toEqual(['N. N. 1 Masters', `N. N. 1 ${long}`]);
  });
});
