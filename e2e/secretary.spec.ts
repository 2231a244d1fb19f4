import { writeFile } from 'node:fs/promises';
import { workbook } from '../electron/files/testing/sample-files.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

const LAST_SEASON = [
  ['Vereinsliga 2025'],
  [],
  ['Spieltag', 'Datum', 'Heim', 'Gast', 'Ergebnis'],
  [1, new Date('2025-03-14'), 'Jörg Müller', 'Łukasz Nowak', '3:2'],
  [1, new Date('2025-03-14'), 'Дмитрий', '<b>Anna</b>', '1:1'],
  [2, new Date('2025-04-11'), 'Дмитрий', 'Joerg Mueller', '0:4'],
  [2, new Date('2025-04-11'), '<b>Anna</b>', 'Łukasz Nowak', '2 : 5'],
  [3, new Date('2025-05-09'), 'JÖRG MÜLLER', '<b>Anna</b>', '2-2'],
  [3, new Date('2025-05-09'), 'Łukasz Nowak', 'Дмитрий', '12:7'],
];

test('the league secretary imports last season, corrects a score and gets the table for the website', async ({
  app,
}, testInfo) => {
  const spreadsheet = testInfo.outputPath('Vereinsliga 2025.xlsx');
  await writeFile(spreadsheet, await workbook({ Ergebnisse: LAST_SEASON }));
  const page = await app.open('/');
  await page.getByRole('navigation').getByRole('link', { name: 'Import' }).click();
  await app.chooseFile(spreadsheet, () => page.getByRole('button', { name: 'Choose a file' }).click());

  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Vereinsliga 2025');
  await page.getByText('“Joerg Mueller” is “Jörg Müller”').click();
  await expect(page.getByText('4 new players')).toBeVisible();
  await expectAccessible(page);
  expect(await app.call('players.list')).toEqual([]);
  await page.getByRole('button', { name: 'Import league' }).click();
  await expect(page.getByRole('heading', { name: 'Vereinsliga 2025', level: 1 })).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText('Jörg Müller');

  await page.getByRole('tab', { name: 'Fixtures' }).click();
  await page.getByRole('button', { name: 'Correct Jörg Müller 3:2 Łukasz Nowak' }).click();
  await page.getByLabel('Goals: Jörg Müller').fill('1');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByRole('button', { name: 'Export' }).click();
  const { name, bytes } = await app.savedFile(() => page.getByRole('button', { name: /^Web page/ }).click());
  expect(name).toBe('Vereinsliga 2025 - Standings.html');
  await page.goto('about:blank');
  await page.setContent(bytes.toString());
  await expect(page.getByRole('rowheader')).toHaveText(['Łukasz Nowak', 'Jörg Müller', '<b>Anna</b>', 'Дмитрий']);
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    '3',
    '3',
    '0',
    '0',
    '19:10',
    '+9',
    '6',
  ]);
  await expectAccessible(page);
});

test('pasted results with a mistake name the row, and import once it is put right', async ({ app }) => {
  const page = await app.open('/import');
  const text = page.getByRole('textbox', { name: 'Results or names' });
  await text.fill('Heim\tGast\tErgebnis\nAnna\tBen\t1:0\nBen\tCarla\t02. Mrz');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText(/Row 3: a spreadsheet has turned the score into a date/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import league' })).toBeDisabled();

  await page.getByRole('button', { name: 'Edit the text' }).click();
  await text.fill((await text.inputValue()).replace('02. Mrz', '2:3'));
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday');
  await page.getByRole('button', { name: 'Import league' }).click();
  await expect(page.getByRole('heading', { name: 'Friday', level: 1 })).toBeVisible();
  expect(await app.call('competitions.list')).toMatchObject([{ name: 'Friday', played: 2 }]);
});

test('S15: a dropped list from German Excel becomes players', async ({ app }) => {
  const page = await app.open('/import');
  const path = test.info().outputPath('Spieler.csv');
  await writeFile(path, Buffer.from('Name;Ort\r\nMüller, Jörg;Köln\r\nWeiß, Änne;Ulm\r\n', 'latin1'));
  const box = (await page.getByRole('heading', { name: 'Drop a file here' }).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: box.x,
      y: box.y,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  await page.getByRole('button', { name: 'Import players' }).click();
  await expect(page.getByRole('heading', { name: 'Players', level: 1 })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Müller, Jörg' })).toBeVisible();
});
