import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/app/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './electron/hosts/phones/testing/hold-usual-port.ts',
  // A match takes its real time however many frames are drawn, so a second test can run beside it.
  workers: 2,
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
  // Electron's windows share one screen and its focus.
  projects: [{ name: 'browser' }, { name: 'electron', workers: 1 }],
});
