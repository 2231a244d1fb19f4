import { readFile } from 'node:fs/promises';
import type { BrowserContext } from '@playwright/test';
import { startHostProcess } from '../../scripts/app/host-process.ts';
import type { AppDriver } from './driver.ts';

export async function driveBrowser(folder: string, context: BrowserContext): Promise<AppDriver> {
  const host = await startHostProcess({ folder });
  const page = await context.newPage();
  return {
    page,
    url: host.url,
    call: host.call,
    async savedFile(action) {
      // A clip is slow to make on a busy machine, so only the test's own time limit applies.
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 0 }), action()]);
      return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    },
    async chooseFile(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(path);
    },
    async secondWindow(action) {
      const [popup] = await Promise.all([page.waitForEvent('popup'), action()]);
      return popup;
    },
    async stop({ crash }) {
      await Promise.all(context.pages().map((open) => open.close()));
      await host.stop(crash ? 'SIGKILL' : 'SIGTERM');
    },
  };
}
