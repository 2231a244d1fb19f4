import type { HostMessage, RightView } from '../../core/api/phone-link.ts';
import type { PhoneMessage } from '../../core/api/phone-messages.ts';
import { Refusal } from '../../core/refusal.ts';
import { rightsOf } from '../../db/phones/rights.ts';
import { rightViews } from '../../electron/features/rights/right-views.ts';
import type { Phone } from '../../electron/hosts/phones/gate.ts';
import { RightHolders } from '../../electron/hosts/phones/right-holders.ts';
import type { Office } from './office.ts';
import type { Snapshot } from './snapshot.ts';

/** Pads and desks talk to the listener's own attendants, without a network in between. */

export async function whileServed<Value>(
  office: Office,
  competitionId: number,
  work: (holders: RightHolders, phone: Phone, heard: HostMessage[]) => Value | Promise<Value>,
): Promise<Value> {
  const [holders, heard] = [new RightHolders(office.context, competitionId), [] as HostMessage[]];
  office.serve(holders);
  try {
    return await work(holders, { send: (message) => heard.push(message), close: () => {} }, heard);
  } finally {
    holders.close();
    office.serve(undefined);
  }
}

/** Answers what the phone hears back, or undefined if its right is gone. A refusal is thrown. */
export const say = (
  office: Office,
  id: number,
  secret: string,
  message: PhoneMessage,
): Promise<HostMessage[] | undefined> =>
  whileServed(office, id, (holders, phone, heard) => {
    const attendant = holders.admit({ type: 'hello', secret, phoneKey: 'the walk' }, phone);
    attendant?.hear(message);
    for (const one of heard) if (one.type === 'refused') throw new Refusal(one.refusal.code, one.refusal.text);
    return attendant ? heard : undefined;
  });

/** All the competitions that share pads and desks with this one, in their order. */
export async function eventOf(office: Office, id: number): Promise<Snapshot[]> {
  const seen = await office.look(id);
  return seen.view.event ? Promise.all(seen.view.event.competitions.map((one) => office.look(one.id))) : [seen];
}

/** What each pad and desk of a competition shows, by its secret. */
export const phoneViews = (
  { context }: Office,
  id: number,
  asking?: { secret: string; ticket: string },
): Map<string, RightView> =>
  context.read(({ db }) => {
    const rights = rightsOf(db, id);
    const viewOf = rights.length > 0 ? rightViews(db, id) : undefined;
    return new Map(
      viewOf
        ? rights.map((right) => [
            right.secret,
            viewOf(right, '', { followed: right.secret === asking?.secret ? [asking.ticket] : [] }),
          ])
        : [],
    );
  });
