import type { HandoverRequest, handoverCalls } from '../../../core/api/handover.ts';
import { hasReports } from '../../../db/competitions/handed.ts';
import { rowsBehind } from '../../../db/imports.ts';
import type { Handlers } from '../../context.ts';
import { FEWEST_FOR_A_THREAD, run } from '../files/run.ts';

/** Even a small file can unpack to a thousand times its size. Below this, that is still done within a moment. */
const FEWEST_BYTES_FOR_A_THREAD = 20_000;
const FEWEST_REPORTS_FOR_A_THREAD = 10;

const isLarge = ({ file }: HandoverRequest): boolean => file.bytes.length >= FEWEST_BYTES_FOR_A_THREAD;

export const handoverHandlers: Handlers<typeof handoverCalls> = {
  'handover.export': (request, context) => {
    const isLong = context.read(
      ({ db }) =>
        rowsBehind(db, request.id) >= FEWEST_FOR_A_THREAD.siteRows ||
        hasReports(db, request.id, FEWEST_REPORTS_FOR_A_THREAD),
    );
    return run('handOut', request, isLong, context);
  },
  'handover.preview': (request, context) => run('previewHandover', request, isLarge(request), context),
  'handover.import': async (request, context) => {
    const outcome = await run('takeIn', request, isLarge(request), context);
    if (isLarge(request)) context.host.emit({ type: 'changed', call: 'handover.import' });
    return outcome;
  },
};
