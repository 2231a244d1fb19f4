import { decode, encode } from '@msgpack/msgpack';
import { Refusal } from '../refusal.ts';

export const HTTP_PATHS = { secret: '/api/secret', calls: '/api/calls', events: '/api/events' } as const;
export const SECRET_HEADER = 'x-tipp-club-secret';
export const WIRE_TYPE = 'application/vnd.msgpack';

const MEGABYTE = 1024 * 1024;

/** The largest input a call takes over HTTP, in bytes. Only a backup, which is a whole database, needs more. */
export const inputLimit = (call: string): number => (call.startsWith('safety.') ? 1024 : 32) * MEGABYTE;

/** MessagePack carries what Electron's IPC carries for us: plain data and `Uint8Array`. */
export const toWire = (value: unknown): Uint8Array<ArrayBuffer> => encode(value, { ignoreUndefined: true });
export const fromWire = (bytes: ArrayBuffer | Uint8Array): unknown => decode(bytes);

export function tooLarge(call: string): Refusal {
  const megabytes = inputLimit(call) / MEGABYTE;
  return new Refusal('too-large', {
    en: `This is larger than the ${megabytes} MB that Tipp Club accepts.`,
    de: `Das ist größer als die ${megabytes} MB, die Tipp Club annimmt.`,
  });
}
