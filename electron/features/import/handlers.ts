import type { ImportRequest, importCalls } from '../../../core/api/files.ts';
import { fileTooLarge, LIMITS } from '../../../core/files/reading.ts';
import { largestImportedLeague } from '../../../db/imports.ts';
import type { Handlers, TaskContext } from '../../context.ts';
import { FEWEST_FOR_A_THREAD, run } from '../files/run.ts';

function isLargeImport({ file }: ImportRequest, context: TaskContext): boolean {
  if (file.bytes.length > LIMITS.bytes) throw fileTooLarge();
  return (
    file.bytes.length >= FEWEST_FOR_A_THREAD.bytes ||
    context.read(({ db }) => largestImportedLeague(db)) >= FEWEST_FOR_A_THREAD.rows
  );
}

export const importHandlers: Handlers<typeof importCalls> = {
  'files.preview': (request, context) => run('preview', request, isLargeImport(request, context), context),
  'files.import': async (request, context) => {
    const isLarge = isLargeImport(request, context);
    const outcome = await run('import', request, isLarge, context);
    if (isLarge) context.host.emit({ type: 'changed', call: 'files.import' });
    return outcome;
  },
};
