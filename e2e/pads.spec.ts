import type { Page } from '@playwright/test';
import { inEnglish } from '../core/text/translate.ts';
import { NAMES } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';
import { openPhone, scan } from './support/phones.ts';

test.afterEach(({ browser, context }) => Promise.all(browser.contexts().map((one) => one !== context && one.close())));

async function served(app: App, entrants: string[], preset: 'club-night' | 'cup') {
  const hall = { tables: ['real', 'real'], referees: false };
  const { id } = await app.call('competitions.create', { name: 'Friday night', preset, entrants, hall, seed: 1 });
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  const page = await app.open(`/competitions/${id}`);
  await page.getByRole('button', { name: 'Phones' }).click();
  return { id, page };
}

async function codeOf(page: Page, table: number): Promise<string> {
  await page.getByRole('button', { name: `Show the code: Table ${table}` }).click();
  const dialog = page.getByRole('dialog', { name: `Table ${table}` });
  const url = await scan(dialog);
  await dialog.getByRole('button', { name: 'Close' }).click();
  return url;
}

const goal = (pad: Page, name: string) => pad.getByRole('button', { name: `Goal for ${name}` }).tap();
const press = (pad: Page, name: string) => pad.getByRole('button', { name, exact: true }).tap();

async function finish(pad: Page): Promise<void> {
  await press(pad, 'End of the match');
  await press(pad, 'Send');
}

test('a club night runs on score pads without the organiser typing a score, through a reload and a crash', async ({
  app,
  browser,
}) => {
  const { id, page } = await served(app, NAMES.slice(0, 5), 'club-night');
  await page.getByText('Results count at once').click();
  const pads = [await openPhone(browser, await codeOf(page, 1)), await openPhone(browser, await codeOf(page, 2))];
  await expectAccessible(page);
  const called = async () => (await app.call('competitions.matchDay', { id })).tables.map(({ fixture }) => fixture);
  const stronger = ({ home, away }) => NAMES.find((name) => name === home.name || name === away.name)!;

  const [pad] = pads;
  const [first] = await called();
  await app.call('matchDay.clock', { id, action: 'start' });
  await goal(pad, stronger(first));
  await pad.getByRole('combobox', { name: `Foul by ${first.away.name}` }).selectOption('Push');
  await expect(pad.getByRole('timer')).toContainText('1st half');
  await expectAccessible(pad);
  const bytes = await pad.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  );
  expect(bytes).toBeLessThan(120_000);
  await app.open(`/board/${id}`);
  await expect(page.getByRole('listitem').first()).toContainText(
    stronger(first) === first.home.name
      ? `${first.home.name}1${first.away.name}0`
      : `${first.home.name}0${first.away.name}1`,
  );
  await pad.reload();
  await goal(pad, stronger(first));

  await app.stop({ crash: true });
  await finish(pad);
  await expect(pad.getByRole('status')).toContainText('No connection');
  await app.start();
  await expect(pad.getByRole('status')).toContainText(/Counted: .* (2:0|0:2) /);
  expect((await app.call('fixtures.get', { fixtureId: first.id })).fouls).toEqual([{ side: 'away', kind: 'push' }]);

  const hasSent = new Set([0]);
  for (let tables = await called(); tables.some(Boolean); tables = await called()) {
    const at = tables.findIndex(Boolean);
    const { home, away } = tables[at];
    if (hasSent.has(at)) await press(pads[at], `Next: ${home.name} – ${away.name}`);
    hasSent.add(at);
    await goal(pads[at], stronger(tables[at]));
    await finish(pads[at]);
    await expect(pads[at].getByRole('status')).toContainText('Counted');
  }
  await expect(pad.getByRole('status')).toContainText('Play is over.');
  expect(await app.call('competitions.get', { id })).toMatchObject({ winners: ['Anna'], played: 11 });
  await app.open(`/competitions/${id}/history`);
  await expect(app.page.getByText(/^From the pad at table [12]$/)).toHaveCount(11);
});

