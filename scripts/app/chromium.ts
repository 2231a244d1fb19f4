import type { LaunchOptions } from '@playwright/test';
import { chromiumOnPath } from '../launcher/browser.js';

/** The Chromium on PATH, or else Playwright's own, drawing WebGL in software so that no GPU is needed. */
export const chromiumOptions: LaunchOptions = {
  executablePath: chromiumOnPath(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
};
