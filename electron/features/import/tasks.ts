import { setImmediate } from 'node:timers/promises';
import type { ImportRequest } from '../../../core/api/files.ts';
import type { ImportOutcome, ImportPreview } from '../../../core/files/importing.ts';
import { clubZone } from '../../../db/club-details.ts';
import { columnsFor } from '../../../db/imports.ts';
import { type Reading, readFile } from '../../../files/import/read/read-file.ts';
import type { FileContext } from '../../context.ts';
import { planImport } from './import-plan.ts';
import { storeImport } from './store-import.ts';

/** How far an import has come once its file is read, and once it is planned. */
const PROGRESS = { read: 0.3, planned: 0.6 };

async function read({ file, ...options }: ImportRequest, context: FileContext, share: number): Promise<Reading> {
  const pause = async (done: number, total: number): Promise<void> => {
    context.progress(done * share, total);
    await setImmediate();
  };
  const remembered = (layout: string): ReturnType<typeof columnsFor> =>
    context.read(({ db }) => columnsFor(db, layout));
  const zone = context.read(({ db }) => clubZone(db));
  const reading = await readFile(file.bytes, { ...options, zone, pause, remembered });
  await pause(1, 1);
  return reading;
}

export const IMPORT_TASKS = {
  async preview(request: ImportRequest, context: FileContext): Promise<ImportPreview> {
    const reading = await read(request, context, 1);
    return context.read((inner) => planImport(inner, reading, request).preview);
  },

  async import(request: ImportRequest, context: FileContext): Promise<ImportOutcome> {
    const reading = await read(request, context, PROGRESS.read);
    const plan = context.read((inner) => planImport(inner, reading, request));
    context.progress(PROGRESS.planned, 1);
    const competitionId = storeImport(context, plan, reading);
    context.progress(1, 1);
    return { ...plan.preview, hasChanged: plan.hasChanges, competitionId };
  },
};
