import { simulateMatch } from '../core/game/opponent/simulate.ts';
import { loadPhysics } from '../core/game/table/world.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';

const NAMES = ['Anna', '<b>Ben</b>', 'Carla', 'Дмитрий'];

async function league(app: App, names = NAMES, tables = ['real']) {
  const entrants = (await app.call('players.ensure', { people: names })).map(({ id }) => id);
  const { id } = await app.call('competitions.create', { name: 'Friday league', entrants, hall: { tables }, seed: 1 });
  const called = async () => (await app.call('competitions.matchDay', { id })).tables[0].fixture;
  const enter = async (home: number, away: number) =>
    app.call('results.enter', { fixtureId: (await called()).id, goals: { home, away } });
  return { id, called, enter };
}

test('the board follows the evening in its own window, up to the winner', async ({ app }) => {
  const { id, called, enter } = await league(app);
  const page = await app.open(`/competitions/${id}`);
  const board = await app.secondWindow(() => page.getByRole('button', { name: 'Open board' }).click());
  await board.getByRole('button', { name: 'Stay on this page' }).press('Enter');
  const title = board.getByRole('heading', { level: 2 });
  await expect(title).toHaveText('At the tables');
  const first = await called();
  await expect(board.getByRole('main')).toContainText(first.home.name);

  await enter(9, 0);
  await expect(board.getByRole('contentinfo')).toContainText(`${first.home.name} 9:0 ${first.away.name}`);
  await expect(board.getByRole('main')).toContainText((await called()).home.name);
  await app.call('matchDay.clock', { id, action: 'start' });
  await expect(board.getByRole('timer')).toContainText('1st half');
  await expectAccessible(board);

  await board.keyboard.press('ArrowRight');
  await expect(title).toHaveText('Up next');
  await board.keyboard.press('ArrowRight');
  await expect(board.getByRole('row').nth(1)).toContainText(first.home.name);

  await board.keyboard.press('ArrowLeft');
  for (let goals = 1; await called(); goals++) await enter(goals, 0);
  await expect(title).toHaveText('Winner');
  await expect(board.getByRole('main')).toContainText((await app.call('competitions.get', { id })).winners[0]);
});

test('the board turns its pages by itself', async ({ app, page }) => {
  const { id } = await league(app);
  await page.clock.install();
  await app.open(`/board/${id}`);
  await expect(page.getByRole('heading', { level: 2 })).toBeVisible();
  const titles = new Set<string | null>();
  await expect(async () => {
    await page.clock.fastForward(5_000);
    titles.add(await page.getByRole('heading', { level: 2 }).textContent());
    expect(titles.size).toBe(3);
  }).toPass({ intervals: [50] });
});

test('the board plays the best goals once no match is under way, and can leave them out', async ({ app, page }) => {
  const { id, called, enter } = await league(app, NAMES.slice(0, 2), ['screen']);
  const { id: fixtureId, home, away } = await called();
  await loadPhysics();
  await app.call('matches.report', {
    key: 'with-goals',
    fixtureId,
    players: { home: home.players.map((one) => one.id), away: away.players.map((one) => one.id) },
    kits: { home: 'red', away: 'yellow' },
    report: simulateMatch({ levels: { home: 'club', away: 'windup' }, seed: 1 }),
  });
  await app.open(`/board/${id}`);
  const leaveOut = page.getByRole('button', { name: 'Leave out the best goals' });
  await page.getByRole('button', { name: 'Stay on this page' }).press('Enter');
  await enter(0, 50);
  await expect(leaveOut).toBeAttached();
  await page.keyboard.press('ArrowLeft');
  const reel = page.getByRole('region', { name: 'Best goals of the day' });
  await expect(reel.locator('canvas')).toBeVisible();
  await expect(reel).toContainText(`${home.name} v ${away.name}`);
  await expect(reel).toContainText('km/h');

  await leaveOut.press('Enter');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Winner');
  await expect(page.getByRole('button', { name: 'Show the best goals' })).toBeAttached();
});

test('a match sent to the board opens there, and the board returns after it', async ({ app }) => {
  const { id, called } = await league(app, NAMES, ['screen']);
  const page = await app.open(`/competitions/${id}`);
  const send = page.getByRole('button', { name: 'Play on the board’s display' }).first();
  const board = await app.secondWindow(() => send.click());
  await expect(board).toHaveURL(new RegExp(`#/play/fixture/${(await called()).id}$`));
  await expect(board.getByText((await called()).home.name).first()).toBeVisible();
  await board.evaluate((id) => location.assign(`#/competitions/${id}`), id);
  await expect(board.getByRole('heading', { level: 1 })).toHaveText('Friday league');
  await expect(board).toHaveURL(new RegExp(`#/board/${id}$`));
  await expect(page).toHaveURL(new RegExp(`#/competitions/${id}`));
});

