import { NAMES, openTab, scoreFields, typeNextScore } from './organising.ts';
import { expect, test } from './support/app.ts';

const MOST_CLICKS = 8;

test('a club night of twelve takes at most eight clicks, from the start screen to the winner’s PDF', async ({
  app,
}) => {
  let clicks = 0;
  await app.page.exposeFunction('countClick', () => clicks++);
  await app.page.addInitScript(() => addEventListener('pointerdown', () => window.countClick(), true));
  const page = await app.open('/');
  await page.getByRole('link', { name: 'New competition' }).click();
  await expect(page.getByRole('textbox', { name: 'Players' })).toBeFocused();
  await page.keyboard.insertText(NAMES.slice(0, 12).join('\n'));
  await page.getByRole('button', { name: 'Draw and start' }).click();
  for (let match = 0; match < 34; match++) await typeNextScore(page);
  await expect(page.getByRole('region', { name: 'Winner: Anna' })).toBeVisible();
  await page.getByRole('button', { name: 'Export' }).click();
  await app.savedFile(() => page.getByRole('button', { name: /^PDF/ }).click());
  expect(clicks).toBeGreaterThan(0);
  expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
});

test('a club night of twelve runs to its winner, with a latecomer, a leaver and a corrected semi-final', async ({
  app,
}) => {
  const page = await app.open('/');
  const tables = page.getByRole('list', { name: 'Tables' });
  const semiFinals = tables.getByRole('listitem').filter({ hasText: 'Semi-final' });
  const winner = page.getByRole('region', { name: /^Winner: / });

  await test.step('two clicks and the names call the first matches', async () => {
    await page.getByRole('link', { name: 'New competition' }).first().click();
    await expect(page.getByRole('textbox', { name: 'Players' })).toBeFocused();
    await page.keyboard.insertText(NAMES.slice(0, 12).join('\n'));
    await page.getByRole('button', { name: 'Draw and start' }).click();
    await expect(scoreFields(tables)).toHaveCount(4);
    for (const name of NAMES.slice(0, 12)) await expect(tables.getByText(name, { exact: true })).toBeInViewport();
  });

  await test.step('the hall clock runs on through a reload, and stays muted', async () => {
    await page.getByRole('button', { name: 'Kick-off' }).click();
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await page.keyboard.type('2\n');
    await expect(tables.getByRole('listitem', { name: 'Table 2' }).getByRole('textbox')).toBeFocused();
    await page.getByRole('button', { name: 'Turn the signals off' }).click();
    await page.reload();
    await expect(page.getByRole('button', { name: 'Turn the signals on' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText(/^[0-4]:\d\d$/);
  });

  await test.step('Mia comes late and Łukasz leaves', async () => {
    for (let match = 0; match < 4; match++) await typeNextScore(page);
    await openTab(page, 'Entrants');
    await page.getByRole('button', { name: 'Late entry' }).click();
    await page.getByRole('textbox', { name: 'Players' }).fill('Mia');
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await expect(page.getByRole('row', { name: /Mia/ })).toContainText('Late entry');
    await page.getByRole('button', { name: 'More: Łukasz' }).click();
    await page.getByRole('menuitem', { name: 'Withdraw' }).click();
    await page.getByRole('button', { name: 'Withdraw' }).click();
    await expect(page.getByRole('row', { name: /Łukasz/ })).toContainText('Withdrawn');
    await openTab(page, 'Match day');
    await scoreFields(tables).first().focus();
    await expect(tables).not.toContainText('Łukasz');
  });

  await test.step('Anna’s semi-final is typed the wrong way round, and the final is played', async () => {
    while ((await semiFinals.count()) === 0) await typeNextScore(page);
    await semiFinals.getByRole('textbox', { name: /Anna/ }).focus();
    await typeNextScore(page, { wrongWayRound: true });
    for (let match = 0; match < 3; match++) await typeNextScore(page);
    await expect(winner).toHaveAccessibleName('Winner: Bernd');
  });

  await test.step('the correction lists what it takes back, and asks first', async () => {
    await page.getByRole('button', { name: /^Correct Anna 1:3/ }).click();
    await expect(page.getByRole('textbox', { name: 'Goals: Anna' })).toBeFocused();
    await page.keyboard.type('3:1\n');
    const question = page.getByRole('dialog', { name: 'This takes back 2 results' });
    await expect(question.getByRole('listitem').filter({ hasText: 'Bernd' })).toContainText('Final');
    await question.getByRole('button', { name: 'Change and take them back' }).click();
    await expect(scoreFields(tables)).toHaveCount(2);
    await scoreFields(tables).first().focus();
  });

  await test.step('Anna wins, and everyone has a place, also after a restart', async () => {
    for (let match = 0; match < 2; match++) await typeNextScore(page);
    await expect(winner).toHaveAccessibleName('Winner: Anna');
    const restarted = await app.restart({ route: '/competitions' });
    await restarted.getByRole('link', { name: /^Club night/ }).click();
    const places = restarted.getByRole('list', { name: 'Final places' }).getByRole('listitem');
    await expect(places).toHaveCount(13);
    await expect(places.nth(0)).toHaveText('1.Anna');
    await expect(places.nth(1)).toHaveText('2.Bernd');
    await expect(places.last()).toHaveText('13.Łukasz');
  });

  await test.step('the evening goes out as a PDF, and into a new season', async () => {
    const evening = await app.open('/competitions/1');
    await evening.getByRole('button', { name: 'Export' }).click();
    const { bytes } = await app.savedFile(() => evening.getByRole('button', { name: /^PDF/ }).click());
    expect(bytes.toString('latin1', 0, 5)).toBe('%PDF-');
    await evening.keyboard.press('Escape');
    await evening.getByRole('button', { name: 'Add to a season' }).click();
    await evening.getByRole('menuitem', { name: 'New season…' }).click();
    await evening.getByRole('button', { name: 'Create season' }).click();
    await evening.getByRole('button', { name: 'Show ranking' }).click();
    const rows = evening.getByRole('table', { name: 'Ranking' }).getByRole('row');
    await expect(rows.nth(1).getByRole('cell')).toContainText(['1', 'Anna', '25']);
    await expect(rows.nth(2).getByRole('cell')).toContainText(['2', 'Bernd', '20']);
  });
});
