import { setImmediate } from 'node:timers/promises';
import type { fileCalls, ImportRequest } from '../../core/api/files.ts';
import { compose, sheetsOf } from '../files/export/compose.ts';
import { storedSubject } from '../files/export/subjects.ts';
import { writeFile } from '../files/export/write-file.ts';
import { planImport } from '../files/import/import-plan.ts';
import type { Reading } from '../files/read/read-file.ts';
import type { Handlers, TaskContext } from './context.ts';

/** Reading is this share of an import's work; the rest is one transaction, which cannot report on the way. */
const READING_SHARE = 0.3;

async function read({ file, ...options }: ImportRequest, context: TaskContext, share: number): Promise<Reading> {
  const { readFile } = await import('../files/read/read-file.ts');
  const pause = async (done: number, total: number): Promise<void> => {
    context.progress(done * share, total);
    await setImmediate();
  };
  const reading = await readFile(file.bytes, { ...options, pause });
  await pause(1, 1);
  return reading;
}

export const fileHandlers: Handlers<typeof fileCalls> = {
  'files.sheets': ({ subject }, { db, now }) => sheetsOf(storedSubject(db, subject, now)),
  'files.export': ({ subject, ...choices }, context) => {
    const document = context.read(({ db, now }) => compose(storedSubject(db, subject, now), choices, now));
    return writeFile(document, choices);
  },
  'files.preview': async (request, context) => {
    const reading = await read(request, context, 1);
    return context.read(({ db }) => planImport(db, reading, request).preview);
  },
  'files.import': async (request, context) => {
    const reading = await read(request, context, READING_SHARE);
    return context.write(({ db, now }) => {
      const { preview, store } = planImport(db, reading, request);
      return { ...preview, competitionId: store(db, now) };
    });
  },
};
