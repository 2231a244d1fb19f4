import { MAX_NAME_LENGTH, type PlayerId } from '../../people/player.ts';
import type { Adjustment, Competition, Entrant } from '../competition.ts';
import { LIMITS } from '../limits.ts';
import type { Setup } from '../setup.ts';
import { areDistinct, demand, isLine, isName, isWhole } from './values.ts';

/** A pair that has lost a player to a merge is called by both names. */
const LONGEST_TEAM_NAME = 2 * MAX_NAME_LENGTH + ' / '.length;
/** A reason is measured before it is composed, which can make one character into three. */
const LONGEST_REASON = 3 * LIMITS.reason;

/** Outside a team, only someone who was merged away leaves a gap, and then the entrant keeps his name. */
function hasItsPlayers({ teamName, players }: Entrant, { teamSize, doubles }: Setup): boolean {
  if (teamSize)
    return teamName !== null && isWhole(players.length, teamSize, LIMITS.squad) && !players.includes(null, teamSize);
  const [size, present] = [doubles ? 2 : 1, players.filter((player) => player !== null).length];
  return isWhole(players.length, 1, size) && (present === size) === (teamName === null);
}

/** It may belong to a stage that has since been taken out of the format. */
const isAdjustment = ({ stage, points, reason }: Adjustment): boolean =>
  isWhole(stage, 0, LIMITS.stages - 1) &&
  isWhole(points, -LIMITS.adjustedPoints, LIMITS.adjustedPoints) &&
  isLine(reason, LONGEST_REASON);

function checkEntrant(entrant: Entrant, setup: Setup): void {
  const { id: number, teamName, club, seed, rating, ranking, undrawn, adjustments = [] } = entrant;
  demand(hasItsPlayers(entrant, setup), 'entrant-players', { number });
  demand(teamName === null || isName(teamName, LONGEST_TEAM_NAME), 'entrant-name', { number });
  demand(club === undefined || isName(club), 'entrant-name', { number });
  const isSeeded = undrawn ? setup.entryTerms && seed === 0 : isWhole(seed, 1);
  demand(isSeeded && Number.isSafeInteger(rating ?? 0) && isWhole(ranking ?? 1, 1), 'entrant-seed', { number });
  demand(adjustments.every(isAdjustment), 'adjustment', { number });
}

export function checkEntrants({ setup, entrants, entryList }: Competition): void {
  const most = setup.imported ? 2 * LIMITS.matches : LIMITS.entrants;
  demand(entrants.length <= most, 'too-many-entrants', { most });
  for (const [at, entrant] of entrants.entries()) {
    demand(isWhole(entrant.id, (entrants[at - 1]?.id ?? 0) + 1, 2 ** 31), 'entrant-numbers');
    checkEntrant(entrant, setup);
  }
  const ids = new Set(entrants.map(({ id }) => id));
  for (const list of [entryList.order, entryList.paid, entryList.present])
    demand(areDistinct(list) && (setup.imported || list.every((id) => ids.has(id))), 'entry-list');
}

export function checkEnteredOnce({ setup, entrants }: Competition): void {
  // In an imported league of doubles one person may play with several partners.
  if (setup.imported && setup.doubles) return;
  const entered = new Map<PlayerId | string, number>();
  for (const { id: number, players, teamName } of entrants)
    for (const who of [...players, setup.teamSize ? teamName : null]) {
      if (who === null) continue;
      demand(!entered.has(who), 'entered-twice', { number, other: entered.get(who) ?? 0 });
      entered.set(who, number);
    }
}
