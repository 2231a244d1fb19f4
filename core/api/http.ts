import { decode, encode } from '@msgpack/msgpack';

export const HTTP_PATHS = { secret: '/api/secret', calls: '/api/calls', events: '/api/events' } as const;
export const SECRET_HEADER = 'x-tipp-club-secret';
export const WIRE_TYPE = 'application/vnd.msgpack';

/** MessagePack carries what Electron's IPC carries for us: plain data and `Uint8Array`. */
export const toWire = (value: unknown): Uint8Array<ArrayBuffer> => encode(value, { ignoreUndefined: true });
export const fromWire = (bytes: ArrayBuffer | Uint8Array): unknown => decode(bytes);
