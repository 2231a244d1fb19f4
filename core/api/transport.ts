import type { Answer } from './contract.ts';
import type { HostEvent } from './events.ts';

/** How a window reaches the main process, on either host. */
export interface Transport {
  /** Never rejects: a lost connection is an answer with a refusal. */
  call(name: string, input: unknown): Promise<Answer>;
  subscribe(listener: (event: HostEvent) => void): () => void;
}

/** The global under which Electron's preload offers its transport. */
export const BRIDGE_NAME = 'tippClub';
export const IPC_CHANNELS = { call: 'tipp-club:call', event: 'tipp-club:event' } as const;
