import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

function chromiumOnPath(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium', 'chromium-browser'].flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
}

/** The Chromium on PATH, or else Playwright's own, drawing WebGL in software so that no GPU is needed. */
export const chromiumOptions: LaunchOptions = {
  executablePath: chromiumOnPath(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
};
