import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('players are added, renamed, merged and archived from the keyboard alone', async ({ app }) => {
  const page = await app.open('/players');
  const rows = page.getByRole('table', { name: 'Players' }).getByRole('link');
  const field = page.getByRole('textbox', { name: 'Name of a new player' });
  const add = async (name: string): Promise<void> => {
    await field.fill(name);
    await field.press('Enter');
  };
  const choose = async (name: string, item: string): Promise<void> => {
    await page.getByRole('button', { name: `Actions for ${name}` }).press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
  };

  await add(' ');
  await expect(page.getByRole('alert')).toHaveText('The name is empty.');
  for (const name of ['<b>x</b>', 'Jörg Müller', 'Joerg Mueller']) {
    await add(name);
    await expect(rows.getByText(name, { exact: true })).toBeVisible();
  }
  await add('jörg  müller');
  await expect(page.getByRole('alert')).toHaveText('There is already a player called “Jörg Müller”.');
  await expect(field).toHaveValue('jörg  müller');

  await choose('Jörg Müller', 'Merge with another player');
  await page.getByRole('combobox').pressSequentially('joe');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Merge', exact: true }).press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(rows).toHaveText(['<b>x</b>', 'Jörg Müller']);

  await choose('<b>x</b>', 'Rename or change kit');
  await page.getByRole('dialog').getByRole('textbox').fill('Zoe');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await choose('Jörg Müller', 'Archive');
  await expect(rows).toHaveText(['Zoe']);
});

const SCREENS = {
  '/': 'Best rated',
  '/players': 'Players',
  '/players/1': 'Head to head',
  '/seasons/1': 'Ranking',
  '/competitions': 'Competitions',
  '/settings/play': 'Settings',
  '/settings/scene': 'Settings',
  '/settings/backups': 'Backups on this computer',
};

for (const theme of ['light', 'dark']) {
  test(`the sample club's screens are accessible in the ${theme} theme, and load no 3D`, async ({ app }) => {
    await app.call('settings.change', { section: 'appearance', fields: { theme } });
    const scripts: Promise<string>[] = [];
    app.page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    const page = await app.open('/');
    await page.getByRole('button', { name: 'Load the sample club' }).click();
    for (const [route, heading] of Object.entries(SCREENS)) {
      await expect(page.getByRole('heading').first()).toBeVisible();
      await app.open(route);
      await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
      await expectAccessible(page);
    }
    expect((await Promise.all(scripts)).filter((script) => /WebGLRenderer|rapier_wasm/.test(script))).toHaveLength(0);

    await app.open('/');
    await page.getByRole('button', { name: 'Remove the sample club' }).click();
    await expect(page.getByRole('button', { name: 'Load the sample club' })).toBeVisible();
  });
}

test('the language is kept, and a damaged database is restored from a saved backup', async ({ app }, testInfo) => {
  await app.call('players.add', { name: 'Anna' });
  let page = await app.open('/settings');
  await page.getByText('Deutsch').click();
  await expect.poll(async () => (await app.call('settings.get')).appearance.language).toBe('de');
  await page.getByRole('tab', { name: 'Sicherungen' }).click();
  const { name, bytes } = await app.savedFile(() => page.getByRole('button', { name: 'Sicherung speichern' }).click());
  writeFileSync(testInfo.outputPath(name), bytes);

  await app.stop();
  writeFileSync(join(app.folder, 'club.sqlite'), 'spilt coffee'.repeat(1000));
  await app.start();
  page = await app.open('/players');
  await expect(page.getByRole('alert')).toContainText('is damaged and has been left as it is');
  await expectAccessible(page);
  await app.chooseFile(testInfo.outputPath(name), () =>
    page.getByRole('button', { name: 'Restore from a file' }).click(),
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('table', { name: 'Spieler' })).toContainText('Anna');
});
