import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build, preview } from 'vite';
import { appPath } from '../electron/paths.ts';
import { chromiumOptions } from './app/chromium.ts';

// Renders assets/table.webp, the start screen's picture. Run it again when the table's look changes.

const [WIDTH, HEIGHT] = [1600, 900];

/** Drawn at twice the size and scaled down, once the scene has settled. The left is dimmed to carry text. */
const PHOTOGRAPH = `(async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  const photo = Object.assign(document.createElement('canvas'), { width: ${WIDTH}, height: ${HEIGHT} });
  const pen = photo.getContext('2d');
  pen.drawImage(document.querySelector('canvas'), 0, 0, photo.width, photo.height);
  const dusk = pen.createLinearGradient(0, 0, 0.52 * photo.width, 0);
  for (let stop = 0; stop <= 10; stop++) dusk.addColorStop(stop / 10, 'rgb(8 24 16 / ' + 0.78 * Math.cos(stop * Math.PI / 20) ** 2 + ')');
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, photo.width, photo.height);
  return photo.toDataURL('image/webp', 0.88).split(',')[1];
})()`;

const outDir = mkdtempSync(join(tmpdir(), 'tipp-club-poster-'));
const config = {
  configFile: false,
  logLevel: 'error',
  root: appPath('renderer/game/scene/poster'),
  build: { outDir },
} as const;
await build({ ...config, plugins: [react()] });
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions);
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: 2 });
  await page.goto(server.resolvedUrls?.local[0] ?? '');
  await page.locator(`canvas[width="${2 * WIDTH}"]`).waitFor();
  writeFileSync(appPath('assets/table.webp'), Buffer.from(await page.evaluate<string>(PHOTOGRAPH), 'base64'));
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}
