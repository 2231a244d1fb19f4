import { once } from 'node:events';
import { createServer } from 'node:http';
import { contract } from '../core/api/contract.ts';
import { secretIn } from '../core/api/http.ts';
import { startHostProcess } from '../scripts/app/host-process.ts';
import { expect, test } from './support/app.ts';

test('the page runs no script of its own making, and reaches nothing outside the app', async ({ app }) => {
  app.allowErrors(/Content Security Policy/);
  const page = await app.open('/');
  await expect(page.getByRole('navigation')).toBeVisible();
  const blocked = await page.evaluate(async () => {
    const violation = () =>
      new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), { once: true }),
      );
    const inline = violation();
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    const first = await inline;
    const connection = violation();
    fetch('data:text/plain,outside').catch(() => {});
    return [first, await connection, 'ran' in window, 'require' in window];
  });
  expect(blocked).toEqual(['script-src-elem', 'connect-src', false, false]);
});

test('an open tab carries on after its host was killed and started again, and the board says so meanwhile', async ({
  context,
  electronBinary,
}, testInfo) => {
  test.skip(electronBinary !== undefined, 'Only a browser outlives its host.');
  const folder = testInfo.outputPath('club');
  const first = await startHostProcess({ folder });
  const [page, board] = [await context.newPage(), await context.newPage()];
  try {
    const entrants = (await first.call('players.ensure', { people: ['Anna', 'Zoe'] })).map(({ id }) => id);
    const { id } = await first.call('competitions.create', { name: 'League', entrants });
    await board.goto(`${first.url}#/board/${id}`);
    await expect(board.getByRole('heading', { level: 1 })).toHaveText('League');
    await page.goto(`${first.url}#/players`);
    await expect(page.getByRole('link', { name: 'Anna' })).toBeVisible();
  } finally {
    await first.stop('SIGKILL');
  }
  await expect(board.getByRole('alert')).toContainText('No connection');
  const second = await startHostProcess({ folder, port: Number(new URL(first.url).port) });
  try {
    await second.call('players.add', { name: 'Ben' });
    await expect(page.getByRole('link', { name: 'Ben' })).toBeVisible();
    await expect(board.getByRole('alert')).toBeHidden();
  } finally {
    await second.stop();
  }
});

test('an open tab tells nothing to another program that takes the port of its stopped host', async ({
  context,
  electronBinary,
}, testInfo) => {
  test.skip(electronBinary !== undefined, 'Only a browser outlives its host.');
  const host = await startHostProcess({ folder: testInfo.outputPath('club') });
  const address = new URL(host.url);
  const page = await context.newPage();
  try {
    await host.call('players.add', { name: 'Anna' });
    await page.goto(`${host.url}#/players`);
    await expect(page.getByRole('link', { name: 'Anna' })).toBeVisible();
  } finally {
    await host.stop();
  }
  const heard = [];
  const other = createServer(({ url, headers }, response) => {
    heard.push(JSON.stringify({ url, headers }));
    response.end(Buffer.alloc(32));
  });
  await once(other.listen(Number(address.port), address.hostname), 'listening');
  try {
    await expect.poll(() => heard.length).toBeGreaterThan(1);
    expect(heard.filter((request) => request.includes(secretIn(address)) || !request.includes('/proof/'))).toEqual([]);
  } finally {
    other.close().closeAllConnections();
  }
});

test('given a preload’s bridge, the page leaves files, the board and navigation to the shell', async ({
  app,
  page,
  electronBinary,
}) => {
  test.skip(electronBinary !== undefined, 'Electron has the real bridge.');
  const entrants = (await app.call('players.ensure', { people: ['Anna', 'Ben'] })).map(({ id }) => id);
  const { id } = await app.call('competitions.create', { name: 'League', entrants });
  const asked = [];
  await page.exposeFunction('toShell', async (name, input) => {
    if (!name.startsWith('desktop.')) return { ok: true, value: await app.call(name, input) };
    asked.push({ name, input: contract[name].input.parse(input) });
    return { ok: true, value: true };
  });
  await page.addInitScript(() => {
    const listeners = new Set();
    const subscribe = (listener) => listeners.add(listener) && (() => listeners.delete(listener));
    Object.assign(window, { listeners, tippClub: { call: (name, input) => toShell(name, input), subscribe } });
  });
  await app.open('/');
  await expect(page.getByRole('navigation')).toBeVisible();
  await page.evaluate((route) => {
    for (const listener of listeners) listener({ type: 'navigate', window: 'main', route });
  }, `/competitions/${id}`);
  await page.getByRole('button', { name: 'Open board' }).click();
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: /^Web page/ }).click();
  await expect
    .poll(() => asked)
    .toMatchObject([
      { name: 'desktop.showOnBoard', input: { route: `/board/${id}`, focus: false } },
      { name: 'desktop.saveFile', input: { name: expect.stringMatching(/\.html$/) } },
    ]);
});
