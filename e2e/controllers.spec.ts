import type { Page } from '@playwright/test';
import { choose, panelOf, pauseMenu, SMALL_PICTURE, useDevices, useShortMatches } from './playing.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';
import { openPhone, scan, swipe } from './support/phones.ts';

test.use({ viewport: SMALL_PICTURE });
test.afterEach(({ browser, context }) => Promise.all(browser.contexts().map((one) => one !== context && one.close())));

/** Does what the phone offers just now. It may have moved on by the time the finger lands, as it would under a real one. */
async function playOn(phone: Page): Promise<void> {
  const [ready, kick] = [phone.locator('button[data-action=kick]'), phone.getByText('Pull back and let go')];
  if (await ready.isVisible()) await ready.tap({ timeout: 2_000, force: true }).catch(() => {});
  else if (await kick.isVisible()) await swipe(kick, 0, 170).catch(() => {});
}

test('a whole match is played on two phones, one of which drops and gets its side back, and the rematch keeps both', async ({
  app,
  browser,
}) => {
  await useShortMatches(app, 15);
  await useDevices(app, 'phone', 'phone');
  await app.call('players.ensure', { people: ['Anna', 'Ben'] });
  const page = await app.open('/play');
  for (const [side, name] of Object.entries({ 'Home side': 'Anna', 'Away side': 'Ben' })) {
    await page.getByRole('region', { name: side }).getByRole('combobox').fill(name);
    await page.getByRole('option', { name }).click();
  }
  await choose(page, page.getByRole('button', { name: 'Network' }), '127.0.0.1');
  await page.getByRole('button', { name: 'Let phones in' }).click();
  const codeOf = (name: string) => page.getByRole('listitem', { name });
  await codeOf('Ben').getByRole('img').waitFor();
  const phones = [
    await openPhone(browser, await scan(codeOf('Anna'))),
    await openPhone(browser, await scan(codeOf('Ben'))),
  ];
  await expect(page.getByText('Connected', { exact: true })).toHaveCount(2);
  await page.getByRole('button', { name: 'Kick off' }).click();

  const kicksOff = (phone: Page) => phone.getByText('Pull back and let go').isVisible();
  const untilKickOff = () =>
    expect.poll(async () => (await Promise.all(phones.map(kicksOff))).includes(true), { timeout: 120_000 }).toBe(true);
  await untilKickOff();
  const [taker, keeper] = (await kicksOff(phones[0])) ? phones : phones.toReversed();
  const name = await taker.getByRole('heading').innerText();
  await expect(panelOf(page, name)).toContainText('Kick off');
  const address = keeper.url();
  await keeper.goto('about:blank');
  await expect(pauseMenu(page)).toContainText('is not connected');
  await expectAccessible(taker);
  await keeper.goto(address);
  await expect(pauseMenu(page)).not.toContainText('is not connected');
  await keeper.getByRole('button', { name: 'Play on' }).tap();
  await expect(pauseMenu(page)).toBeHidden();
  await taker.getByText('Loft').waitFor();
  await swipe(taker.getByText('Loft'), 20, 0);

  const report = page.getByRole('link', { name: 'Match report' });
  while (!(await report.isVisible())) await Promise.all([...phones.map(playOn), page.waitForTimeout(200)]);
  const { details } = await app.call('matches.get', { matchId: 1 });
  expect(
    details!.placingKicks.home + details!.placingKicks.away + details!.shots.home + details!.shots.away,
  ).toBeGreaterThan(0);

  await page.getByRole('button', { name: 'Rematch' }).click();
  await untilKickOff();
  await app.open('/');
  await expect.poll(() => app.call('controllers.list')).toEqual([]);
});
