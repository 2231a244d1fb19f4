import type { Page } from '@playwright/test';
import { createRandom } from '../core/random.ts';
import { pdfText } from '../files/testing/pdf-text.ts';
import { NAMES, openTab, scoreFields } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';

const SURNAMES = 'Müller Kaya Nowak Berger Vogt Lange Roth Winter Sommer Peters'.split(' ');
const TOWNS = 'Nord Süd Ost West Mitte Hafen Berg Tal See Wald Heide Au Feld Markt Burg'.split(' ');

/** 120 from 15 clubs and two latecomers for the waiting list, as a spreadsheet copies them. */
function spreadsheet(): string {
  const random = createRandom(1);
  const clubs = random.shuffled(Array.from({ length: 120 }, (_, at) => TOWNS[at % 15]));
  const rows = [...clubs, 'Nord', 'Süd'].map((club, at) => [
    `${NAMES[at % 13]} ${SURNAMES[at % 10]}`,
    `TKC ${club}`,
    at % 7 === 3 ? 'Juniors' : '',
    at < 100 ? 3 * at + 1 : '',
  ]);
  return [['Name', 'Club', 'Category', 'Ranking'], ...rows].map((row) => row.join('\t')).join('\n');
}

async function typeTime(page: Page, label: string, digits: string): Promise<void> {
  await page.getByRole('group', { name: label }).getByRole('spinbutton').first().click();
  await page.keyboard.type(digits);
}

/** Whoever entered first wins, by the gap in the list, so that nobody is level. */
async function playStage(app: App, id: number, stage: number): Promise<void> {
  for (;;) {
    const open = (await app.call('competitions.fixtures', { id, stage, only: 'open' })).rounds.flatMap(
      ({ fixtures }) => fixtures,
    );
    if (open.length === 0) return;
    for (const { id: fixtureId, home, away } of open) {
      const lead = away.entrantId! - home.entrantId!;
      await app.call('results.enter', { fixtureId, goals: { home: Math.max(0, lead), away: Math.max(0, -lead) } });
    }
  }
}

