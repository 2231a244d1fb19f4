import type { EntrantId, Qualifier } from '../competition.ts';
import type { FixtureList } from './fixture-list.ts';

/** No group has fewer than two. */
export const groupCount = (wanted: number, entrants: number): number =>
  Math.max(1, Math.min(wanted, Math.floor(entrants / 2)));

/** Deals in a snake, A B C C B A, but keeps apart those who come from one group where it can. */
export function dealGroups(qualifiers: readonly Qualifier[], wanted: number): EntrantId[][] {
  const groups = Array.from({ length: groupCount(wanted, qualifiers.length) }, (): Qualifier[] => []);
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
  return groups.map((members) => members.map(({ entrant }) => entrant));
}

const roundsALeg = (size: number): number => (size % 2 === 0 ? size - 1 : size);

/** The circle method, as positions. With an odd number, whoever would meet the hub rests. */
function circleRound(size: number, round: number): [number, number][] {
  const rim = roundsALeg(size);
  const pairs: [number, number][] = [];
  if (rim < size) pairs.push(round % 2 === 0 ? [round, rim] : [rim, round]);
  for (let step = 1; 2 * step < rim; step++) {
    const [ahead, behind] = [(round + step) % rim, (round - step + rim) % rim];
    pairs.push(step % 2 === 1 ? [ahead, behind] : [behind, ahead]);
  }
  return pairs;
}

export function addRoundRobin(list: FixtureList, stage: number, groups: readonly EntrantId[][], legs: number): void {
  const longest = Math.max(...groups.map(({ length }) => roundsALeg(length)));
  for (let round = 0; round < longest * legs; round++) {
    for (const [group, members] of groups.entries()) {
      const perLeg = roundsALeg(members.length);
      const leg = Math.floor(round / perLeg);
      if (leg >= legs) continue;
      for (const pair of circleRound(members.length, round % perLeg)) {
        const [home = null, away = null] = (leg % 2 === 0 ? pair : pair.toReversed()).map((at) => members[at]);
        list.add({ stage, group, section: 'main', round: round + 1, home, away });
      }
    }
  }
}
