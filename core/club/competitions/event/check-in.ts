import { dequal } from 'dequal';
import type { PlayerId } from '../../people/player.ts';
import type { Command, CommandOf } from '../changes/command.ts';
import { withMarks } from '../changes/entry-list.ts';
import type { Competition } from '../competition.ts';
import { type Entrant, lineUpSize } from '../entrant.ts';
import { awayPlayers, isOut } from '../presence.ts';
import { hasEntryList } from '../setup.ts';
import { stateOf } from '../state/state.ts';

/** An event has one check-in and one cash box, so a person's ticks count in all its competitions. */

const lineUpOf = ({ players }: Entrant, { setup }: Competition): PlayerId[] =>
  players.slice(0, lineUpSize(setup.playedBy)).filter((id) => id !== null);

/** A team's tick does not say which of its players have come. */
const peopleOf = (entrants: readonly Entrant[]): PlayerId[] =>
  entrants.flatMap(({ kind, players }) => (kind === 'team' ? [] : players.filter((id) => id !== null)));

/** Nobody has checked in for a competition that was drawn without an entry list. */
function presentIn({ setup, entrants, entryList }: Competition): Entrant[] {
  const ticked = new Set(entryList.present);
  return hasEntryList(setup) ? entrants.filter((one) => (one.undrawn ? ticked.has(one.id) : !isOut(one))) : [];
}

function checkedIn(competitions: readonly Competition[]): Set<PlayerId> {
  const away = new Set(competitions.flatMap((one) => [...awayPlayers(stateOf(one))]));
  return new Set(competitions.flatMap((one) => peopleOf(presentIn(one))).filter((id) => !away.has(id)));
}

const isComplete = (entrant: Entrant, competition: Competition, here: ReadonlySet<PlayerId>): boolean =>
  entrant.undrawn === true && lineUpOf(entrant, competition).every((id) => here.has(id));

/** Ticks the new entries of people who have checked in for another competition, or all such entries on joining an event. */
export function withCheckInsKept(
  before: Competition,
  changed: Competition,
  othersOf: (changed: Competition) => Competition[],
): Competition {
  const hasJoined = changed.setup.partOf !== before.setup.partOf;
  if (!hasJoined && changed.entrants === before.entrants) return changed;
  const known = new Map(hasJoined ? [] : before.entrants.map(({ id, players }) => [id, players]));
  const fresh = changed.entrants.filter(({ id, players, undrawn }) => undrawn && !dequal(known.get(id), players));
  if (fresh.length === 0) return changed;
  const here = checkedIn(othersOf(changed));
  const ids = fresh.filter((one) => isComplete(one, changed, here)).map(({ id }) => id);
  return withMarks(changed, ids, { present: true });
}

/** Whom a command has found to be here, or not to be. */
function presenceFrom(command: Command, before: Competition, after: Competition): [PlayerId[], present: boolean] {
  if (command.kind === 'events.join') return [peopleOf(presentIn(after)), true];
  if (command.kind === 'entrants.add') {
    const drawn = new Set(before.entrants.flatMap(({ id, undrawn }) => (undrawn ? [] : id)));
    return [peopleOf(after.entrants.filter(({ id, undrawn }) => !undrawn && !drawn.has(id))), true];
  }
  if (command.kind !== 'entries.mark' || command.present === undefined) return [[], true];
  const marked = after.entrants.filter(({ id }) => command.entrantIds.includes(id));
  // Of a pair that is not complete, one partner may well be here.
  if (!command.present) return [peopleOf(marked.filter(({ kind }) => kind === 'person')), false];
  const stillAway = awayPlayers(stateOf(after));
  return [[...peopleOf(marked), ...[...awayPlayers(stateOf(before))].filter((id) => !stillAway.has(id))], true];
}

export const reachesEvent = ({ kind }: Command): boolean =>
  kind === 'entries.mark' || kind === 'entrants.add' || kind === 'events.join';

/** The marks that a command brings to the other competitions of its event. A pair or a team is present once all its players are. */
export function marksElsewhere(
  command: Command,
  { before, after }: Record<'before' | 'after', Competition>,
  others: readonly Competition[],
): { id: number; command: CommandOf<'entries.mark'> }[] {
  const [people, present] = presenceFrom(command, before, after);
  const mark = command.kind === 'entries.mark' ? command : undefined;
  const payers = after.entrants.filter(({ id, kind }) => kind === 'person' && mark?.entrantIds.includes(id));
  const [concerned, paying] = [new Set(people), new Set(mark?.paid === undefined ? [] : peopleOf(payers))];
  const here = new Set([...checkedIn([after, ...others]), ...people]);
  return others.flatMap((other) => {
    const state = stateOf(other);
    const away = awayPlayers(state);
    const changesPresence = (entrant: Entrant): boolean => {
      const own = (entrant.undrawn ? lineUpOf(entrant, other) : entrant.players).filter((id) => concerned.has(id ?? 0));
      if (own.length === 0 || state.finished) return false;
      if (!present) return entrant.undrawn === true;
      return isComplete(entrant, other, here) || (mark !== undefined && own.some((id) => away.has(id ?? 0)));
    };
    const moved = other.entrants.filter(changesPresence);
    const paid = other.entrants.filter(({ kind, players }) => kind === 'person' && paying.has(players[0] ?? 0));
    const entrantIds = [...new Set([...moved, ...paid])].map(({ id }) => id);
    const marks = { present: moved.length > 0 ? present : undefined, paid: paid.length > 0 ? mark?.paid : undefined };
    // Only one who is not drawn can be marked as absent.
    const possible = marks.present === false ? moved.map(({ id }) => id) : entrantIds;
    return possible.length > 0
      ? { id: other.id, command: { kind: 'entries.mark', entrantIds: possible, ...marks } }
      : [];
  });
}