test('an open of 120 from 15 clubs on 30 tables runs from a pasted spreadsheet to the certificates', async ({
  app,
}) => {
  const page = await app.open('/competitions/new');
  const id = 1;

  await test.step('the entries are pasted and saved undrawn', async () => {
    await expect(page.getByRole('button', { name: 'Save undrawn' })).toHaveCount(0);
    await page.getByRole('radiogroup', { name: 'Format' }).getByText('Open', { exact: true }).click();
    await page.getByRole('textbox', { name: 'Players' }).fill(spreadsheet());
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Spring Open');
    await page.getByRole('textbox', { name: 'Real tables' }).fill('30');
    await page.keyboard.press('Tab');
    await page.getByRole('button', { name: 'Add the category' }).click();
    await page.getByRole('button', { name: 'Save undrawn' }).click();
    await page.getByRole('button', { name: 'Fee and places' }).click();
    await page.getByRole('textbox', { name: 'Entry fee' }).fill('7.50');
    await page.getByText('Limit the places').click();
    await page.getByRole('textbox', { name: 'Places', exact: true }).fill('120');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('900.00')).toBeVisible();
  });

  await test.step('people check in by three letters, and the waiting list fills a gap', async () => {
    await page.getByRole('searchbox', { name: 'Check in' }).fill('luk');
    await expect(page.getByText('Enter checks in Łukasz Kaya')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Shift+Enter');
    await expect(page.getByText('Łukasz Vogt is checked in. The fee is paid.')).toBeVisible();
    await page.keyboard.type('eda mül\n');
    await expect(page.getByText('Eda Müller is checked in. The fee is still owed.')).toBeVisible();
    await page.keyboard.type('eda kaya\n');
    await expect(page.getByText(/Eda Kaya is checked in.*On the waiting list/)).toBeVisible();
    await page.getByRole('button', { name: 'All present' }).click();
    await expect(page.getByRole('button', { name: 'All present' })).toBeDisabled();
    await page.getByRole('searchbox', { name: 'Check in' }).fill('dirk berger');
    await page.getByText('Present: Dirk Berger').click({ force: true });
    await expect(page.getByRole('checkbox', { name: 'Present: Dirk Berger' })).not.toBeChecked();
  });

  await test.step('a proposed format is drawn, looked at and released', async () => {
    await app.call('competitions.update', { id, date: '2099-05-16' });
    await page.getByRole('button', { name: 'Draw the 120 present' }).click();
    await expect(page.getByRole('dialog')).toContainText('not drawn: Dirk Berger.');
    await expect(page.getByRole('radio', { name: 'By outside ranking' })).toBeChecked();
    await typeTime(page, 'Start', '1000');
    await typeTime(page, 'Hall closes', '1445');
    await page.getByRole('button', { name: 'Add a break' }).click();
    await expect(page.getByRole('dialog')).toContainText('about 3 h 5 min after the hall closes');
    await page.getByText('Groups, Knockout').click();
    await expect(page.getByRole('dialog')).toContainText('20 groups');
    await page.getByText('Let me look at each draw').click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Draw', exact: true }).click();
    await page.getByRole('button', { name: 'Look at the draw' }).click();
    await expect(page.getByRole('dialog').getByRole('group')).toHaveCount(20);

    const { stages, entrants } = await app.call('competitions.get', { id });
    const clubs = new Map(entrants.map((entrant) => [entrant.id, entrant.club]));
    expect(new Set(clubs.values()).size).toBe(15);
    expect(stages[0]!.groups.map((members) => new Set(members.map((one) => clubs.get(one.id))).size)).toEqual(
      Array(20).fill(6),
    );
    expect(entrants[0]).toMatchObject({ name: 'Anna Müller', ranking: 1 });
    await page.getByRole('dialog').getByRole('button', { name: 'Release the draw' }).click();
    await expect(page.getByText(/next matches are called on Sat,? 16 May 2099 · 10:00/)).toBeVisible();
    await expect(scoreFields(page)).toHaveCount(0);
  });

  await test.step('the timetable runs from the start to the final, around the break', async () => {
    await openTab(page, 'Timetable');
    const rows = page.getByRole('table', { name: 'Timetable' }).getByRole('row');
    await expect(rows.nth(1)).toContainText(/10:00.*Round 1/);
    await expect(rows.filter({ hasText: 'Break until 13:45' })).toHaveCount(1);
    await expect(rows.last()).toContainText(/14:\d\d.*End/);
  });

  await test.step('it is played out, and the podium gets its certificates', async () => {
    await app.open('/settings');
    await playStage(app, id, 0);
    await app.call('draws.release', { id, stage: 1 });
    await playStage(app, id, 1);
    await app.open(`/competitions/${id}`);
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('radiogroup', { name: 'What to export' }).getByText('Certificates').click();
    const file = await app.savedFile(() => page.getByRole('button', { name: /^PDF/ }).click());
    const text = pdfText(file.bytes);
    for (const words of ['Spring Open', 'Anna Müller', 'Bernd Kaya', 'Carla Nowak']) expect(text).toContain(words);
  });
});

test('a new competition from an earlier one keeps its stages, rules and tables, and its entrants if wanted', async ({
  app,
}) => {
  const { id } = await app.call('competitions.create', {
    name: 'Cup 2020',
    date: '2020-06-06',
    entrants: NAMES.slice(0, 8),
    stages: [
      { kind: 'round-robin', groups: 2 },
      { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } },
      { kind: 'knockout', feed: { take: 'rest', from: 0 }, moreFeeds: [{ take: 'rest', from: 1 }] },
    ],
    rules: { points: [3, 1, 0] },
    hall: { tables: ['real', 'real', 'real', 'real'], groupTables: true },
    schedule: { start: '19:00' },
  });
  const page = await app.open(`/competitions/${id}`);
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'New from this one' }).click();
  await page.getByRole('button', { name: 'Take over its 8 entrants' }).click();
  await page.getByRole('button', { name: 'Draw and start' }).click();
  await expect(page.getByRole('heading', { name: `Cup ${new Date().getFullYear()}` })).toBeVisible();
  const [before, after] = await Promise.all([id, id + 1].map((one) => app.call('competitions.get', { id: one })));
  const { stages, rules, hall, schedule } = before!.setup;
  expect(after).toMatchObject({ entrantCount: 8, setup: { stages, rules, hall, schedule } });
});
