import type { Page } from '@playwright/test';
import { LINK_PATHS, linkTo } from '../core/api/phone-link.ts';
import { type App, expect, test } from './support/app.ts';
import { admitDesk, openPhone } from './support/phones.ts';

test.afterEach(({ browser, context }) => Promise.all(browser.contexts().map((one) => one !== context && one.close())));

async function hall(app: App) {
  const { id } = await app.call('competitions.create', {
    name: 'Friday night',
    entrants: ['Anna', 'Ben', 'Carla', 'Dirk'],
    hall: { tables: ['real', 'real'], referees: false },
  });
  await app.call('hall.startPhones', { competitionId: id, address: '127.0.0.1' });
  await app.call('rights.setPads', { competitionId: id, pads: 'at-once' });
  const { url } = (await app.call('hall.phones')).serving;
  const [right] = (await app.call('rights.list', { competitionId: id })).rights;
  return { url, padUrl: linkTo(url, right), played: async () => (await app.call('competitions.get', { id })).played };
}

/** A seat with two buttons and no match behind it. `pressed` fills with the actions that reach the app's window. */
async function seat(app: App) {
  const pressed: string[] = [];
  app.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const { touch } = JSON.parse(String(payload));
      if (touch?.isDown) pressed.push(touch.action);
    }),
  );
  const opened = app.page.waitForEvent('websocket');
  await app.open();
  await opened;
  const label = { textKey: 'play:hud.skip' };
  const controls = {
    prompt: label,
    score: '0:0',
    isOnTurn: true,
    isPaused: false,
    drag: null,
    mayKick: false,
    mayShape: false,
    dives: null,
    buttons: ['raise', 'lower'].map((action) => ({ action, label })),
  };
  await app.call('controllers.hold', {
    key: 'a-quick-match',
    seats: [{ seat: 'home', name: 'Anna', kit: 'red', controls }],
  });
  await app.call('controllers.start', { address: '127.0.0.1' });
  const right = async () => (await app.call('controllers.list'))[0];
  return { pressed, url: (await right()).link, isConnected: async () => (await right()).isConnected };
}

const tap = (phone: Page, name: string) => phone.getByRole('button', { name }).first().tap();

/** Headless tabs are always visible, so the page is only told otherwise. */
const setHidden = (page: Page, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test.describe('the phones’ link', () => {
  test.skip(({ electronBinary }) => Boolean(electronBinary), 'These watch the browser host’s events.');

  test('a pad, a desk and a controller work on phones whose socket never opens', async ({ app, browser }) => {
    const { url, padUrl, played } = await hall(app);
    const pad = await openPhone(browser, padUrl);
    for (const name of ['Goal for', 'End of the match', 'Send']) await tap(pad, name);
    await expect(pad.getByRole('status')).toContainText('Counted');

    const desk = await admitDesk(app, browser, url);
    for (const name of ['Table 2', 'Goal for', 'End of the match', 'Send']) await tap(desk, name);
    await expect.poll(played).toBe(2);

    const { pressed, url: seatUrl } = await seat(app);
    const controller = await openPhone(browser, seatUrl);
    await controller.locator('[data-action=raise]').tap();
    await expect.poll(() => pressed).toEqual(['raise']);
  });

  test('touches arrive once and in order though requests and answers are lost', async ({ app, browser }) => {
    const { pressed, url } = await seat(app);
    const phone = await openPhone(browser, url);
    await phone.locator('[data-action=raise]').waitFor();
    // More than fits into one request.
    const actions = Array.from({ length: 150 }, (_, at) => (at % 3 === 0 || at % 7 === 0 ? 'raise' : 'lower'));
    await phone.evaluate((actions) => {
      const realFetch = fetch;
      const losses = ['answer', undefined, 'request', 'answer'];
      window.fetch = async (...request) => {
        const lost = losses.shift();
        const answer = lost === 'request' ? null : await realFetch(...request);
        return answer && !lost ? answer : Promise.reject(new TypeError('Load failed'));
      };
      for (const action of actions)
        document
          .querySelector(`[data-action=${action}]`)!
          .dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    }, actions);
    await expect.poll(() => pressed).toEqual(actions);
  });

  test('a controller whose requests hang is missed, and has its seat again when they pass', async ({
    app,
    browser,
  }) => {
    const { url, isConnected } = await seat(app);
    const phone = await openPhone(browser, url);
    await phone.locator('[data-action=raise]').waitFor();
    await phone.route(`**${LINK_PATHS.sender}`, () => {});
    await expect.poll(isConnected).toBe(false);
    await expect(phone.getByRole('status')).toContainText('No connection');
    await phone.unrouteAll();
    await expect(phone.locator('[data-action=raise]')).toBeVisible();
    expect(await isConnected()).toBe(true);
  });
});

test('hidden tabs leave connections for the next one, and catch up when they are shown', async ({ app, browser }) => {
  const { url, padUrl } = await hall(app);
  const [live, firstPad] = [await openPhone(browser, url), await openPhone(browser, padUrl)];
  for (const first of [live, firstPad]) {
    let tab = first;
    // A browser has six connections to one host.
    for (let scan = 0; scan < 7; scan++) {
      await expect(tab.getByRole('banner')).toContainText('Friday night');
      await setHidden(tab, true);
      tab = await first.context().newPage();
      await tab.goto(first.url());
    }
  }
  const lastPad = firstPad.context().pages().at(-1)!;
  for (const name of ['End of the match', 'Send']) await tap(lastPad, name);
  await expect(lastPad.getByRole('status')).toContainText('Counted');
  await setHidden(live, false);
  await expect(live.getByRole('banner')).toContainText('1 of 12');
});

test('a pad shows a count that an earlier version stored', async ({ app, browser }) => {
  const pad = await openPhone(browser, (await hall(app)).padUrl, { locale: 'de-DE' });
  // The page would write over it, so it is stored as the page loads again.
  await pad.addInitScript(() => {
    const text = (en, de = en) => ({ en, de });
    const match = { ticket: '', title: text('Final', 'Finale'), names: { home: text('Eva'), away: text('Finn') } };
    const drafts = [{ match, count: { goals: { home: 3, away: 1 }, fouls: [] } }];
    localStorage.setItem(`drafts /pad/${location.hash}`, JSON.stringify({ state: { drafts }, version: 0 }));
  });
  await pad.reload();
  await expect(pad.getByRole('main')).toContainText(/Finale.*Eva/);
  await expect(pad.getByLabel('Tore von Eva')).toHaveText('3');
});

test('a hidden pad still sends the result that it could not send before', async ({ app, browser }) => {
  const { padUrl, played } = await hall(app);
  const pad = await openPhone(browser, padUrl);
  await tap(pad, 'End of the match');
  await app.stop({ crash: true });
  await tap(pad, 'Send');
  await setHidden(pad, true);
  await app.start();
  await expect.poll(played).toBe(1);
});
