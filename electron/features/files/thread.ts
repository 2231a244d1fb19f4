import { MessageChannel, Worker, workerData } from 'node:worker_threads';
import { type Endpoint, expose, proxy, wrap } from 'comlink';
import { Refusal, type RefusalData } from '../../../core/refusal.ts';
import { Club } from '../../../db/club.ts';
import type { FileContext, TaskContext } from '../../context.ts';
import { EXPORT_TASKS } from '../export/tasks.ts';
import { HANDOVER_TASKS } from '../handover/tasks.ts';
import { IMPORT_TASKS } from '../import/tasks.ts';

/** A large import or export takes seconds, so it runs on a thread while the hall goes on entering results. */

const TASKS = { ...IMPORT_TASKS, ...EXPORT_TASKS, ...HANDOVER_TASKS };

type Tasks = typeof TASKS;
export type FileTaskName = keyof Tasks;
export type FileTaskInput<Name extends FileTaskName> = Parameters<Tasks[Name]>[0];
export type FileTaskOutput<Name extends FileTaskName> = Awaited<ReturnType<Tasks[Name]>>;

interface Job {
  readonly name: FileTaskName;
  readonly input: FileTaskInput<FileTaskName>;
  readonly folder: string;
  readonly now: number;
}

export function runHere<Name extends FileTaskName>(
  name: Name,
  input: FileTaskInput<Name>,
  context: FileContext,
): Promise<FileTaskOutput<Name>> {
  // The types above have tied the input and the output to the name.
  const task = TASKS[name] as (input: unknown, context: FileContext) => Promise<FileTaskOutput<Name>>;
  return task(input, context);
}

/** What the thread offers. It opens the club as a second program would. */
const served = {
  hasStarted: true,
  async run(
    { name, input, folder, now }: Job,
    onProgress: (done: number, total: number) => unknown,
  ): Promise<{ value: unknown } | { refusal: RefusalData }> {
    const club = await Club.open(folder);
    let lastProgress: unknown;
    const context: FileContext = {
      club,
      read: (work) => club.read((db) => work({ db, now })),
      write: (work) => club.write((db) => work({ db, now })),
      progress(done, total) {
        lastProgress = onProgress(done, total);
      },
    };
    try {
      return { value: await runHere(name, input, context) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toData() };
      throw error;
    } finally {
      club.close();
      // Progress has a channel of its own, and must not arrive after the answer.
      await lastProgress;
    }
  },
};

/** The thread loads this very module, which is found in the same way in the source and in a build. */
export async function runOnThread<Name extends FileTaskName>(
  name: Name,
  input: FileTaskInput<Name>,
  context: TaskContext,
): Promise<FileTaskOutput<Name>> {
  const { port1, port2: filePort } = new MessageChannel();
  const thread = new Worker(new URL(import.meta.url), { workerData: { filePort }, transferList: [filePort] });
  const crash = new Promise<never>((_, reject) => thread.once('error', reject));
  // Node's ports work like the browser's, for which comlink's types are written.
  const remote = wrap<typeof served>(port1 as unknown as Endpoint);
  try {
    await Promise.race([remote.hasStarted, crash]);
  } catch (error) {
    // Blocking the app for a while is better than failing.
    context.host.log(`No thread could be started: ${error}`);
    return runHere(name, input, context);
  }
  const job = { name, input, folder: context.club.folder, now: context.read(({ now }) => now) };
  const onProgress = proxy((done: number, total: number) => context.progress(done, total));
  const answer = await Promise.race([remote.run(job, onProgress), crash]).finally(() => void thread.terminate());
  if ('refusal' in answer) throw new Refusal(answer.refusal.code, answer.refusal.text);
  return answer.value as FileTaskOutput<Name>;
}

if (workerData?.filePort) expose(served, workerData.filePort);
