import type { exportCalls } from '../../../core/api/files.ts';
import { rowsBehind } from '../../../db/imports.ts';
import { sheetsOf } from '../../../files/export/compose.ts';
import type { Handlers } from '../../context.ts';
import { FEWEST_FOR_A_THREAD, run } from '../files/run.ts';
import { storedSubject } from './subjects.ts';

export const exportHandlers: Handlers<typeof exportCalls> = {
  'files.sheets': ({ subject }, { db, now }) => sheetsOf(storedSubject(db, subject, now)),
  'files.export': (request, context) => {
    const { subject, format } = request;
    const rows = context.read(({ db }) => rowsBehind(db, subject.kind === 'competition' ? subject.id : undefined));
    return run('export', request, rows >= FEWEST_FOR_A_THREAD[format === 'pdf' ? 'pdfRows' : 'rows'], context);
  },
};