test('the organiser ticks a shoot-out, decides on a late result, and admits a desk', async ({ app, browser }) => {
  const { id, page } = await served(app, ['Anna', '<b>Ben</b>', 'Carla', 'Dirk'], 'cup');
  await page.getByText('Results wait for my tick').click();
  const [one, two] = [
    await openPhone(browser, await codeOf(page, 1)),
    await openPhone(browser, await codeOf(page, 2), { colorScheme: 'dark' }),
  ];
  const [first, second] = (await app.call('competitions.matchDay', { id })).tables.map(({ fixture }) => fixture);

  await page.getByRole('button', { name: 'Admit a desk' }).click();
  const desk = await openPhone(browser, await scan(page.getByRole('dialog', { name: 'Admit a desk' })), {
    locale: 'de-DE',
    viewport: { width: 800, height: 600 },
  });
  await desk.getByRole('textbox').fill('Tür');
  await desk.keyboard.press('Enter');
  const code = await desk.getByText(/^\d{4}$/).innerText();
  await expect(page.getByText(`only if its screen shows ${code}`)).toBeVisible();
  await page.getByRole('button', { name: 'Admit', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Who may send' })).toContainText('Desk “Tür”');
  await page.getByRole('button', { name: 'Close' }).click();

  await press(one, 'End of the match');
  await expect(one.getByRole('button', { name: 'Send' })).toBeDisabled();
  await goal(one, first.away.name);
  await press(one, 'Send');
  await expect(one.getByRole('main')).toContainText('With the organiser');

  await goal(two, second.home.name);
  await expect(desk.getByRole('listitem')).toHaveCount(2);
  await expectAccessible(desk);
  await desk.keyboard.type('2\n');
  await expect(desk.getByRole('textbox').first()).toBeFocused();
  await desk.keyboard.type('40\n');
  await expect(desk.getByRole('button', { name: 'Senden' })).toBeFocused();
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('status')).toContainText(`Gezählt: ${second.home.name} 4:0`);
  await expect(two.getByRole('main')).toContainText('This match has a result by now: 4:0');
  await finish(two);

  const waiting = page.getByRole('region', { name: 'Results from phones' });
  await expect(waiting.getByRole('button', { name: 'Replace 4:0' })).toBeVisible();
  await expectAccessible(page);
  await waiting.getByRole('button', { name: 'Dismiss' }).last().click();
  await waiting.getByRole('button', { name: 'Accept' }).click();
  await expect(waiting).toBeHidden();
  const { recent } = await app.call('competitions.matchDay', { id });
  expect(recent.map(({ scoreText }) => inEnglish(scoreText))).toEqual(['0:0 (0:1 pens)', '4:0']);
  await expect(one.getByRole('button', { name: /^Next: / })).toBeVisible();
});

test('a player checks himself in', async ({ app, browser }) => {
  const entryTerms = { places: null, fee: 0 };
  const { id } = await app.call('competitions.create', { name: 'Open', preset: 'cup', entrants: NAMES, entryTerms });
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  const page = await app.open(`/competitions/${id}`);
  await page.getByRole('button', { name: 'Phones' }).click();
  const reader = await openPhone(browser, await scan(page.getByRole('dialog')));
  await expect(reader.getByRole('main')).toContainText('once the draw is made');
  await page.getByText('Players may check themselves in').click();
  await page.getByRole('button', { name: 'Show the code: Check-in' }).click();
  const phone = await openPhone(browser, await scan(page.getByRole('dialog', { name: 'Check-in' })));
  await phone.getByRole('searchbox', { name: 'Your name' }).fill('jor');
  await phone.getByRole('button', { name: /^Jörg/ }).tap();
  await expect(phone.getByRole('button', { name: /^Jörg/ })).toContainText('Present');
  const { rows } = await app.call('competitions.entries', { id });
  expect(rows.filter(({ present }) => present)).toMatchObject([{ name: 'Jörg' }]);
});
