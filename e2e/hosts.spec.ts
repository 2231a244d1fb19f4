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

test('an open tab carries on after its host was killed and started again', async ({
  context,
  electronBinary,
}, testInfo) => {
  test.skip(electronBinary !== undefined, 'Only a browser outlives its host.');
  const folder = testInfo.outputPath('club');
  const first = await startHostProcess({ folder });
  const page = await context.newPage();
  try {
    await first.call('players.add', { name: 'Anna' });
    await page.goto(`${first.url}#/players`);
    await expect(page.getByRole('link', { name: 'Anna' })).toBeVisible();
  } finally {
    await first.stop('SIGKILL');
  }
  const second = await startHostProcess({ folder, port: Number(new URL(first.url).port) });
  try {
    await second.call('players.add', { name: 'Ben' });
    await expect(page.getByRole('link', { name: 'Ben' })).toBeVisible();
  } finally {
    await second.stop();
  }
});
