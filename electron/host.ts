import type { PhoneSeat, SeatRight } from '../core/api/controllers.ts';
import type { NamedFile } from '../core/api/desktop.ts';
import type { HostEvent, WindowName } from '../core/api/events.ts';
import type { PhonesStatus } from '../core/api/hall.ts';
import type { RehearsalView } from '../core/api/rehearsal.ts';
import type { Knock } from '../core/api/rights.ts';
import type { SecondCopy } from './features/second-copy/second-copy.ts';

/** What only Electron can do. In a browser, the page has its own ways to do these things. */
export interface Desktop {
  saveFile(file: NamedFile): Promise<boolean>;
  openFile(extensions: readonly string[]): Promise<NamedFile | null>;
  chooseFolder(): Promise<string | null>;
  setMatchLive(window: WindowName, live: boolean): void;
  showOnBoard(route: string, focus: boolean): void;
  toggleBoardFullscreen(): void;
}

/** The phones and desks that hold a right to the competition being served. */
export interface Holders {
  readonly door: { expect(isExpected: boolean): void; knocks(): Knock[]; admit(code: string): boolean };
}

/** The phones that play matches on screen. */
interface SeatHolders {
  hold(key: string, seats: readonly PhoneSeat[]): void;
  list(url: string | null): SeatRight[];
  revoke(key: string, seat: string): void;
  pass(from: string, to: string): void;
}

/** The listener for the hall's phones. */
export interface Phones {
  /** Absent while no competition is served. */
  readonly holders?: Holders;
  readonly controllers: SeatHolders;
  /** Null while it is off, or its network has gone. */
  readonly url: string | null;
  status(): PhonesStatus;
  startForControllers(address: string): Promise<void>;
  start(competitionId: number, address: string): Promise<void>;
  serveAgain(): Promise<void>;
  stop(): Promise<void>;
}

/** Lets a copy of the club answer for a while. */
export interface Rehearsing {
  status(): RehearsalView | null;
  begin(competitionId: number): Promise<void>;
  play(toTheEnd: boolean): Promise<void>;
  end(): Promise<void>;
}

/** What the handlers need from whichever host serves them. */
export interface Host {
  /** Tells every window. */
  emit(event: HostEvent): void;
  /** Records a fault for whoever maintains the app. */
  log(message: string): void;
  readonly desktop?: Desktop;
  readonly phones?: Phones;
  readonly rehearsals?: Rehearsing;
  readonly secondCopy?: SecondCopy;
}
