import { BRIDGE_NAME, type Transport } from '../../core/api/transport.ts';
import { createHttpTransport } from './http-transport.ts';

const bridge = (globalThis as { [BRIDGE_NAME]?: Transport })[BRIDGE_NAME];

/** True in Electron, false in a browser. */
export const isDesktop: boolean = bridge !== undefined;

export const transport: Transport = bridge ?? createHttpTransport();
