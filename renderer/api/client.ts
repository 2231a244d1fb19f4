import type { CallName, InputOf, OutputOf } from '../../core/api/contract.ts';
import { Refusal } from '../../core/refusal.ts';
import { transport } from './transport.ts';

/** Asks the main process; a refusal is thrown as the `Refusal` it was there. */
export async function call<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  const answer = await transport.call(name, input);
  if (!answer.ok) throw new Refusal(answer.refusal.code, answer.refusal.text);
  return answer.value as OutputOf<Name>;
}
