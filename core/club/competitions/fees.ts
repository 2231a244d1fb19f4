import type { Competition, EntryList } from './competition.ts';
import type { EntrantId } from './entrant.ts';
import { termsOf } from './setup.ts';

export const feeOf = ({ setup }: Competition): number => termsOf(setup)?.fee ?? 0;

/** Adds up in cents, so that no fraction of one is left over. */
export const sumOf = (amounts: readonly number[]): number =>
  amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;

/** Divides an amount among these fees in their order. What is left over goes with the first. */
export function sharesOf(amount: number, fees: readonly number[]): number[] {
  const spare = Math.max(0, sumOf([amount, -sumOf(fees)]));
  return fees.map((fee, at) =>
    sumOf([Math.max(0, Math.min(fee, amount - sumOf(fees.slice(0, at)))), at === 0 ? spare : 0]),
  );
}

/** What each entry that is ticked has paid. */
export function paymentsOf(competition: Competition): Map<EntrantId, number> {
  const { paid, amounts } = competition.entryList;
  return new Map(paid.map((id) => [id, amounts?.[id] ?? feeOf(competition)]));
}

/** A tick that was set while there was no fee has no amount, and so stands for whatever fee is set later. */
export function withPayments({ order, present }: EntryList, payments: ReadonlyMap<EntrantId, number>): EntryList {
  const amounts = [...payments].filter(([, amount]) => amount > 0);
  return {
    order,
    paid: [...payments.keys()],
    present,
    ...(amounts.length > 0 && { amounts: Object.fromEntries(amounts) }),
  };
}