test('a phone sees its next match and each result, and finds its way back', async ({ app, browser }) => {
  const { id, called, enter } = await league(app);
  const page = await app.open(`/competitions/${id}`);
  await page.getByRole('button', { name: 'Phones' }).click();
  await page.getByRole('button', { name: 'Network' }).click();
  await page.getByRole('option', { name: 'This computer only (127.0.0.1)' }).click();
  await expect(page.getByRole('button', { name: 'Network' })).toContainText('127.0.0.1');
  const toggle = page.getByText('Show this competition on phones');
  await toggle.click();
  const url = await page.getByText(/^http:\/\/127\.0\.0\.1/).innerText();
  await app.open(`/board/${id}`);
  await expect(page.getByRole('img', { name: `QR code for ${url}` })).toBeVisible();

  await using phone = await browser.newContext({ viewport: { width: 360, height: 740 }, locale: 'de-DE' });
  const live = await phone.newPage();
  await live.goto(url);
  const { home, away } = await called();
  await live.getByLabel('Wer bist du?').selectOption(home.name);
  await expect(live.locator('section', { hasText: 'Du spielst jetzt' })).toContainText('Platte 1');
  await expectAccessible(live);
  const scripts = await live.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map((entry) => entry.encodedBodySize),
  );
  expect(scripts.reduce((sum, size) => sum + size)).toBeLessThan(100_000);

  await enter(4, 1);
  await live.getByRole('button', { name: 'Ergebnisse' }).click();
  await expect(live.getByRole('listitem')).toHaveText([`${home.name} 4:1 ${away.name}`]);

  await app.call('hall.stopPhones');
  await expect(live.getByRole('status')).toContainText('Keine Verbindung');
  await enter(2, 2);
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  await expect(live.getByRole('listitem')).toHaveCount(2);
  await live.getByRole('button', { name: 'Tabellen' }).click();
  await expect(live.getByRole('row').nth(1)).toContainText(home.name);
  await expect(live.getByRole('cell', { name: '<b>Ben</b>' })).toBeVisible();
});

const LONG_NAMES = Array.from(
  { length: 18 },
  (_, at) => `Anna-Katharina Müller-Lüdenscheidt von und zu Hohenlohe-Schillingsfürst ${at + 1}`,
);

test('the board cuts no card and no name beside the QR code', async ({ app, page }) => {
  const entrants = (await app.call('players.ensure', { people: LONG_NAMES })).map(({ id }) => id);
  const isCut = (parts) =>
    parts.filter((part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2).length;
  const cutNames = () =>
    page.getByText(/^Anna-K/).evaluateAll((names) => {
      const isWithin = (name, room) =>
        name.scrollWidth <= name.clientWidth + 2 && name.offsetHeight <= room.offsetHeight + 2;
      return names.filter((name) => !isWithin(name, name.parentElement)).length;
    });
  for (const count of [1, 2, 4, 6]) {
    const hall = { tables: Array(count).fill('real') };
    const { id } = await app.call('competitions.create', {
      name: `Cup ${count}`,
      preset: 'cup',
      entrants: entrants.slice(2),
      hall,
    });
    await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
    await app.open(`/board/${id}`);
    await expect(page.getByRole('img', { name: /^QR code/ })).toBeVisible();
    const cards = page.getByRole('region', { name: 'At the tables' }).getByRole('listitem');
    await expect(cards).toHaveCount(count);
    await expect.poll(() => cards.evaluateAll(isCut), `${count} tables`).toBe(0);
    await expect.poll(cutNames, `${count} tables`).toBe(0);
    if (count < 6) await app.call('competitions.delete', { id });
  }
  const expectWholeNamesOn = async (name: string): Promise<void> => {
    await expect(async () => {
      await page.keyboard.press('ArrowRight');
      await expect(page.getByRole('region', { name })).toBeVisible({ timeout: 300 });
    }).toPass();
    await expect.poll(cutNames, name).toBe(0);
  };
  await expectWholeNamesOn('Knockout');
  const { id } = await app.call('competitions.create', { name: 'League', entrants: entrants.slice(8) });
  await app.open(`/board/${id}`);
  await expectWholeNamesOn('Standings');
});

test('on a phone, a team’s member chooses himself and sees the games of a meeting that is under way', async ({
  app,
  browser,
}) => {
  const ids = (await app.call('players.ensure', { people: [...'ABCDEF'] })).map(({ id }) => id);
  const entrants = [
    { name: 'East', players: ids.slice(0, 3) },
    { name: 'West', players: ids.slice(3) },
  ];
  const { id } = await app.call('competitions.create', {
    name: 'Teams',
    preset: 'teams',
    playedBy: { kind: 'team', size: 3 },
    entrants,
    hall: { tables: ['real'] },
  });
  const called = async () => (await app.call('competitions.matchDay', { id })).tables[0].fixture;
  const first = await called();
  await app.call('results.enter', { fixtureId: first.id, goals: { home: 4, away: 1 } });
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  await using phone = await browser.newContext({ viewport: { width: 360, height: 740 } });
  const live = await phone.newPage();
  await live.goto((await app.call('hall.phones')).serving.url);
  const choose = ({ players: [player] }) => live.getByLabel('Who are you?').selectOption(player.name);
  await choose((await called()).home);
  await expect(live.getByText('You play now')).toBeVisible();
  await choose(first.home);
  await expect(live.getByText('You play now')).toBeHidden();
  await live.getByRole('button', { name: 'Results' }).click();
  await live.getByText('1 game played').click();
  await expect(live.getByRole('listitem').last()).toHaveText(
    `${first.home.players[0].name} 4:1 ${first.away.players[0].name}`,
  );
  await expectAccessible(live);
});
