import type { Player, PlayerId } from '../../people/player.ts';
import { type Competition, isPlayed, withEntrant } from '../competition.ts';
import type { Entrant, EntrantId } from '../entrant.ts';
import { playersOf } from '../entrant.ts';
import { paymentsOf, sumOf, withPayments } from '../fees.ts';
import { withPlayers } from '../goals-of-start.ts';
import { withoutCallsWhere } from '../match-day/calling.ts';
import { isForPairs, isImported } from '../setup.ts';
import { hasEnteredResult } from '../state/fixture-state.ts';
import { peopleAt } from '../state/players.ts';
import { type State, stateOf } from '../state/state.ts';
import { type CompetitionData, nameOf } from '../views/competition-data.ts';
import type { Change } from './change.ts';
import { removeEntrant, withdraw } from './entrants.ts';
import { withMarks } from './entry-list.ts';
import { fuseEntrants, mergeFact } from './fuse-entrants.ts';
import { changeTeam } from './team.ts';

/** The entry that stays gets what the other has paid, and is present if either was. */
function withTicksOf(competition: Competition, from: EntrantId, to: EntrantId): Competition {
  const payments = paymentsOf(competition);
  const paid = payments.get(from);
  if (paid !== undefined) payments.set(to, sumOf([paid, payments.get(to) ?? 0]));
  const moved = { ...competition, entryList: withPayments(competition.entryList, payments) };
  return withMarks(moved, [to], { present: competition.entryList.present.includes(from) || undefined });
}

/**
 * Someone who was entered under two spellings keeps the entry that has played more matches.
 * Before play the other entry is struck off. After that it is withdrawn, and keeps its name and results without a player.
 */
export function dropDoubleEntry(data: CompetitionData, kept: Player, merged: Player): Change {
  const { competition, matches, finished } = data.state;
  const playedBy = ({ id, undrawn }: Entrant): number =>
    undrawn ? -1 : matches.filter(({ home, away, result }) => isPlayed(result) && (home === id || away === id)).length;
  const [spare, staying] = [merged, kept]
    .flatMap((player) =>
      competition.entrants.filter(({ players }) => players.includes(player.id)).map((entrant) => ({ player, entrant })),
    )
    .sort((a, b) => playedBy(a.entrant) - playedBy(b.entrant));
  const fact = mergeFact(kept, merged);
  if (!spare) return { competition, fact };
  const { player, entrant } = spare;
  const players = entrant.players.map((one) => (one === player.id ? null : one));
  if (entrant.kind === 'team') return { ...changeTeam(data, entrant.id, { players }, data.playersById), fact };
  if (entrant.undrawn || !matches.some(hasEnteredResult)) {
    const marked = staying ? withTicksOf(competition, entrant.id, staying.entrant.id) : competition;
    return { ...removeEntrant({ ...data, state: stateOf(marked) }, entrant.id, true), fact };
  }
  const change = finished || entrant.withdrawn ? { competition } : withdraw(data, entrant.id, true);
  const emptied = {
    ...withPlayers(entrant, players),
    formerName: entrant.kind === 'pair' ? nameOf(data, entrant.id) : player.name,
    withdrawn: entrant.withdrawn || !finished,
  };
  return { ...change, competition: withEntrant(change.competition, emptied), fact };
}

/** Two spellings may have been at two tables of an event. Once they are one player, the first that is asked gives him up. */
export function dropDoubleCall({ state, elsewhere }: CompetitionData, kept: Player, merged: Player): Change {
  const { competition } = state;
  const isNeeded = elsewhere?.calls.some(({ people }) => people.includes(kept.id));
  return {
    competition: isNeeded
      ? withoutCallsWhere(competition, (all, match) => peopleAt(all, match).includes(kept.id))
      : competition,
    fact: mergeFact(kept, merged),
  };
}

/** Stands for the second entry's player while it is decided which entry stays. */
const STAND_IN = -1;

/** For a competition from another club, in which two players are one person here. `otherName` gives the second spelling. */
export function withOneEntryEach(data: CompetitionData, otherName: (player: Player) => string): Competition {
  const { competition } = data.state;
  const everyone = playersOf(competition.entrants);
  const seen = new Set<PlayerId | null>();
  const twice = data.playersById.get(everyone.find((id) => id !== null && seen.size === seen.add(id).size) ?? 0);
  // In an imported league of doubles one person may play with several partners.
  if (!twice || (isImported(competition.setup) && isForPairs(competition.setup))) return competition;
  const replacing = (from: Competition, replace: (id: PlayerId | null) => PlayerId | null): State =>
    stateOf({ ...from, entrants: from.entrants.map((one) => ({ ...one, players: one.players.map(replace) })) });
  let count = 0;
  const state = replacing(competition, (id) => (id === twice.id && ++count === 2 ? STAND_IN : id));
  const standIn = { ...twice, id: STAND_IN, name: otherName(twice) };
  const playersById = new Map(data.playersById).set(STAND_IN, standIn);
  const { competition: dropped } =
    fuseEntrants(state.competition, twice, standIn) ?? dropDoubleEntry({ ...data, state, playersById }, twice, standIn);
  return withOneEntryEach({ ...data, state: replacing(dropped, (id) => (id === STAND_IN ? twice.id : id)) }, otherName);
}
