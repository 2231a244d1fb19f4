import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/app.ts';

test('a second copy is offered, shows when its stick is pulled, and another laptop carries on from it', async ({
  app,
}, testInfo) => {
  const [stick, pocket] = [testInfo.outputPath('stick'), testInfo.outputPath('pocket')];
  mkdirSync(stick, { recursive: true });
  const entrants = ['Anna', 'Ben', 'Carla', 'Deniz'];
  const { id } = await app.call('competitions.create', { name: 'Friday', entrants, hall: { tables: ['real'] } });
  const enterNext = async () => {
    const { fixture } = (await app.call('competitions.matchDay', { id })).tables[0];
    await app.call('results.enter', { fixtureId: fixture.id, goals: { home: 3, away: 2 } });
  };
  let page = await app.open(`/competitions/${id}`);
  await enterNext();
  await page.getByRole('button', { name: 'Keep a second copy' }).click();
  await page.getByRole('textbox', { name: 'Folder' }).fill(stick);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start copying' }).click();
  await expect(page.getByText(`A second copy is kept in ${stick}`)).toBeVisible();

  const stopped = page.getByText('The second copy has stopped');
  renameSync(stick, pocket);
  await enterNext();
  await expect(stopped).toBeVisible();
  await expectAccessible(page);
  renameSync(pocket, stick);
  await expect(stopped).toBeHidden();

  await app.stop();
  for (const name of readdirSync(app.folder)) rmSync(join(app.folder, name), { recursive: true });
  await app.start();
  page = await app.open('/');
  await app.chooseFile(join(stick, readdirSync(stick)[0]), () =>
    page.getByRole('button', { name: 'Open a copy' }).click(),
  );
  await expect(page.getByRole('link', { name: 'Friday' })).toBeVisible();
  expect(await app.call('competitions.get', { id })).toMatchObject({ played: 2 });
  await expect(page.getByRole('button', { name: 'Keep a second copy' })).toBeVisible();
});
