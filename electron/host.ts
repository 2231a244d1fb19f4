import type { NamedFile } from '../core/api/desktop.ts';
import type { HostEvent } from '../core/api/events.ts';

/** What only Electron can do. In a browser, the page does the like for itself. */
export interface Desktop {
  saveFile(file: NamedFile): Promise<boolean>;
  openFile(extensions: readonly string[]): Promise<NamedFile | null>;
  setMatchLive(live: boolean): void;
}

/** What the handlers need from whichever host serves them. */
export interface Host {
  /** Tells every window. */
  emit(event: HostEvent): void;
  /** Records a fault for whoever maintains the app. */
  log(message: string): void;
  readonly desktop?: Desktop;
}
