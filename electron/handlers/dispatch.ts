import { z } from 'zod';
import type { Call } from '../../core/api/call.ts';
import { type Answer, type CallName, contract } from '../../core/api/contract.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Club } from '../../db/club.ts';
import type { Host } from '../host.ts';
import type { Context, TaskContext } from './context.ts';
import { handlerMap } from './handler-map.ts';

/** The one door to the handlers, for both hosts and the command line. */
export type Dispatch = (name: string, input: unknown) => Promise<Answer>;

type AnyHandler = (input: unknown, context: Context | TaskContext) => unknown;

const isCallName = (name: string): name is CallName => Object.hasOwn(contract, name);

function invalidInput({ issues: [issue] }: z.ZodError): Refusal {
  const cause = `${issue?.path.join('.') || 'input'}: ${issue?.message}`;
  return new Refusal('invalid-input', {
    en: `The input is not valid (${cause}).`,
    de: `Die Eingabe ist ungültig (${cause}).`,
  });
}

function refusalFor(error: unknown, host: Host): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof z.ZodError) return invalidInput(error);
  host.log(error instanceof Error ? (error.stack ?? error.message) : String(error));
  const cause = error instanceof Error ? error.message : String(error);
  return new Refusal('fault', {
    en: `Something went wrong, and nothing was changed (${cause}).`,
    de: `Etwas ist schiefgegangen; es wurde nichts geändert (${cause}).`,
  });
}

export function createDispatch(club: Club, host: Host, clock: () => number = Date.now): Dispatch {
  const taskContext = (call: string): TaskContext => ({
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

  const run = (name: string, unchecked: unknown): unknown => {
    if (!isCallName(name)) {
      throw new Refusal('unknown-call', { en: `There is no call “${name}”.`, de: `Es gibt keinen Aufruf „${name}“.` });
    }
    const call: Call = contract[name];
    const input = call.input.parse(unchecked ?? {});
    // The handler map's type has already tied each handler to its call's input and context.
    const handler = handlerMap[name] as AnyHandler;
    const context = taskContext(name);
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
