import { Refusal } from '../refusal.ts';
import type { Answer, CallName, InputOf, OutputOf } from './contract.ts';

/** Makes a call by its types, and throws the refusal if there is one. */
export type Caller = <Name extends CallName>(name: Name, input?: InputOf<Name>) => Promise<OutputOf<Name>>;

export function callerOf(send: (name: string, input: unknown) => Promise<Answer>): Caller {
  return async <Name extends CallName>(name: Name, input?: InputOf<Name>): Promise<OutputOf<Name>> => {
    const answer = await send(name, input ?? {});
    if (!answer.ok) throw new Refusal(answer.refusal.code, answer.refusal.text);
    return answer.value as OutputOf<Name>;
  };
}
