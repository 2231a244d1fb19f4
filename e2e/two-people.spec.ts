import { renameSync, writeFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { linkTo } from '../core/api/phone-link.ts';
import { NAMES, openTab, scoreFields } from './organising.ts';
import { useDevices } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';
import { admitDesk, openPhone, scan } from './support/phones.ts';

test.afterEach(({ browser, context }) => Promise.all(browser.contexts().map((one) => one !== context && one.close())));

async function hall(app: App, browser: Browser, { pads = 'at-once', tables = 2, ...options } = {}) {
  const { id } = await app.call('competitions.create', {
    name: 'Friday night',
    entrants: NAMES.slice(0, 4),
    hall: { tables: Array(tables).fill('real'), referees: false },
    seed: 1,
    ...options,
  });
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  await app.call('rights.setPads', { competitionId: id, pads });
  const { url } = (await app.call('hall.phones')).serving;
  const rightOf = async (name: string) =>
    (await app.call('rights.list', { competitionId: id })).rights.find((right) => right.name === name);
  return {
    id,
    url,
    rightOf,
    phone: async (name: string) => openPhone(browser, linkTo(url, await rightOf(name))),
    atTable: async (table: number) => (await app.call('competitions.matchDay', { id })).tables[table - 1].fixture,
    played: async () => (await app.call('competitions.get', { id })).played,
  };
}

const button = (phone: Page, name: string | RegExp) => phone.getByRole('button', { name });
const goal = (pad: Page, side: 0 | 1) => button(pad, 'Goal for').nth(side).tap();
const counted = (pad: Page) => pad.getByLabel(/^Goals of/);
const news = (phone: Page) => phone.getByRole('status').first();

async function finish(pad: Page): Promise<void> {
  for (const name of ['End of the match', 'Send']) await button(pad, name).tap();
}

test('a score that is typed while someone else settles its match goes to no other match', async ({ app, browser }) => {
  const { id, phone, atTable, played } = await hall(app, browser, { tables: 1 });
  const [pad, page] = [await phone('1'), await app.open(`/competitions/${id}/match-day`)];
  const typeInVain = async (results: number): Promise<void> => {
    await expect(page.getByText(`${results} of 12`)).toBeVisible();
    await expect(page.locator('[data-scores]')).toBeFocused();
    await page.keyboard.type('10\n');
    await expect(page.getByRole('region', { name: 'Messages' })).toContainText('nothing was entered');
    expect(await played()).toBe(results);
  };

  await test.step('a pad, while the cursor is in its table’s field', async () => {
    await expect(scoreFields(page)).toBeFocused();
    await goal(pad, 0);
    await finish(pad);
    await typeInVain(1);
    await page.keyboard.press('ArrowDown');
    await expect(scoreFields(page)).toBeFocused();
  });

  await test.step('a pad, while the result form is open', async () => {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox', { name: /^Goals: / }).first()).toBeFocused();
    await button(pad, /^Next/).tap();
    await finish(pad);
    await expect(news(pad)).toContainText('Counted');
    await page.keyboard.type('2:2\n');
    const question = page.getByRole('dialog', { name: 'This has been changed meanwhile' });
    await expect(question).toContainText(/0:0.*From the pad at table 1/);
    await question.getByRole('button', { name: 'Change anyway' }).click();
    await expect(news(pad)).toContainText(/Corrected since: .*0:0.*on record is 2:2/);
  });

  await test.step('a second window, while the table’s number is being typed', async () => {
    await expect(scoreFields(page)).toBeFocused();
    await page.keyboard.type('/1');
    const before = await scoreFields(page).elementHandle();
    await app.call('results.enter', { fixtureId: (await atTable(1)).id, goals: { home: 1, away: 0 } });
    await before!.waitForElementState('hidden');
    await page.keyboard.press('Enter');
    await typeInVain(3);
  });

  await test.step('a second window, while half a score stands in a fixture’s row', async () => {
    const { id: fixtureId, home, away } = await atTable(1);
    await openTab(page, 'Fixtures');
    await expect(scoreFields(page)).toHaveCount(9);
    await page.getByRole('textbox', { name: `Score: ${home.name} against ${away.name}` }).fill('3');
    await app.call('results.enter', { fixtureId, goals: { home: 3, away: 0 } });
    await typeInVain(4);
  });
});

test('a score is not stored for two others who have taken the place of those under the cursor', async ({
  app,
  browser,
}) => {
  const { id, atTable, played } = await hall(app, browser, { preset: 'cup' });
  const [one, other] = [await atTable(1), await atTable(2)];
  const page = await app.open(`/competitions/${id}/fixtures`);
  await page.getByRole('textbox', { name: `Score: ${one.home.name} against ${one.away.name}` }).fill('32');
  await app.call('draws.swap', { id, stage: 0, entrantIds: [one.away.entrantId, other.away.entrantId], agreed: 'all' });
  await expect(page.getByRole('textbox', { name: `Score: ${one.home.name} against ${other.away.name}` })).toBeEmpty();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Messages' })).toContainText('nothing was entered');
  expect(await played()).toBe(0);
});

test('a check-in is for the one who was meant, and a player can take back his own', async ({ app, browser }) => {
  const entrants = ['Jan Berger', 'Jan Berg', 'Anna', 'Ben'];
  const { id, url, phone } = await hall(app, browser, { pads: 'off', entrants, entryTerms: { places: null, fee: 0 } });
  await app.call('rights.grant', { competitionId: id });
  const present = async () =>
    (await app.call('competitions.entries', { id })).rows.filter((row) => row.present).map(({ name }) => name);
  /** The second tap comes when the first has been answered, and lands on whatever is there by then. */
  const tapTwice = async (device: Page, name: string): Promise<void> => {
    const row = button(device, new RegExp(`^${name} `));
    const { x, y, width, height } = (await row.boundingBox())!;
    const tap = () => device.touchscreen.tap(x + width - 10, y + height / 2);
    await tap();
    await expect(row).toContainText('Present');
    await tap();
  };

  const [own, rival] = [await phone(''), await phone('')];
  for (const device of [own, rival]) await device.getByRole('searchbox').fill('jan');
  await tapTwice(own, 'Jan Berger');
  await expect(button(rival, 'Jan Berger')).toHaveText(['Jan Berger Present']);
  await own.reload();
  await expect(button(own, 'Take back: Jan Berger')).toBeVisible();
  await expectAccessible(own);
  expect(await present()).toEqual(['Jan Berger']);
  await button(own, 'Take back: Jan Berger').tap();
  await expect.poll(present).toEqual([]);

  const desk = await admitDesk(app, browser, url);
  await tapTwice(desk, 'Anna');
  for (const answer of ['Checked in: Jan Berg', 'Here already: Jan Berg']) {
    await desk.getByRole('searchbox').pressSequentially('jan berg\n');
    await expect(desk.getByText(answer)).toBeVisible();
    await expect(button(desk, /^Ben /)).toBeVisible();
  }

  const page = await app.open(`/competitions/${id}`);
  await page.getByRole('searchbox', { name: 'Check in' }).pressSequentially('jan berg\n');
  await expect(page.getByText('Jan Berg was checked in already.')).toBeVisible();
  const box = page.getByRole('checkbox', { name: 'Present: Ben' });
  await page.getByText('Present: Ben').click({ force: true });
  await expect(box).toBeChecked();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('searchbox', { name: 'Check in' }).pressSequentially('anna\n');
  await expect(page.getByText('Anna was checked in already.')).toBeVisible();
  expect(await present()).toEqual(['Jan Berg', 'Anna', 'Ben']);
});

test('a desk reads a typed score as the laptop does, and is told why one is refused', async ({ app, browser }) => {
  const { id, url } = await hall(app, browser, { pads: 'off', preset: 'cup' });
  const desk = await admitDesk(app, browser, url);
  const enter = async (table: number, typed: string): Promise<void> => {
    await desk.getByRole('searchbox').pressSequentially(`${table}\n`);
    await expect(desk.getByRole('textbox', { name: 'Score' })).toBeFocused();
    await desk.keyboard.type(`${typed}\n\n`);
  };
  await enter(1, '3:2');
  await expect(news(desk)).toContainText(/Counted: \S+ 3:2 \S/);
  await enter(2, '41g');
  await expect(news(desk)).toContainText(/Refused: .*4:1.*golden goal/i);
  await enter(2, '112');
  await expect(desk.locator('input:invalid')).toBeFocused();
  await desk.getByRole('textbox').fill('22');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('textbox', { name: 'Shoot-out' })).toBeFocused();
  await desk.keyboard.type('4-3\n');
  await expect(news(desk)).toContainText(/Counted: .*2:2 \(4:3 pens\)/);
  expect((await app.call('competitions.matchDay', { id })).recent).toMatchObject([
    { score: { shootOut: { home: 4, away: 3 } } },
    { scoreText: '3:2' },
  ]);
});

