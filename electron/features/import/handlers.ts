import type { fileCalls, ImportRequest } from '../../../core/api/files.ts';
import { fileTooLarge, LIMITS } from '../../../core/files/reading.ts';
import { largestImportedLeague, rowsBehind } from '../../../db/imports.ts';
import { sheetsOf } from '../../../files/export/compose.ts';
import type { Handlers, TaskContext } from '../../context.ts';
import { storedSubject } from '../export/subjects.ts';
import { FEWEST_FOR_A_THREAD, run } from '../files/run.ts';

function isLargeImport({ file }: ImportRequest, context: TaskContext): boolean {
  if (file.bytes.length > LIMITS.bytes) throw fileTooLarge();
  return (
    file.bytes.length >= FEWEST_FOR_A_THREAD.bytes ||
    context.read(({ db }) => largestImportedLeague(db)) >= FEWEST_FOR_A_THREAD.rows
  );
}

export const fileHandlers: Handlers<typeof fileCalls> = {
  'files.sheets': ({ subject }, { db, now }) => sheetsOf(storedSubject(db, subject, now)),
  'files.export': (request, context) => {
    const { subject, format } = request;
    const rows = context.read(({ db }) => rowsBehind(db, subject.kind === 'competition' ? subject.id : undefined));
    return run('export', request, rows >= FEWEST_FOR_A_THREAD[format === 'pdf' ? 'pdfRows' : 'rows'], context);
  },
  'files.preview': (request, context) => run('preview', request, isLargeImport(request, context), context),
  'files.import': async (request, context) => {
    const isLarge = isLargeImport(request, context);
    const outcome = await run('import', request, isLarge, context);
    if (isLarge) context.host.emit({ type: 'changed', call: 'files.import' });
    return outcome;
  },
};
