import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { appPath } from '../electron/paths.ts';
import { chromiumOptions } from './app/chromium.ts';

/** Draws `assets/icon.png` from the app's logo. electron-builder derives every system's format from it. */

const SIZE = 1024;
/** macOS expects a margin, and the other systems tolerate it. */
const MARGIN = 72;

const logo = readFileSync(appPath('assets', 'logo.svg'), 'utf8');
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } });
await page.setContent(`<body style="margin: ${MARGIN}px; display: grid">${logo}</body>`);
await page.screenshot({ path: appPath('assets', 'icon.png'), omitBackground: true });
await browser.close();
