import { mkdtemp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { APP_URL } from '../../electron/hosts/desktop/app-url.ts';
import { appPath } from '../../electron/paths.ts';
import { scriptCallerOf } from '../../scripts/app/script-caller.ts';
import type { AppDriver } from './driver.ts';

export async function driveElectron(folder: string, executablePath: string): Promise<AppDriver> {
  const electron = await _electron.launch({
    executablePath,
    args: [appPath(), `--data=${folder}`, '--lang=en-GB', '--use-angle=swiftshader'],
    locale: 'en-GB',
  });
  const page = await electron.firstWindow();
  await page.waitForURL(`${APP_URL}**`);
  await page.setViewportSize({ width: 1366, height: 768 });
  // Playwright cannot reach native dialogs, so they are answered inside the main process.
  await electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
  });
  return {
    page,
    url: APP_URL,
    call: scriptCallerOf((name, input) => page.evaluate(([name, input]) => tippClub.call(name, input), [name, input])),
    async savedFile(action) {
      const target = await mkdtemp(`${folder}-saved-`);
      await electron.evaluate(({ dialog }, target) => {
        dialog.showSaveDialog = async (_, { defaultPath }) => ({
          canceled: false,
          filePath: `${target}/${defaultPath.split(/[\\/]/).at(-1)}`,
        });
      }, target);
      await action();
      const saved = async () => (await readdir(target)).find((name) => !name.endsWith('.part'));
      await expect.poll(saved, { timeout: 0 }).toBeDefined();
      const name = (await saved())!;
      return { name, bytes: await readFile(join(target, name)) };
    },
    async chooseFile(path, action) {
      await electron.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      }, path);
      await action();
    },
    async secondWindow(action) {
      const [window] = await Promise.all([electron.waitForEvent('window'), action()]);
      return window;
    },
    async stop({ crash }) {
      if (!crash) return electron.close();
      // On Windows, the process that Playwright holds is only a shell round the app.
      const pid = await electron.evaluate(() => process.pid);
      await Promise.all([electron.waitForEvent('close'), process.kill(pid, 'SIGKILL')]);
    },
  };
}
