import { join } from 'node:path';
import { app } from 'electron';
import i18next from 'i18next';
import { callerOf } from '../../../core/api/caller.ts';
import type { HostEvent } from '../../../core/api/events.ts';
import { languageOf } from '../../../core/language.ts';
import { startService } from '../../service.ts';
import { serveAppScheme } from './app-protocol.ts';
import { chooseFolder, openFile, saveFile } from './file-dialogs.ts';
import { answerCalls } from './ipc.ts';
import { log } from './log.ts';
import { Memory } from './memory.ts';
import { showMenu } from './menu.ts';
import { lockDown } from './security.ts';
import { Windows } from './windows.ts';

const CLOCK_WATCH_MS = 60_000;

/** A restored backup, or another program, may change the language too. */
const mayChangeLanguage = (event: HostEvent): boolean =>
  event.type === 'changed' && /^(settings\.|safety\.|$)/.test(event.call ?? '');

/** Everything that has to wait until Electron is ready. */
export async function openShell(folder: string): Promise<void> {
  log.info(`Tipp Club ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
  const systemLanguage = languageOf(app.getLocale());
  await i18next.changeLanguage(systemLanguage);
  const memory = new Memory(join(app.getPath('userData'), 'memory.json'));
  const windows = new Windows({ memory, onMatchChange: () => refreshMenu() });
  const refreshMenu = (): void => showMenu(windows, folder);

  const service = await startService(folder, {
    emit(event) {
      windows.emit(event);
      if (mayChangeLanguage(event)) void followLanguage();
      if (event.type === 'changed') void followHall();
    },
    log: (message) => log.error(message),
    desktop: {
      saveFile: (file) => saveFile(windows.main, memory, file),
      chooseFolder: () => chooseFolder(windows.main, memory),
      openFile: (extensions) => openFile(windows.main, memory, extensions),
      setMatchLive: (window, live) => windows.setMatchLive(window, live),
      toggleBoardFullscreen: () => windows.toggleBoardFullscreen(),
      showOnBoard: (route, focus) => windows.showOnBoard(route, focus),
    },
  });

  async function followLanguage(): Promise<void> {
    // A club that cannot be opened has no settings; its window says why.
    const settings = await callerOf(service.dispatch)('settings.get').catch(() => undefined);
    const language = settings?.appearance.language ?? 'system';
    await i18next.changeLanguage(language === 'system' ? systemLanguage : language);
    refreshMenu();
  }

  async function followHall(): Promise<void> {
    windows.setHallBusy(await callerOf(service.dispatch)('hall.isBusy').catch(() => false));
  }

  await followLanguage();
  await followHall();
  // A clock that runs out sends no event.
  const clockWatch = setInterval(followHall, CLOCK_WATCH_MS).unref();
  lockDown();
  serveAppScheme();
  answerCalls(service.dispatch, windows);
  app.on('second-instance', () => windows.bringToFront());
  app.on('will-quit', (event) => {
    // Electron would not wait for the last results to reach the second copy.
    event.preventDefault();
    clearInterval(clockWatch);
    void service.stop().finally(() => app.exit(0));
  });
  windows.openMain();
}
