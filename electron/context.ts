import type { z } from 'zod';
import type { Call } from '../core/api/call.ts';
import type { Club } from '../db/club.ts';
import type { Db } from '../db/connection.ts';
import type { Host } from './host.ts';

/** What a read or a write works with. */
export interface Context {
  readonly db: Db;
  /** Milliseconds since 1970, fixed for the call. */
  readonly now: number;
}

export interface TaskContext {
  readonly club: Club;
  readonly host: Host;
  read<Value>(work: (context: Context) => Value): Value;
  /** Runs one transaction and then sends the change event. */
  write<Value>(work: (context: Context) => Value): Value;
  progress(done: number, total: number): void;
}

/** What work on a file needs. It has no host, so it is available on a thread too. */
export type FileContext = Omit<TaskContext, 'host'>;

type Handler<Of> =
  Of extends Call<infer Kind, infer Input, infer Output>
    ? Kind extends 'task'
      ? (input: z.output<Input>, context: TaskContext) => Output | Promise<Output>
      : (input: z.output<Input>, context: Context) => Output
    : never;

export type Handlers<Calls> = { readonly [Name in keyof Calls]: Handler<Calls[Name]> };
