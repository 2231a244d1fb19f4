import { parentPort, Worker, workerData } from 'node:worker_threads';
import { Refusal, type RefusalData } from '../../../core/refusal.ts';
import { Club } from '../../../db/club.ts';
import { tentatively } from '../../../db/competitions/store.ts';
import type { Context, TaskContext } from '../../context.ts';
import { HANDOVER_TASKS } from '../handover/tasks.ts';
import { FILE_TASKS, type FileContext } from './tasks.ts';

/** A large import or export takes seconds, in which the hall must still be able to enter results. */

export interface ThreadContext extends FileContext {
  /** Runs a write and takes it back, so no window hears of it. */
  tryOut<Value>(work: (context: Context) => Value): Value;
}

const TASKS = { ...FILE_TASKS, ...HANDOVER_TASKS };

type Tasks = typeof TASKS;
export type FileTaskName = keyof Tasks;
export type FileTaskInput<Name extends FileTaskName> = Parameters<Tasks[Name]>[0];
export type FileTaskOutput<Name extends FileTaskName> = Awaited<ReturnType<Tasks[Name]>>;

interface Job {
  readonly name: FileTaskName;
  readonly input: unknown;
  readonly folder: string;
  readonly now: number;
}

type Message =
  | 'started'
  | { readonly progress: [done: number, total: number] }
  | { readonly refusal: RefusalData }
  | { readonly value: unknown };

export function runHere<Name extends FileTaskName>(
  name: Name,
  input: FileTaskInput<Name>,
  context: FileContext & Pick<TaskContext, 'club'>,
): Promise<FileTaskOutput<Name>> {
  const tryOut: ThreadContext['tryOut'] = (work) => {
    const now = context.read((inner) => inner.now);
    return context.club.write((db) =>
      tentatively(
        db,
        () => work({ db, now }),
        () => true,
      ),
    );
  };
  // The types above have tied the input and the output to the name.
  const task = TASKS[name] as (input: unknown, context: ThreadContext) => Promise<FileTaskOutput<Name>>;
  return task(input, { ...context, tryOut });
}

/** The thread runs this very module, which is found the same way in the source and in a bundle. */
export function runOnThread<Name extends FileTaskName>(
  name: Name,
  input: FileTaskInput<Name>,
  context: TaskContext,
): Promise<FileTaskOutput<Name>> {
  const fileJob: Job = { name, input, folder: context.club.folder, now: context.read(({ now }) => now) };
  let hasStarted = false;
  return new Promise((resolve, reject) => {
    const thread = new Worker(new URL(import.meta.url), { workerData: { fileJob } });
    thread.on('message', (message: Message) => {
      if (message === 'started') hasStarted = true;
      else if ('progress' in message) context.progress(...message.progress);
      else if ('refusal' in message) reject(new Refusal(message.refusal.code, message.refusal.text));
      else resolve(message.value as FileTaskOutput<Name>);
    });
    thread.on('error', (error) => {
      if (hasStarted) return reject(error);
      // Where no thread can start, a pause is better than no file.
      context.host.log(`No thread could be started: ${error}`);
      resolve(runHere(name, input, context));
    });
  });
}

/** It opens the club as a second program would. */
async function serve({ name, input, folder, now }: Job, send: (message: Message) => void): Promise<Message> {
  send('started');
  const club = await Club.open(folder);
  const inTransaction =
    (kind: 'read' | 'write') =>
    <Value>(work: (context: Context) => Value): Value =>
      club[kind]((db) => work({ db, now }));
  const context: FileContext = {
    read: inTransaction('read'),
    write: inTransaction('write'),
    progress: (...progress) => send({ progress }),
  };
  try {
    return { value: await runHere(name, input as FileTaskInput<FileTaskName>, { ...context, club }) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toData() };
    throw error;
  } finally {
    club.close();
  }
}

if (workerData?.fileJob) {
  const send = (message: Message): void => parentPort?.postMessage(message);
  void serve(workerData.fileJob, send).then(send);
}
