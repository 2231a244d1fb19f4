import { createCompetition, openTab, scoreFields } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('two divisions go through a season, with a postponement and a deduction, into the next', async ({ app }) => {
  const create = async (name: string, entrants: string[]) =>
    (await app.call('competitions.create', { name, entrants, seeding: 'listed' })).id;
  const first = await create('First 2026/27', ['Anna', 'Bernd', 'Carla', 'Dirk']);
  const second = await create('Second 2026/27', ['Eda', 'Finn', 'Greta', 'Hannes']);
  const playOut = async (id: number): Promise<void> => {
    const { rounds } = await app.call('competitions.fixtures', { id, only: 'open' });
    for (const { id: fixtureId, home, away } of rounds.flatMap(({ fixtures }) => fixtures))
      await app.call('results.enter', { fixtureId, goals: { home: away.entrantId, away: home.entrantId } });
  };
  const page = await app.open(`/competitions/${second}`);
  const dialog = page.getByRole('dialog');
  const choose = async (field: string, option: string): Promise<void> => {
    await dialog.getByRole('button', { name: field }).click();
    await page.getByRole('option', { name: option }).click();
  };
  const save = async (): Promise<void> => {
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  };

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Divisions' }).click();
  await choose('The division above', 'First 2026/27');
  await save();

  await app.open(`/competitions/${first}/fixtures`);
  await page.getByRole('button', { name: 'Set dates' }).first().click();
  await dialog.getByRole('group', { name: 'First date' }).getByRole('spinbutton').first().pressSequentially('01012099');
  await dialog.getByRole('group', { name: 'Time' }).getByRole('spinbutton').first().pressSequentially('1930');
  await dialog.getByRole('textbox', { name: 'Venue' }).fill('The <b>Stag');
  await dialog.getByRole('textbox', { name: 'Weeks apart' }).fill('2');
  await page.keyboard.press('Tab');
  await expect(dialog).toContainText(/Every 2 weeks from Thu,? 1 Jan 2099 to Thu,? 12 Mar 2099/);
  await expectAccessible(page);
  await save();
  await page.getByRole('region', { name: 'Round 1' }).getByRole('listitem').first().getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Postpone or move' }).click();
  await choose('It is played', 'with no date yet');
  await save();
  await expect(page.getByText('Postponed', { exact: true })).toBeVisible();
  await app.open('/');
  const agenda = page.getByRole('table', { name: 'Next and overdue' }).getByRole('row');
  await expect(agenda.nth(1)).toContainText('Needs a new date');
  await expect(agenda.nth(3)).toContainText(/15 Jan 2099 · 19:30 · The <b>Stag.*Round 2: 2 fixtures/);

  await Promise.all([playOut(first), playOut(second)]);
  await app.open(`/competitions/${first}/entrants`);
  await page.getByRole('row', { name: 'Carla' }).getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Add or deduct points' }).click();
  await dialog.getByRole('textbox', { name: 'Points' }).fill('-5');
  await dialog.getByRole('textbox', { name: 'Reason' }).fill('An unapproved kicker');
  await save();
  await openTab(page, 'Standings');
  await expect(page.getByRole('row').last()).toContainText('Carla*');
  await expect(page.getByRole('row').last().getByRole('img', { name: 'Relegation' })).toBeVisible();
  await expect(page.getByText('* Carla: −5 points (An unapproved kicker)')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next season' }).click();
  await dialog.getByRole('button', { name: 'Move Hannes' }).click();
  await page.getByRole('menuitem', { name: 'Does not play on' }).click();
  await dialog.getByRole('button', { name: 'Draw the new season' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First 2027/28');
  await openTab(page, 'Standings');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Anna', 'Bernd', 'Dirk', 'Eda']);
  await page.getByRole('radiogroup', { name: 'Divisions' }).getByText('Second 2027/28').click();
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Carla', 'Finn', 'Greta']);
});

test('a team day with a substitute ends in an individual ranking and a match sheet', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await createCompetition(page, 'Teams', ['East: Anna, Bernd, Carla, Dirk, Eda', 'West: Finn, Greta, Hannes, Ida']);
  await openTab(page, 'Fixtures');
  await page.getByRole('button', { name: 'Match sheet' }).click();
  const sheet = page.getByRole('dialog', { name: /^Match sheet/ });
  const fields = scoreFields(sheet);
  const play = async (games: number): Promise<void> => {
    for (let game = 0; game < games; game++) {
      const open = await fields.count();
      await fields.first().pressSequentially('21\n');
      await expect(fields).toHaveCount(open - 1);
    }
  };
  await expect(fields).toHaveCount(16);
  await play(4);
  await sheet.getByRole('button', { name: 'Line-up of East' }).click();
  const lineUp = page.getByRole('dialog', { name: 'Line-up of East' });
  for (const [field, option] of [
    ['Player 4', /^Eda/],
    ['From game', /^9:/],
  ] as const) {
    await lineUp.getByRole('button', { name: field }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await expectAccessible(page);
  await lineUp.getByRole('button', { name: 'Save' }).click();
  await expect(sheet.getByText('Eda')).toHaveCount(2);
  await play(12);
  await sheet.getByRole('button', { name: 'Close' }).click();

  await openTab(page, 'Individuals');
  for (const [name, games] of Object.entries({ Anna: '4', Dirk: '2', Eda: '2' }))
    await expect(page.getByRole('row', { name }).getByRole('cell').nth(3)).toHaveText(games);
  const [{ id }] = await app.call('competitions.list');
  const { bytes } = await app.call('files.export', {
    subject: { kind: 'competition', id },
    sheet: 'match-sheets',
    format: 'pdf',
    language: 'en',
  });
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
});
