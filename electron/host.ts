import type { HostEvent } from '../core/api/events.ts';

/** What the handlers need from whichever host serves them. */
export interface Host {
  /** Tells every window. */
  emit(event: HostEvent): void;
  /** Records a fault for whoever maintains the app. */
  log(message: string): void;
}
