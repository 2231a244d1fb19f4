import { decode, encode } from '@msgpack/msgpack';

export const HTTP_PATHS = { proof: '/api/proof', calls: '/api/calls', events: '/api/events' } as const;
export const SECRET_HEADER = 'x-tipp-club-secret';
export const WIRE_TYPE = 'application/vnd.msgpack';

/** The app's address has the secret as its whole path. A cookie would go to every port of this computer. */
export const secretIn = ({ pathname }: { readonly pathname: string }): string => pathname.slice(1);

/** A page cannot give a WebSocket a header. */
export const eventsPath = (secret: string): string => `${HTTP_PATHS.events}/${secret}`;

/** MessagePack carries what Electron's IPC carries for us: plain data and `Uint8Array`. */
export const toWire = (value: unknown): Uint8Array<ArrayBuffer> => encode(value, { ignoreUndefined: true });
export const fromWire = (bytes: ArrayBuffer | Uint8Array): unknown => decode(bytes);
