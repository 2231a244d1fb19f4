import type { LaunchOptions } from '@playwright/test';
import { chromiumOnPath } from '../launcher/browser.js';

/** A name for this computer that browsers treat as insecure, as they do a laptop's address in a hall. */
export const HALL_HOST = 'hall.local';

/** The Chromium on PATH, or else Playwright's own, drawing WebGL in software so that no GPU is needed. */
export const chromiumOptions: LaunchOptions = {
  executablePath: chromiumOnPath(),
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    `--host-resolver-rules=MAP ${HALL_HOST} 127.0.0.1`,
  ],
};
