import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/app/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // Software WebGL takes every core it finds, so tests run one at a time.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous on purpose: no test asserts speed, so a busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions,
  },
  projects: [{ name: 'browser' }, { name: 'electron' }],
});
