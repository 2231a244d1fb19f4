import { z } from 'zod';
import type { Call } from '../core/api/call.ts';
import { type Answer, type CallName, contract } from '../core/api/contract.ts';
import { pastLimit } from '../core/club/competitions/limits.ts';
import { causeOf, Refusal, refusal } from '../core/refusal.ts';
import type { Club } from '../db/club.ts';
import type { Context, TaskContext } from './context.ts';
import { handlerMap } from './handler-map.ts';
import type { Host } from './host.ts';

/** The one door to the handlers, for both hosts and the command line. */
export type Dispatch = (name: string, input: unknown) => Promise<Answer>;

type AnyHandler = (input: unknown, context: Context | TaskContext) => unknown;

export const isCallName = (name: string): name is CallName => Object.hasOwn(contract, name);

function invalidInput({ issues: [issue] }: z.ZodError): Refusal {
  if (issue?.code === 'too_big' && issue.origin !== 'string') return pastLimit(issue.path, Number(issue.maximum));
  const cause = `${issue?.path.join('.') || 'input'}: ${issue?.message}`;
  return refusal('invalid-input', { cause });
}

/** A fault is logged, and becomes a refusal too. */
export function refusalFor(error: unknown, host: Host): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof z.ZodError) return invalidInput(error);
  host.log(error instanceof Error ? (error.stack ?? error.message) : String(error));
  return refusal('fault', { cause: causeOf(error) });
}

/** `call` names the work in the events that it causes. */
export const taskContext = (club: Club, host: Host, call: string, clock: () => number = Date.now): TaskContext => ({
  club,
  host,
  read: (work) => club.read((db) => work({ db, now: clock() })),
  write: (work) => {
    const value = club.write((db) => work({ db, now: clock() }));
    host.emit({ type: 'changed', call });
    return value;
  },
  progress: (done, total) => host.emit({ type: 'progress', call, done, total }),
});

export function createDispatch(club: Club, host: Host, clock: () => number = Date.now): Dispatch {
  const run = (name: string, unchecked: unknown): unknown => {
    if (!isCallName(name)) {
      throw refusal('unknown-call', { name });
    }
    const call: Call = contract[name];
    const input = call.input.parse(unchecked ?? {});
    // The handler map's type has already tied each handler to its call's input and context.
    const handler = handlerMap[name] as AnyHandler;
    const context = taskContext(club, host, name, clock);
    return call.kind === 'task' ? handler(input, context) : context[call.kind]((inner) => handler(input, inner));
  };

  return async (name, input) => {
    try {
      return { ok: true, value: await run(name, input) };
    } catch (error) {
      return { ok: false, refusal: refusalFor(error, host).toData() };
    }
  };
}
