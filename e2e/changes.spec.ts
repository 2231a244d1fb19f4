import { NAMES, openTab } from './organising.ts';
import { expectAccessible } from './support/accessible.ts';
import { type App, expect, test } from './support/app.ts';

/** Two groups of four are over, and Anna – Carla and Bernd – Dirk are at the tables. */
async function atSemiFinals(app: App): Promise<number> {
  const { id } = await app.call('competitions.create', {
    name: 'Night',
    seeding: 'listed',
    preset: 'club-night',
    entrants: NAMES.slice(0, 8),
    hall: { tables: ['real', 'real'] },
  });
  for (const { fixtures } of (await app.call('competitions.fixtures', { id })).rounds) {
    for (const { id: fixtureId, home, away } of fixtures) {
      const homeWins = home.entrantId! < away.entrantId!;
      await app.call('results.enter', { fixtureId, goals: { home: Number(homeWins), away: Number(!homeWins) } });
    }
  }
  return id;
}

test('a correction names the running matches that it would re-pair, and the draw can be kept', async ({ app }) => {
  const page = await app.open(`/competitions/${await atSemiFinals(app)}/fixtures`);
  await page.getByRole('button', { name: /^Correct (Anna 1:0 Dirk|Dirk 0:1 Anna)$/ }).click();
  await page.getByRole('textbox', { name: 'Goals: Dirk' }).fill('9');
  await page.keyboard.press('Enter');
  const question = page.getByRole('dialog', { name: 'This changes more than you asked' });
  await expect(question.getByRole('listitem')).toContainText([
    'Anna – Carla becomes Dirk – Carla',
    'Bernd – Dirk becomes Bernd – Anna',
  ]);
  await expectAccessible(page);
  await question.getByRole('button', { name: 'Change, but keep the draw' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await openTab(page, 'Match day');
  await expect(page.getByRole('textbox', { name: 'Score: Anna against Carla' })).toBeVisible();
});

test('a late entry that is called off keeps its draft and adds nobody, and a leaver’s place is filled', async ({
  app,
}) => {
  const page = await app.open(`/competitions/${await atSemiFinals(app)}/entrants`);
  await page.getByRole('button', { name: 'Late entry' }).click();
  await page.getByRole('textbox', { name: 'Players' }).fill('Mia');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const question = page.getByRole('dialog', { name: 'This changes more than you asked' });
  await expect(question).toContainText('These matches are taken off their tables');
  await question.getByRole('button', { name: 'Cancel' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Late entry' }).click();
  await expect(page.getByRole('textbox', { name: 'Players' })).toHaveValue('Mia');
  await page.keyboard.press('Escape');
  expect(await app.call('players.list')).toHaveLength(8);

  await page.getByRole('button', { name: 'More: Anna' }).click();
  await page.getByRole('menuitem', { name: 'Withdraw' }).click();
  await expect(page.getByRole('dialog')).toContainText('Anna – Carla is taken off table');
  await page.getByRole('button', { name: 'Withdraw' }).click();
  await openTab(page, 'Match day');
  await page.getByRole('button', { name: 'Move Eda up' }).click();
  await expect(page.getByRole('textbox', { name: 'Score: Eda against Carla' })).toBeVisible();
});

test('a new competition keeps its names while the organiser looks elsewhere, and forgets them once drawn', async ({
  app,
}) => {
  const page = await app.open('/competitions/new');
  const names = page.getByRole('textbox', { name: 'Players' });
  await names.fill(NAMES.join('\n'));
  await page.getByRole('link', { name: 'Players' }).click();
  await expect(page.getByRole('heading', { name: 'Players', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(names).toHaveValue(NAMES.join('\n'));
  await page.getByRole('button', { name: 'Draw and start' }).click();
  await expect(page.getByRole('tablist')).toBeVisible();
  await app.open('/competitions/new');
  await expect(names).toHaveValue('');
});

test('the hall clock gives its signals: kick-off, the last minute, half-time and full time', async ({ app }) => {
  const { id } = await app.call('competitions.create', {
    name: 'Night',
    entrants: NAMES.slice(0, 3),
    hall: { tables: ['real'] },
  });
  const pitches: number[] = [];
  await app.page.exposeFunction('heard', (hertz: number) => pitches.push(hertz));
  await app.page.addInitScript(`{
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard(this.frequency.value);
      start.call(this, when);
    };
  }`);
  const expectBlasts = async (...expected: number[]): Promise<void> => {
    await expect.poll(() => pitches).toEqual(expected);
    pitches.length = 0;
  };
  await app.call('matchDay.clock', { id, action: 'reset', halfSeconds: 3 });
  const page = await app.open(`/competitions/${id}/match-day`);
  await page.getByRole('button', { name: 'Kick-off' }).click();
  await expectBlasts(880, 660, 660);
  await page.getByRole('button', { name: 'Second half' }).click();
  // The half ends audibly wherever the organiser is.
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.getByRole('link', { name: 'Players' }).click();
  await expectBlasts(880, 660, 660, 660);

  await app.call('matchDay.clock', { id, action: 'reset', halfSeconds: 63 });
  await page.goBack();
  await expect(page.getByRole('timer')).toHaveText('1:03');
  await page.getByRole('button', { name: 'Kick-off' }).click();
  await expectBlasts(880, 1320);
});

test('with twelve tables each still shows the whole name of its round', async ({ app }) => {
  const { id } = await app.call('competitions.create', {
    name: 'Night',
    preset: 'club-night',
    entrants: Array.from({ length: 36 }, (_, at) => `Player ${at + 1}`),
    hall: { tables: Array(12).fill('real') },
  });
  const page = await app.open(`/competitions/${id}`);
  const titles = page.getByText(/^Group . · Round \d$/);
  await expect(titles).toHaveCount(12);
  expect(await titles.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0);
});

test('a result that arrives while its form is open is replaced only after a question', async ({ app }) => {
  const { id } = await app.call('competitions.create', {
    name: 'Pair',
    entrants: ['Anna', 'Bernd'],
    hall: { tables: ['real'] },
  });
  const [{ fixture }] = (await app.call('competitions.matchDay', { id })).tables;
  const score = async () => (await app.call('fixtures.get', { fixtureId: fixture.id })).fixture.scoreText;
  const page = await app.open(`/competitions/${id}/match-day`);
  await page.getByRole('textbox', { name: /^Score: / }).press('Enter');
  await page.getByRole('textbox', { name: `Goals: ${fixture.home.name}` }).fill('2');
  await page.getByRole('textbox', { name: `Goals: ${fixture.away.name}` }).fill('2');
  await app.call('results.enter', { fixtureId: fixture.id, goals: { home: 3, away: 1 } });
  await expect(page.getByText('1 of 2')).toBeAttached();

  const question = page.getByRole('dialog', { name: 'This has been changed meanwhile' });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(question.getByRole('listitem')).toContainText('3:1');
  await expectAccessible(page);
  await question.getByRole('button', { name: 'Cancel' }).click();
  expect(await score()).toBe('3:1');
  await page.getByRole('button', { name: 'Save' }).click();
  await question.getByRole('button', { name: 'Change anyway' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await score()).toBe('2:2');
});
