import { callerOf } from '../../core/api/caller.ts';
import { transport } from './transport.ts';

/** Asks the main process; a refusal is thrown as the `Refusal` it was there. */
export const call = callerOf(transport.call);
