import log from 'electron-log/node.js';

/** Faults, for whoever maintains the app. They are written at once, and one full file is kept beside the current one. */
export function logTo(file: string): void {
  log.transports.file.resolvePathFn = () => file;
  log.transports.console.level = false;
}

export { log };

export const logFile = (): string => log.transports.file.getFile().path;
