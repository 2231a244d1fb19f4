import { join } from 'node:path';
import { app } from 'electron';
import { callerOf } from '../../core/api/caller.ts';
import type { HostEvent } from '../../core/api/events.ts';
import { languageOf } from '../../core/language.ts';
import { startService } from '../service.ts';
import { serveAppScheme } from './app-protocol.ts';
import { openFile, saveFile } from './file-dialogs.ts';
import { answerCalls } from './ipc.ts';
import type { LogFile } from './log-file.ts';
import { Memory } from './memory.ts';
import { showMenu } from './menu.ts';
import { lockDown } from './security.ts';
import { type ShellTexts, TEXTS } from './texts.ts';
import { Windows } from './windows.ts';

/** A restored backup, or another program, may change the language too. */
const mayChangeLanguage = (event: HostEvent): boolean =>
  event.type === 'changed' && /^(settings\.|safety\.|$)/.test(event.call ?? '');

/** Everything that has to wait until Electron is ready. */
export async function openShell(folder: string, log: LogFile): Promise<void> {
  log.write(`Tipp Club ${app.getVersion()} on Electron ${process.versions.electron}, ${process.platform}`);
  const systemLanguage = languageOf(app.getLocale());
  let texts: ShellTexts = TEXTS[systemLanguage];
  const memory = new Memory(join(app.getPath('userData'), 'memory.json'));
  const windows = new Windows({ memory, log, texts: () => texts, onMatchChange: () => refreshMenu() });
  const refreshMenu = (): void => showMenu({ texts, windows, folder, logFile: log.file });

  const service = await startService(folder, {
    emit(event) {
      windows.emit(event);
      if (mayChangeLanguage(event)) void followLanguage();
    },
    log: (message) => log.write(message),
    desktop: {
      saveFile: (file) => saveFile(windows.main, memory, file),
      openFile: (extensions) => openFile(windows.main, memory, extensions),
      setMatchLive: (window, live) => windows.setMatchLive(window, live),
      showOnBoard: (route, focus) => windows.showOnBoard(route, focus),
    },
  });

  async function followLanguage(): Promise<void> {
    // A club that cannot be opened has no settings; its window says why.
    const settings = await callerOf(service.dispatch)('settings.get').catch(() => undefined);
    const language = settings?.appearance.language ?? 'system';
    const before = texts;
    texts = TEXTS[language === 'system' ? systemLanguage : language];
    if (texts !== before) refreshMenu();
  }

  refreshMenu();
  await followLanguage();
  lockDown(log);
  serveAppScheme();
  answerCalls(service.dispatch, windows);
  app.on('second-instance', () => windows.bringToFront());
  app.on('will-quit', () => void service.stop());
  windows.openMain();
}
