import { setImmediate } from 'node:timers/promises';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportRequest, ImportRequest } from '../../../core/api/files.ts';
import type { Publishing } from '../../../core/api/site.ts';
import type { ImportOutcome, ImportPreview } from '../../../core/files/importing.ts';
import { columnsFor } from '../../../db/imports.ts';
import { readSiteSettings } from '../../../db/site.ts';
import { compose } from '../../../files/export/compose.ts';
import { writeFile } from '../../../files/export/write-file.ts';
import { type Reading, readFile } from '../../../files/import/read/read-file.ts';
import { siteFiles } from '../../../files/site/site.ts';
import { writeSite } from '../../../files/site/site-folder.ts';
import type { FileContext } from '../../context.ts';
import { subjectToExport } from '../export/subjects.ts';
import { publicText, publicView } from '../privacy/public-view.ts';
import { planImport } from './import-plan.ts';
import { storeImport } from './store-import.ts';

/** The long work of imports and exports, which runs the same in the main process and on a thread. */

/** How far an import has come once its file is read, and once it is planned. */
const PROGRESS = { read: 0.3, planned: 0.6 };

async function read({ file, ...options }: ImportRequest, context: FileContext, share: number): Promise<Reading> {
  const pause = async (done: number, total: number): Promise<void> => {
    context.progress(done * share, total);
    await setImmediate();
  };
  const remembered = (layout: string): ReturnType<typeof columnsFor> =>
    context.read(({ db }) => columnsFor(db, layout));
  const reading = await readFile(file.bytes, { ...options, pause, remembered });
  await pause(1, 1);
  return reading;
}

export const FILE_TASKS = {
  async export({ subject, ...choices }: ExportRequest, context: FileContext): Promise<NamedFile> {
    const document = context.read(({ db, now }) => {
      const text = choices.text && publicText(db, choices.text);
      return compose(subjectToExport(db, subject, choices, now), { ...choices, text }, now);
    });
    context.progress(1, 2);
    const file = await writeFile(document, choices);
    context.progress(2, 2);
    return file;
  },

  async publish({ folder, language, findable }: Publishing, context: FileContext): Promise<{ pages: number }> {
    const files = context.read(({ db, now }) =>
      siteFiles(publicView(db), { language, now, findable: findable ?? readSiteSettings(db).findable }),
    );
    await writeSite(folder, files, context.progress);
    return { pages: [...files.keys()].filter((name) => name.endsWith('.html')).length };
  },

  async preview(request: ImportRequest, context: FileContext): Promise<ImportPreview> {
    const reading = await read(request, context, 1);
    return context.read(({ db }) => planImport(db, reading, request).preview);
  },

  async import(request: ImportRequest, context: FileContext): Promise<ImportOutcome> {
    const reading = await read(request, context, PROGRESS.read);
    const plan = context.read(({ db }) => planImport(db, reading, request));
    context.progress(PROGRESS.planned, 1);
    const competitionId = storeImport(context, plan, reading);
    context.progress(1, 1);
    return { ...plan.preview, hasChanged: plan.hasChanges, competitionId };
  },
};
