import { MAX_NAME_LENGTH, type PlayerId } from '../../people/player.ts';
import type { Competition } from '../competition.ts';
import { type Adjustment, type Entrant, lineUpSize, ownNameOf } from '../entrant.ts';
import { LIMITS } from '../limits.ts';
import { hasEntryList, isForPairs, isImported, type Setup } from '../setup.ts';
import { areDistinct, demand, isLine, isName, isWhole } from './values.ts';

/** A pair that has lost a player to a merge is called by both names. */
const LONGEST_TEAM_NAME = 2 * MAX_NAME_LENGTH + ' / '.length;
/** A reason's length is checked before Unicode normalisation, which can make one character into three. */
const LONGEST_REASON = 3 * LIMITS.reason;

/** A merge adds up what two entries have paid. */
const MOST_PAID = LIMITS.fee * LIMITS.entrants;

/** A person or a pair lacks a player only after a merge, and must then have a former name. */
function hasItsPlayers(entrant: Entrant, { playedBy }: Setup): boolean {
  const [{ kind, players }, size] = [entrant, lineUpSize(playedBy)];
  if ((kind === 'team') !== (playedBy.kind === 'team')) return false;
  if (kind === 'team') return isWhole(players.length, size, LIMITS.squad) && !players.includes(null, size);
  const isComplete = kind === playedBy.kind && players.filter((player) => player !== null).length === size;
  return isWhole(players.length, 1, size) && isComplete === (ownNameOf(entrant) === undefined);
}

/** An adjustment may name a stage that has since been taken out of the format. */
const isAdjustment = ({ stage, points, reason }: Adjustment): boolean =>
  isWhole(stage, 0, LIMITS.stages - 1) &&
  isWhole(points, -LIMITS.adjustedPoints, LIMITS.adjustedPoints) &&
  isLine(reason, LONGEST_REASON);

function checkEntrant(entrant: Entrant, setup: Setup): void {
  const { id: number, club, seed, rating, ranking, undrawn, adjustments = [] } = entrant;
  demand(hasItsPlayers(entrant, setup), 'entrant-players', { number });
  const name = ownNameOf(entrant);
  demand(name === undefined || isName(name, LONGEST_TEAM_NAME), 'entrant-name', { number });
  demand(!club || isName(club), 'entrant-name', { number });
  const isSeeded = undrawn ? hasEntryList(setup) && seed === 0 : isWhole(seed, 1);
  demand(isSeeded && Number.isSafeInteger(rating ?? 0) && isWhole(ranking ?? 1, 1), 'entrant-seed', { number });
  demand((entrant.startRatings ?? entrant.players).length === entrant.players.length, 'entrant-seed', { number });
  demand(adjustments.every(isAdjustment), 'adjustment', { number });
}

export function checkEntrants({ setup, entrants, entryList }: Competition): void {
  const most = isImported(setup) ? 2 * LIMITS.matches : LIMITS.entrants;
  demand(entrants.length <= most, 'too-many-entrants', { most });
  for (const [at, entrant] of entrants.entries()) {
    demand(isWhole(entrant.id, (entrants[at - 1]?.id ?? 0) + 1, 2 ** 31), 'entrant-numbers');
    checkEntrant(entrant, setup);
  }
  const ids = new Set(entrants.map(({ id }) => id));
  for (const list of [entryList.order, entryList.paid, entryList.present])
    demand(areDistinct(list) && (isImported(setup) || list.every((id) => ids.has(id))), 'entry-list');
  for (const [id, amount] of Object.entries(entryList.amounts ?? {}))
    demand(entryList.paid.includes(Number(id)) && amount > 0 && amount <= MOST_PAID, 'entry-list');
}

export function checkEnteredOnce({ setup, entrants }: Competition): void {
  // In an imported league of doubles one person may play with several partners.
  if (isImported(setup) && isForPairs(setup)) return;
  const entered = new Map<PlayerId | string, number>();
  for (const { id: number, ...entrant } of entrants)
    for (const who of [...entrant.players, entrant.kind === 'team' ? entrant.teamName : null]) {
      if (who === null) continue;
      demand(!entered.has(who), 'entered-twice', { number, other: entered.get(who) ?? 0 });
      entered.set(who, number);
    }
}
