import type { NamedFile } from '../core/api/desktop.ts';
import type { HostEvent, WindowName } from '../core/api/events.ts';
import type { PhonesStatus } from '../core/api/hall.ts';

/** What only Electron can do. In a browser, the page does the like for itself. */
export interface Desktop {
  saveFile(file: NamedFile): Promise<boolean>;
  openFile(extensions: readonly string[]): Promise<NamedFile | null>;
  setMatchLive(window: WindowName, live: boolean): void;
  showOnBoard(route: string, focus: boolean): void;
}

/** The live page for phones. */
export interface Phones {
  status(): PhonesStatus;
  start(competitionId: number, address: string): Promise<void>;
  stop(): Promise<void>;
}

/** What the handlers need from whichever host serves them. */
export interface Host {
  /** Tells every window. */
  emit(event: HostEvent): void;
  /** Records a fault for whoever maintains the app. */
  log(message: string): void;
  readonly desktop?: Desktop;
  readonly phones?: Phones;
}
