import { createCompetition, NAMES, openTab, scoreFields, typeNextScore } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('a cup records a shoot-out, fouls and a no-show, and a change can be undone', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await page.getByRole('button', { name: /^More: stages/ }).click();
  await expectAccessible(page);
  await createCompetition(page, 'Cup', NAMES.slice(0, 4));
  await expectAccessible(page);

  await scoreFields(page).first().fill('22');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: /^Shoot-out: / }).first()).toBeFocused();
  await page.keyboard.type('4:3');
  await page
    .getByRole('button', { name: /^Foul by / })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Push' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  await openTab(page, 'Bracket');
  const semiFinals = page.getByRole('list', { name: /^Semi-final/ }).getByRole('button');
  await expect(semiFinals.filter({ hasText: '2 (4)' })).toContainText('2 (3)');
  await semiFinals.filter({ hasNotText: '2 (4)' }).click();
  await page.getByRole('button', { name: 'Not played…' }).click();
  await page
    .getByRole('menuitem', { name: /did not come/ })
    .first()
    .click();
  const final = page.getByRole('list', { name: 'Final', exact: true });
  await expect(final).not.toContainText('Winner of');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Undo: / }).click();
  await expect(page.getByRole('dialog')).toContainText('taken off its table');
  await page.getByRole('button', { name: 'Change anyway' }).click();
  await expect(final).toContainText('Winner of');

  await openTab(page, 'Fair play');
  await expect(page.getByRole('columnheader', { name: 'Push' })).toBeVisible();
  await openTab(page, 'History');
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Undone');
  await expectAccessible(page);
});

test('a three-way tie holds up the next stage until the organiser decides it', async ({ app }) => {
  const players = await app.call('players.ensure', { people: NAMES.slice(0, 3) });
  const { id } = await app.call('competitions.create', {
    name: 'Circle',
    seed: 1,
    entrants: players.map((player) => player.id),
    stages: [{ kind: 'round-robin' }, { kind: 'knockout', feed: { take: 'best', from: 0, perGroup: 2 } }],
  });
  const page = await app.open(`/competitions/${id}`);
  for (const [winner, loser] of [
    ['Anna', 'Bernd'],
    ['Bernd', 'Carla'],
    ['Carla', 'Anna'],
  ]) {
    const field = page.getByRole('textbox', { name: new RegExp(`(?=.*${winner})(?=.*${loser})`) });
    await field.fill((await field.getAttribute('aria-label'))!.endsWith(loser!) ? '10' : '01');
    await field.press('Enter');
    await expect(field).toBeHidden();
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Decide the tie' }).click();
  await page.getByRole('button', { name: 'Add the play-off' }).click();
  await expect(scoreFields(page)).toHaveCount(3);
  await page.getByRole('button', { name: /^Undo: / }).click();
  await page.getByRole('button', { name: 'Decide the tie' }).click();
  await page.getByText('Lots', { exact: true }).click();
  await page.getByRole('button', { name: 'Draw lots' }).click();
  await expect(scoreFields(page)).toHaveCount(1);
  await openTab(page, 'Standings');
  await expect(page.getByRole('cell', { name: /lots/i })).toHaveCount(3);
  await expectAccessible(page);
  await openTab(page, 'Cross table');
  await expect(page.getByRole('cell', { name: '1:0' })).toHaveCount(3);
  await expectAccessible(page);
});

test('a Swiss draw is adjusted by hand, and its next round follows by itself', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await createCompetition(page, 'Open', NAMES.slice(0, 6));
  await openTab(page, 'Rules');
  await page.getByRole('button', { name: 'Adjust the draw' }).click();
  const [first, second] = [1, 2].map((number) =>
    page
      .getByRole('group', { name: `Match ${number}` })
      .getByRole('button')
      .first(),
  );
  const moved = await second!.innerText();
  await first!.click();
  await second!.click();
  await page.getByRole('button', { name: 'Change anyway' }).click();
  await expect(first!).toHaveText(moved);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Adjusted by hand')).toBeVisible();

  await openTab(page, 'Match day');
  await scoreFields(page).first().focus();
  for (let match = 0; match < 3; match++) await typeNextScore(page);
  await expect(page.getByRole('listitem', { name: 'Table 1' })).toContainText('Round 2');
});

test('a knockout’s bye is given to someone else by hand', async ({ app }) => {
  await app.call('competitions.create', { name: 'Cup', preset: 'cup', seeding: 'listed', entrants: NAMES.slice(0, 3) });
  const page = await app.open('/competitions/1/rules');
  await page.getByRole('button', { name: 'Adjust the draw' }).click();
  const bye = page.getByRole('group', { name: 'Bye' });
  await bye.getByRole('button', { name: 'Anna' }).click();
  await page.getByRole('button', { name: 'Carla' }).click();
  await expect(bye.getByRole('button')).toHaveText('Carla');
});

test('a meeting of teams is written as game points and goals', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await createCompetition(page, 'Teams', [`Nord: ${NAMES.slice(0, 4)}`, `Süd: ${NAMES.slice(4, 8)}`]);
  await openTab(page, 'Fixtures');
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /Match sheet|0:0/ })
    .click();
  const sheet = page.getByRole('dialog');
  await expect(scoreFields(sheet)).toHaveCount(16);
  await scoreFields(sheet).first().focus();
  await page.keyboard.type('31\n22\n01\n40\n');
  await expect(sheet.getByRole('status')).toContainText('5:3 (9:4)');
  await expectAccessible(page);
});

test('a final to which nobody comes leaves no winner', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await createCompetition(page, 'Cup', NAMES.slice(0, 2));
  await scoreFields(page).press('Enter');
  await page.getByRole('button', { name: 'Not played…' }).click();
  await page.getByRole('menuitem', { name: 'Neither came' }).click();
  await expect(page.getByText(/^There is no winner/)).toBeVisible();
  await expect(page.getByRole('region', { name: /winner/i })).toBeHidden();
});

test('a fixture of two computers is resolved at speed, and has a report', async ({ app }) => {
  const entrants: number[] = [];
  for (const computer of ['beginner', 'club'] as const) {
    entrants.push((await app.call('players.add', { name: computer, computer })).id);
  }
  const { id } = await app.call('competitions.create', {
    name: 'Duel',
    matchSettings: { halfSeconds: 10 },
    seed: 1,
    entrants,
    stages: [{ kind: 'round-robin' }],
  });
  const page = await app.open(`/competitions/${id}/fixtures`);
  await page.getByRole('button', { name: 'Resolve 1 computer match' }).click();
  await page.getByRole('link', { name: 'Report' }).click();
  await expect(page.getByText('Colour kept')).toBeVisible();
});

test('a group result is corrected after the final, and the draw is kept', async ({ app }) => {
  const page = await app.open('/competitions/new');
  await createCompetition(page, 'Club night', NAMES.slice(0, 4));
  for (let match = 0; match < 7; match++) await typeNextScore(page);
  await openTab(page, 'Fixtures');
  await page.getByRole('button', { name: /^Correct (Bernd 3:1 Carla|Carla 1:3 Bernd)$/ }).click();
  await page.getByRole('textbox', { name: 'Goals: Carla' }).fill('9');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Change, but keep the draw' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await openTab(page, 'Standings');
  await expect(page.getByRole('row').nth(2)).toContainText('Carla');
  await openTab(page, 'Final places');
  const places = page.getByRole('list', { name: 'Final places' }).getByRole('listitem');
  await expect(places).toHaveText(['1.Anna', '2.Bernd', '3.Carla', '4.Dirk']);
});
