import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app, dialog } from 'electron';
import { causeOf } from '../../../core/refusal.ts';
import { clubFolder } from '../../paths.ts';
import { registerAppScheme } from './app-protocol.ts';
import { log, logFile, logTo } from './log.ts';
import { openShell } from './shell.ts';
import { t } from './texts.ts';

/** Not strict, since Chromium's own switches come by the same way. */
function chosenFolder(): string | undefined {
  const options = { data: { type: 'string' } } as const;
  const { data } = parseArgs({ args: process.argv.slice(1), options, strict: false }).values;
  return typeof data === 'string' ? data : undefined;
}

/** The single-instance lock lives here too, so each club can be open once. */
function keepElectronFilesIn(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    app.setPath('userData', folder);
  } catch {
    // Electron's own folder serves instead, and the window explains what is wrong with the club's.
  }
}

function start(folder: string): void {
  logTo(join(folder, 'logs', 'tipp-club.log'));
  process.on('uncaughtException', (error) => log.error(error));
  process.on('unhandledRejection', (error) => log.error(error));
  // Without it, a computer that has no usable graphics driver gets no WebGL at all.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Without it, Chromium on Linux knows none of the system's voices.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  registerAppScheme();
  // Awaiting this at the top level would hang: Electron gets ready only once this module has loaded.
  app
    .whenReady()
    .then(() => openShell(folder))
    .catch((error: unknown) => {
      log.error(error);
      dialog.showErrorBox(t('failedStart'), `${causeOf(error)}\n\n${logFile()}`);
      app.exit(1);
    });
}

const folder = clubFolder(chosenFolder());
keepElectronFilesIn(join(folder, 'desktop'));
if (app.requestSingleInstanceLock()) start(folder);
else app.quit();
