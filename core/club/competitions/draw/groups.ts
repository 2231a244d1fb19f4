import type { Qualifier } from '../competition.ts';
import type { EntrantId } from '../entrant.ts';
import type { Contender } from './clubs.ts';
import { spreadClubs } from './spread-clubs.ts';

/** No group has fewer than two. */
export const groupCount = (wanted: number, entrants: number): number =>
  Math.max(1, Math.min(wanted, Math.floor(entrants / 2)));

/** Deals in a snake, A B C C B A, but keeps apart those who come from one group where it can, and then club mates. */
export function dealGroups(qualifiers: readonly Contender[], wanted: number): EntrantId[][] {
  const groups = Array.from({ length: groupCount(wanted, qualifiers.length) }, (): Contender[] => []);
  const mixes = qualifiers.some(({ group }) => group > 0);
  for (let pot = 0; pot * groups.length < qualifiers.length; pot++) {
    const open = pot % 2 === 0 ? [...groups] : groups.toReversed();
    for (const qualifier of qualifiers.slice(pot * groups.length, (pot + 1) * groups.length)) {
      const clashes = open.map((members) =>
        mixes ? members.filter(({ group }) => group === qualifier.group).length : 0,
      );
      open.splice(clashes.indexOf(Math.min(...clashes)), 1)[0]?.push(qualifier);
    }
  }
  return spreadClubs(groups).map((members) => members.map(({ entrant }) => entrant));
}

/** Entrants who come from a list and not from groups. */
export const inListedOrder = (entrants: readonly EntrantId[]): Qualifier[] =>
  entrants.map((entrant, at) => ({ entrant, group: 0, place: at + 1 }));
