import type { Page } from '@playwright/test';
import { pauseMenu, playOn, useDevices } from './playing.ts';
import { type App, expect, test } from './support/app.ts';

test.use({ viewport: { width: 800, height: 450 } });

async function kickOff(app: App): Promise<Page> {
  await app.call('settings.change', { section: 'play', fields: { rules: { shotClockSeconds: null } } });
  await useDevices(app, 'keys-left', 'keys-right');
  const page = await app.open('/play');
  await page.getByRole('button', { name: 'Kick off' }).click();
  return page;
}

async function skipOpening(page: Page): Promise<void> {
  await page.addLocatorHandler(page.locator('[data-interlude]'), () => page.keyboard.press('Space'), {
    noWaitAfter: true,
  });
  await page.locator('[data-on-turn=true]').waitFor();
}

/** A digest of the next drawn frame's pixels, and how much of it is felt. */
const pictureOn = (page: Page) =>
  page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true })!;
    let pixels: Uint32Array;
    // A frame in which nothing was drawn reads as black.
    do {
      await new Promise(requestAnimationFrame);
      pen.drawImage(canvas, 0, 0);
      pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    } while (!pixels.some((pixel) => pixel & 0xffffff));
    const green = pixels.filter((pixel) => ((pixel >> 8) & 255) > 1.5 * (pixel & 255) + 10);
    return {
      digest: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0),
      felt: green.length / pixels.length,
    };
  });

async function stillPicture(page: Page) {
  let picture = await pictureOn(page);
  await expect(async () => {
    const before = picture;
    picture = await pictureOn(page);
    expect(picture).toEqual(before);
  }).toPass();
  return picture;
}

/** Both players hold a key until the picture shows it. */
async function moveFigures(page: Page): Promise<void> {
  const { digest } = await pictureOn(page);
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.down(key);
  await expect.poll(async () => (await pictureOn(page)).digest).not.toBe(digest);
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.up(key);
}

test('a lost WebGL context comes back with the same picture, and the match goes on', async ({ app }) => {
  const page = await kickOff(app);
  await skipOpening(page);
  const onTurn = page.locator('[data-on-turn=true]');
  const taker = await onTurn.getAttribute('aria-label');
  await moveFigures(page);
  await page.keyboard.press('Escape');
  const before = await stillPicture(page);
  expect(before.felt).toBeGreaterThan(0.3);

  const card = await page
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!);
  const message = page.getByText('The picture will be back in a moment');
  await card.evaluate((extension) => extension.loseContext());
  await expect(message).toBeVisible();
  await card.evaluate((extension) => extension.restoreContext());
  await expect(message).toBeHidden();
  await expect.poll(() => pictureOn(page)).toEqual(before);
  await playOn(page);

  await card.evaluate((extension) => extension.loseContext());
  await expect(pauseMenu(page)).toContainText('The match is safe');
  await card.evaluate((extension) => extension.restoreContext());
  await expect(message).toBeHidden();
  await playOn(page);
  await expect(page.getByRole('status', { name: 'Score' })).toHaveText('0:0');
  await expect(onTurn).toHaveAttribute('aria-label', taker!);
  await moveFigures(page);
});

test('place, camera, ball and quality change in the middle of a match', async ({ app }) => {
  const page = await kickOff(app);
  await skipOpening(page);
  await page.keyboard.press('Escape');
  await pauseMenu(page).getByRole('button', { name: 'Picture and sound' }).click();
  for (const choice of ['Reduced', 'Overhead', 'Yellow and red', 'Behind the kicker', 'Living room', 'Medium']) {
    const { digest } = await stillPicture(page);
    await page.getByText(choice, { exact: true }).click();
    if (choice !== 'Reduced') await expect.poll(async () => (await pictureOn(page)).digest).not.toBe(digest);
  }
  await expect(page.locator('[data-quality]')).toHaveAttribute('data-quality', 'medium');
  await expect
    .poll(async () => (await app.call('settings.get', {})).scene)
    .toMatchObject({
      place: 'living-room',
      camera: 'kicker',
      ballColours: 'red-yellow',
      quality: 'medium',
      motion: 'reduced',
    });
});

test('without WebGL the table says why it is missing, and the rest of the app works', async ({ app }) => {
  await app.page.evaluate(withoutWebGl);
  await app.page.addInitScript(withoutWebGl);
  const page = await kickOff(app);
  await expect(page.getByRole('alert')).toContainText('It needs 3D graphics (WebGL 2)');
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('link', { name: 'Players' }).first().click();
  await expect(page.getByRole('heading', { name: 'Players', level: 1 })).toBeVisible();
});

function withoutWebGl(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...options);
  };
}
