import type { Page } from '@playwright/test';
import { NAMES, openTab, scoreFields, typeNextScore } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';

const FORM = [
  ['Name', 'E-mail', 'Masters', 'Juniors', 'Paid', 'Pass number'],
  ...NAMES.slice(0, 8).map((name, at) => [
    name,
    `p${at}@example.org`,
    at < 6 ? 'x' : '',
    at > 3 ? 'x' : '',
    'yes',
    `00${at}1`,
  ]),
];

async function openAt(app: App, time: string, route: string): Promise<Page> {
  const now = new Date(time).getTime();
  await app.restartWith('fake-clock.ts', { now: String(now) });
  await app.page.clock.setSystemTime(now);
  return app.open(route);
}

const choose = (page: Page, group: string, name: string): Promise<void> =>
  page.getByRole('radiogroup', { name: group }).getByText(name, { exact: true }).click();

async function draw(page: Page, present: number): Promise<void> {
  await page.getByRole('button', { name: `Draw the ${present} present` }).click();
  // The dialog grows as these arrive, which moves its button.
  for (const part of ['Likely length', 'Formats that end in time'])
    await expect(page.getByRole('dialog')).toContainText(part);
  await page.getByRole('dialog').getByRole('button', { name: 'Draw', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Tables' })).toBeVisible();
}

/** Types results until no table has a match, and returns how many. Nobody is ever at two tables. */
async function playOn(page: Page): Promise<number> {
  for (let played = 0; ; played++) {
    const labels = await scoreFields(page).evaluateAll((all) => all.map((one) => one.getAttribute('aria-label')!));
    const people = labels.flatMap((label) => label.replace('Score: ', '').split(' against '));
    expect(new Set(people).size).toBe(people.length);
    if (labels.length === 0) return played;
    await scoreFields(page).first().focus();
    await typeNextScore(page);
  }
}

test('a two-day event with a side competition runs from one entry form to a best-of-three final', async ({
  app,
  electronBinary,
}) => {
  test.skip(Boolean(electronBinary), 'It sets the clock through Node.');
  let page = await openAt(app, '2030-01-12T09:00', '/competitions/new');

  await test.step('the main competition gets two days, and a side competition', async () => {
    await expect(page.getByRole('main')).not.toContainText(/\bevent/i);
    await choose(page, 'Format', 'Cup');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Masters');
    await page.getByRole('textbox', { name: 'Real tables' }).fill('2');
    await page.getByRole('button', { name: 'More' }).click();
    await page.getByText('Series: best of 3, 5 or 7').click();
    await page.getByRole('button', { name: 'Add a day' }).click();
    await page.getByRole('button', { name: 'Save undrawn' }).click();
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: 'Competitions in this hall' }).click();
    await page.getByRole('button', { name: 'New side competition' }).click();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Juniors');
    await page.getByRole('button', { name: 'Save undrawn' }).click();
    await page.getByRole('button', { name: 'Arrange the event' }).click();
    await page.getByRole('textbox', { name: 'Name of the event' }).fill('Winter Games');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
  });

  await test.step('one list and one check-in serve both, and the final is kept for Sunday', async () => {
    await choose(page, 'Winter Games', 'Masters');
    await page.getByRole('button', { name: 'Add entries' }).first().click();
    await page.getByRole('textbox', { name: 'Players' }).fill(FORM.map((row) => row.join('\t')).join('\n'));
    await expect(page.getByRole('dialog')).toContainText('Juniors: 4 new.');
    await page.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByRole('button', { name: 'All present' }).click();
    await draw(page, 6);
    await choose(page, 'Winter Games', 'Juniors');
    await expect(page.getByRole('button', { name: 'Draw the 2 present' })).toBeVisible();
    await page.getByRole('button', { name: 'All present' }).click();
    await draw(page, 4);
    await openTab(page, 'Timetable');
    await page
      .getByRole('row', { name: /Final.*Masters/ })
      .getByRole('button')
      .click();
    await page.getByRole('menuitem', { name: /Not before Sun/ }).click();
    await expect(page.getByRole('row', { name: 'End of the day' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('Saturday is typed on one screen, and ends before the final', async () => {
    await openTab(page, 'Match day');
    await expect(scoreFields(page)).toHaveCount(2);
    expect(await playOn(page)).toBe(8);
    await expect(page.getByText(/next matches are called on Sun.*09:00/)).toBeVisible();
  });

  await test.step('on Sunday the final is called by itself, and goes to a third match', async () => {
    page = await openAt(app, '2030-01-13T09:00', '/competitions/1/match-day');
    const final = page.getByRole('listitem').filter({ hasText: /Final · Match/ });
    for (const [at, score] of ['31', '13', '20'].entries()) {
      await expect(final).toContainText(`Match ${at + 1} of 3`);
      await scoreFields(final).pressSequentially(`${score}\n`);
    }
    await expect(final).toHaveCount(0);
    await playOn(page);
    await expect(page.getByText('Finished', { exact: true })).toBeVisible();
  });

  await test.step('one file holds both competitions', async () => {
    const file = await app.call('files.export', {
      subject: { kind: 'competition', id: 1 },
      sheet: 'event',
      format: 'json',
      language: 'en',
    });
    const text = new TextDecoder().decode(file.bytes);
    for (const part of ['Masters', 'Juniors', '"0001"', '2030-01-13']) expect(text).toContain(part);
    expect(text).not.toContain('example.org');
  });
});

test('two competitions that call the same player share the hall after one question, even on a double click', async ({
  app,
}) => {
  const hall = { tables: Array(3).fill('real'), referees: false };
  const { id } = await app.call('competitions.create', { name: 'Masters', entrants: NAMES.slice(0, 4), hall });
  await app.call('competitions.create', { name: 'Juniors', entrants: NAMES.slice(3, 7), hall });
  const page = await app.open(`/competitions/${id}/match-day`);
  await page.getByRole('button', { name: 'Share the hall' }).click();
  await expect(page.getByRole('list', { name: 'Order of priority' })).toContainText('Juniors');
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await page.getByRole('button', { name: 'Change anyway' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('listitem', { name: 'Table 3' })).toContainText('Juniors');
});
