import { setImmediate, setTimeout } from 'node:timers/promises';
import type { NamedFile } from '../../../core/api/desktop.ts';
import type { ExportRequest, ImportRequest } from '../../../core/api/files.ts';
import type { Publishing } from '../../../core/api/site.ts';
import type { ImportOutcome, ImportPreview } from '../../../core/files/importing.ts';
import { columnsFor, largestImportedLeague } from '../../../db/imports.ts';
import { readSiteSettings } from '../../../db/site.ts';
import { abandonedStagings, discardStaged } from '../../../db/staging.ts';
import { compose } from '../../../files/export/compose.ts';
import { writeFile } from '../../../files/export/write-file.ts';
import { type Reading, readFile } from '../../../files/import/read/read-file.ts';
import { siteFiles } from '../../../files/site/site.ts';
import { writeSite } from '../../../files/site/site-folder.ts';
import type { TaskContext } from '../../context.ts';
import { publicText, publicView } from '../privacy/public-view.ts';
import { subjectToExport } from './export/subjects.ts';
import { atOnce, type ImportPause, type ImportSteps } from './import/import-league.ts';
import { planImport } from './import/import-plan.ts';

/** The long work of imports and exports, which runs the same in the main process and on a thread. */

export type FileContext = Pick<TaskContext, 'read' | 'write' | 'progress'>;

/** Reading is this share of an import's work. */
const READING_SHARE = 0.3;
/** Fewer are planned and stored in one transaction. */
const FEWEST_ROWS_FOR_SLICES = 5_000;
const SLICE_MS = 250;
/** SQLite lets a waiting writer look again every 100 ms at the latest. */
const GAP_MS = 110;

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

/** Steps until the time of one transaction is up, or until there is work to do outside of it. */
function slice<Outcome>(steps: ImportSteps<Outcome>): IteratorResult<ImportPause, Outcome> {
  const end = performance.now() + SLICE_MS;
  let step = steps.next();
  while (!step.done && !step.value.meanwhile && performance.now() < end) step = steps.next();
  return step;
}

async function discard(stagingId: number, context: FileContext): Promise<void> {
  while (!context.write(({ db }) => discardStaged(db, stagingId))) await setTimeout(GAP_MS);
}

async function inSlices<Outcome>(steps: ImportSteps<Outcome>, context: FileContext): Promise<Outcome> {
  let stagingId: number | undefined;
  try {
    for (;;) {
      const step = context.write(() => slice(steps));
      if (step.done) return step.value;
      stagingId = step.value.stagingId;
      context.progress(READING_SHARE + (1 - READING_SHARE) * step.value.share, 1);
      step.value.meanwhile?.();
      await setTimeout(GAP_MS);
    }
  } catch (error) {
    // What cannot be deleted now, such as on a full disk, stays unseen until a later import sweeps it up.
    if (stagingId !== undefined) await discard(stagingId, context).catch(() => {});
    throw error;
  }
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
    const reading = await read(request, context, READING_SHARE);
    for (const stagingId of context.read(({ db }) => abandonedStagings(db))) await discard(stagingId, context);
    const rows = Math.max(
      reading.fixtures.length,
      8 * reading.names.length,
      context.read(({ db }) => largestImportedLeague(db)),
    );
    if (rows < FEWEST_ROWS_FOR_SLICES) {
      return context.write(({ db, now }) => {
        const { preview, hasChanges, store } = planImport(db, reading, request);
        return { ...preview, hasChanged: hasChanges, competitionId: atOnce(store(db, now, false)) };
      });
    }
    const { preview, hasChanges, steps } = context.read(({ db, now }) => {
      const plan = planImport(db, reading, request);
      return { ...plan, steps: plan.store(db, now, true) };
    });
    return { ...preview, hasChanged: hasChanges, competitionId: await inSlices(steps, context) };
  },
};