test('a match has one count, on two phones and at its next table', async ({ app, browser }) => {
  const { id, phone, atTable } = await hall(app, browser, { tables: 3, preset: 'cup' });
  const [one, stale, third, match] = [await phone('1'), await phone('1'), await phone('3'), await atTable(1)];
  const board = await app.open(`/board/${id}`);
  await board.keyboard.press('Space');
  await goal(one, 0);
  await expect(counted(stale)).toHaveText(['1', '0']);
  await stale.route('**/link', (route) => route.abort());
  await stale.context().setOffline(true);
  await goal(stale, 1);
  await goal(one, 0);
  await stale.unrouteAll();
  await stale.context().setOffline(false);
  for (const pad of [one, stale]) await expect(counted(pad)).toHaveText(['2', '1']);

  await app.call('matchDay.call', { fixtureId: match.id, table: 3 });
  await expect(one.getByRole('alert')).toContainText('moved to table 3');
  await expect(counted(third)).toHaveText(['2', '1']);
  await expect(board.getByRole('main')).toContainText(`3${match.home.name}2${match.away.name}1`);

  await goal(third, 1);
  await button(third, 'End of the match').tap();
  await goal(third, 0);
  await third.reload();
  await expect(third.getByLabel(/^Shoot-out goals/)).toHaveText(['1', '0']);
  await button(third, 'Send').tap();
  for (const pad of [third, one]) await expect(news(pad)).toContainText(/Counted: .*2:2 \(1:0 pens\)/);
});

