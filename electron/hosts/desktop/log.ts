import log from 'electron-log/node.js';

/** Logs faults to this file, without buffering. When it is full, it is kept as the one older log. */
export function logTo(file: string): void {
  log.transports.file.resolvePathFn = () => file;
  log.transports.console.level = false;
}

export { log };

export const logFile = (): string => log.transports.file.getFile().path;
