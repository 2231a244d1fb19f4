import { dequal } from 'dequal';
import { refusal } from '../../../refusal.ts';
import type { PlayerId } from '../../people/player.ts';
import type { Competition } from '../competition.ts';
import { entryOf } from '../entrant.ts';
import { feeOf, paymentsOf, withPayments } from '../fees.ts';
import { hasEntryList } from '../setup.ts';
import type { State } from '../state/state.ts';
import { seededAsListed } from '../usual.ts';
import { type CompetitionData, namedEntrant } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import type { CommandOf } from './command.ts';
import type { RatedPlayers } from './entries.ts';
import { addEntries } from './entry-list.ts';

const entrantIdsOf = ({ entrants }: Competition): Map<PlayerId | null, number> =>
  new Map(entrants.map(({ id, players }) => [players[0] ?? null, id]));

/** Those of these people who are not on the list yet. Refuses a competition that cannot take them. */
export function newcomersTo<Someone extends { readonly playerId?: PlayerId; readonly name: string }>(
  { competition, finished }: State,
  people: readonly Someone[],
): Someone[] {
  const { setup } = competition;
  if (setup.playedBy.kind !== 'person') throw refusal(`wrong-entrant/${setup.playedBy.kind}`);
  const listed = entrantIdsOf(competition);
  const newcomers = people.filter(({ playerId }) => !listed.has(playerId ?? 0));
  const [first] = newcomers;
  if (first && (finished || !hasEntryList(setup)))
    throw refusal(finished ? 'takes-no-entries/finished' : 'takes-no-entries', { name: first.name, title: setup.name });
  return newcomers;
}

/** It only ever adds entries and payments, so the same list can be taken twice. After the draw, new entries wait on the list. */
export function takeEntries(
  { state }: CompetitionData,
  { people }: CommandOf<'entries.take'>,
  rated: RatedPlayers,
): Change {
  const before = state.competition;
  const newcomers = newcomersTo(state, people);
  const entries = newcomers.map(({ playerId }) => entryOf('person', [playerId]));
  const added = entries.length > 0 ? addEntries(before, entries, rated) : undefined;
  const listed = added ? seededAsListed(added.competition, newcomers) : before;
  const [ids, was, payments] = [entrantIdsOf(listed), paymentsOf(before), paymentsOf(before)];
  for (const { playerId, paid } of hasEntryList(before.setup) ? people : []) {
    const id = ids.get(playerId) ?? 0;
    if (paid) payments.set(id, Math.max(paid === true ? feeOf(before) : paid, was.get(id) ?? 0));
  }
  const payers = listed.entrants.filter(({ id }) => payments.get(id) !== was.get(id));
  const names = payers.map((entrant) => namedEntrant(entrant, rated.playersById));
  return {
    competition: dequal(payments, was) ? listed : { ...listed, entryList: withPayments(listed.entryList, payments) },
    fact: added?.fact ?? { kind: 'marked', names, paid: true },
  };
}
