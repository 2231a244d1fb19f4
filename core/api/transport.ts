import { Refusal, type RefusalData } from '../refusal.ts';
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

export const FOREIGN_PAGE: RefusalData = {
  code: 'foreign-page',
  text: {
    en: 'Only Tipp Club’s own page may make this request.',
    de: 'Diese Anfrage darf nur die Seite von Tipp Club selbst stellen.',
  },
};

const MEGABYTE = 1024 * 1024;
/** In bytes: a backup, which is a whole database. */
export const LARGEST_FILE = 1024 * MEGABYTE;

/** The largest input that a call takes over HTTP, in bytes. */
export const inputLimit = (call: string): number => (call === 'safety.restore' ? LARGEST_FILE : 32 * MEGABYTE);

export const tooLarge = (limit: number): Refusal =>
  new Refusal('too-large', {
    en: `This is larger than the ${limit / MEGABYTE} MB that Tipp Club accepts.`,
    de: `Das ist größer als die ${limit / MEGABYTE} MB, die Tipp Club annimmt.`,
  });
