import { writeFile } from 'node:fs/promises';
import { pdfText } from '../files/testing/pdf-text.ts';
import { workbook } from '../files/testing/sample-files.ts';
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

test('a dropped list from German Excel becomes players', async ({ app }) => {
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

test('a table in the club’s own words is read by chosen columns, which outlast a visit elsewhere and are remembered', async ({
  app,
}) => {
  const page = await app.open('/import');
  const text = page.getByRole('textbox', { name: 'Results or names' });
  const goTo = (name: string) => page.getByRole('navigation').getByRole('link', { name }).click();
  await text.fill('Friday\nRed;White;Board;How\nAnna;Ben;1;3:2\nBen;Carla;2;0:1\nCarla;TBD;1;');
  await goTo('Players');
  await goTo('Import');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('button', { name: 'Import league' })).toBeDisabled();
  await page.getByRole('button', { name: /Red$/ }).click();
  await page.getByRole('option', { name: 'Away', exact: true }).click();
  await expect(page.getByText('No column is chosen for “Home”.')).toBeVisible();
  await page.getByRole('button', { name: /White$/ }).click();
  await page.getByRole('option', { name: 'Home', exact: true }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday');
  await page.getByText('The home side’s', { exact: true }).click();
  await goTo('Players');
  await goTo('Import');
  await page.getByRole('tab', { name: 'Rows of the file' }).click();
  await expect(page.getByRole('row')).toHaveText([/Read as/, /Left out/, /Heading/, /Match/, /Match/, /Left out.*TBD/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import league' }).dblclick();
  await expect(page.getByText('Imported “Friday”.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Friday', level: 1 })).toBeVisible();

  await goTo('Import');
  await expect(text).toHaveValue('');
  await text.fill('Red;White;Board;How\nDeniz;Eda;1;4:4');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText('Eda4:4Deniz');
});

test('a corrected file is settled row by row, with its statuses in sight at 1280 pixels', async ({ app }) => {
  const rows =
    'Round,Date,Home,Away,Score\n1,2026-03-05,Ilka,Tobi,3:2\n1,2026-03-05,Merle,Nury,0:4\n2,2026-03-12,Tobi,Merle,';
  await app.call('files.import', { name: 'Liga', file: { name: '', bytes: new TextEncoder().encode(rows) } });
  const page = await app.open('/import');
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page
    .getByRole('textbox', { name: 'Results or names' })
    .fill(rows.replace('Nury', 'Nuri').replace('3:2', '3:3').replace('03-12', '03-19'));
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Liga');
  await page.getByRole('radiogroup', { name: 'Which counts for row 2?' }).getByText('Keep the league’s').click();
  await expect(page.getByRole('button', { name: 'Update league' })).toBeDisabled();
  await page.getByRole('radiogroup', { name: 'Which counts for row 3?' }).getByText('Take the file’s').click();
  await expect(page.getByRole('row').getByText('League has 3:2')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Update league' }).click();
  await expect(page.getByRole('row').nth(1)).toContainText('Nuri');
  await expect(page.getByRole('row')).toHaveCount(5);
});

test('pasted cells bring clubs and categories, and a bad cell is named before anything is added', async ({ app }) => {
  const page = await app.open('/players');
  await page.getByRole('button', { name: 'Paste a list' }).click();
  const dialog = page.getByRole('dialog');
  const cells = 'Name\tVerein\tKategorie\tRangliste\tE-Mail\nAnna\tTKC Ulm\tDamen\t7\t\nAnna\tSV Kiel\t\toben\t';
  await dialog.getByRole('textbox').fill(cells);
  await expect(dialog).toContainText('Row 3: the ranking “oben” of Anna is not a position');
  await expect(dialog).toContainText('Not read: E-Mail.');
  await expect(dialog.getByRole('button', { name: 'Add', exact: true })).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByRole('textbox').fill(cells.replace('oben', '12'));
  await dialog.getByRole('button', { name: 'Add the category' }).click();
  await expect(dialog.getByText('is not a category')).toBeHidden();
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Anna (SV Kiel)' })).toBeVisible();

  await app.open('/import');
  await page
    .getByRole('textbox', { name: 'Results or names' })
    .fill('Name;Verein;Kategorie\nAnna;SV Kiel;U18\nBen;TKC Ulm;');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByRole('button', { name: 'Import players' })).toBeDisabled();
  await page.getByText('Add to the club’s categories: U18').click();
  await page.getByRole('button', { name: 'Import players' }).click();
  await expect(page.getByText('Added 1 player.')).toBeVisible();
  expect(await app.call('players.list')).toMatchObject([
    { categories: ['U18'], ranking: 12 },
    { categories: ['Damen'], ranking: 7 },
    { name: 'Ben' },
  ]);
});

test('the report is edited before it is saved, the edit outlasts the dialog, and certificates go to a chosen place', async ({
  app,
}) => {
  const bytes = new TextEncoder().encode('Anna - Ben 3:2\nAnna - Cem 1:0\nBen - Cem 4:4');
  await app.call('files.import', { name: 'Liga', file: { name: '', bytes } });
  const page = await app.open('/competitions/1');
  const choose = async (sheet: string): Promise<void> => {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('radiogroup', { name: 'What to export' }).getByText(sheet).click();
  };
  const report = page.getByRole('textbox', { name: 'Report' });
  await choose('Report');
  await expect(report).toHaveValue(/^Anna wins Liga\n/);
  await expectAccessible(page);
  await report.fill('Anna again!');
  await page.keyboard.press('Escape');
  await choose('Report');
  const saved = await app.savedFile(() => page.getByRole('button', { name: /^Web page/ }).click());
  expect(saved.bytes.toString()).toContain('>Anna again!<');

  await choose('Certificates');
  await page.getByRole('textbox', { name: 'Places' }).fill('1');
  const certificates = await app.savedFile(() => page.getByRole('button', { name: /^PDF/ }).click());
  expect(pdfText(certificates.bytes).match(/CERTIFICATE/g)).toHaveLength(1);
});