test('a pad says what has become of its result, and can discard it', async ({ app, browser }) => {
  const { id, phone, rightOf, played } = await hall(app, browser, { pads: 'tick' });
  const [pad, page] = [await phone('1'), await app.open(`/competitions/${id}`)];
  const sendGoal = async (): Promise<void> => {
    await expect(counted(pad)).toHaveText(['0', '0']);
    await goal(pad, 0);
    await finish(pad);
  };
  const discard = async (said: RegExp): Promise<void> => {
    await expect(news(pad)).toContainText(said);
    await button(pad, 'Discard').tap();
    await expect(pad.getByRole('main')).not.toContainText('1:0');
  };

  await sendGoal();
  await expect(news(pad)).toContainText('With the organiser');
  await button(page, 'Dismiss').click();
  await discard(/did not take .*1:0/);

  await sendGoal();
  await button(page, 'Accept').click();
  await expect(news(pad)).toContainText(/Counted: .*1:0/);
  await expectAccessible(pad);
  await app.call('competitions.undo', { id, agreed: 'all' });
  await discard(/has taken back .*1:0/);

  await goal(pad, 0);
  await app.call('rights.setPads', { competitionId: id, pads: 'off' });
  await expect(news(pad)).toContainText(/turned the score pads off.*Not sent: .*1:0/);
  await app.call('rights.setPads', { competitionId: id, pads: 'tick' });
  await button(pad, 'End of the match').tap();
  await app.call('hall.stopPhones');
  await button(pad, 'Send').tap();
  await expect(news(pad)).toContainText(/Not sent yet: .*1:0/);
  await app.call('rights.revoke', await rightOf('1'));
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  await discard(/not valid here.*Not sent: .*1:0/);
  expect(await played()).toBe(0);
});

test('the codes follow the laptop onto the hall’s network, and to a new address', async ({
  app,
  browser,
  electronBinary,
}, info) => {
  test.skip(Boolean(electronBinary) || process.platform === 'darwin', 'It needs Node and several loopback addresses.');
  const file = info.outputPath('networks.json');
  const join = (address?: string): void => {
    const lo = [{ family: 'IPv4', address: '127.0.0.1', internal: true }];
    writeFileSync(`${file}.new`, JSON.stringify({ lo, 'Wi-Fi': address && [{ family: 'IPv4', address }] }));
    renameSync(`${file}.new`, file);
  };
  join();
  await app.restartWith('fake-networks.ts', { file });

  await useDevices(app, 'phone', 'phone');
  const page = await app.open('/play');
  await expect(page.getByText('This computer is on no network')).toBeVisible();
  join('127.0.0.2');
  await expect(button(page, 'Network')).toContainText('Wi-Fi (127.0.0.2)');
  await button(page, 'Let phones in').click();
  const code = (address: string) => page.getByRole('img', { name: `QR code for http://${address}:` }).first();
  await expect(code('127.0.0.2')).toBeVisible();

  const { id } = await app.call('competitions.create', { name: 'Friday night', entrants: NAMES.slice(0, 3) });
  await app.open(`/competitions/${id}`);
  await button(page, 'Phones').click();
  await page.getByText('Show this competition on phones').click();
  await expect(code('127.0.0.2')).toBeVisible();
  await app.open(`/board/${id}`);
  await expect(page.getByText('Your next match on your phone')).toBeVisible();
  join();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeHidden();
  join('127.0.0.3');
  await expect(code('127.0.0.3')).toBeVisible();
  const live = await (await browser.newContext()).newPage();
  await live.goto(await scan(page));
  await expect(live.getByRole('banner')).toContainText('Friday night');
  await app.open(`/competitions/${id}`);
  await expect(page.getByText('printed codes need printing again')).toBeVisible();
});
