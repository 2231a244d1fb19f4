import { dequal } from 'dequal';
import type { Competition } from '../competition.ts';
import { COMPETITION, ENTRANT, ENTRY_LIST, FIXTURE, pick, SETUP } from './policy.ts';

/** As it would be stored, so that a missing field equals an undefined one. */
export const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));

export const same = (one: unknown, other: unknown): boolean => one === other || dequal(plain(one), plain(other));

/** All that comes from one version together. The later matches of a series follow from results, so they are no part of it. */
export const drawOf = (competition: Competition): unknown => [
  pick(COMPETITION.draw, competition),
  pick(SETUP.draw, competition.setup),
  pick(ENTRY_LIST.draw, competition.entryList),
  competition.entrants.map((entrant) => pick(ENTRANT.draw, entrant)),
  competition.fixtures.filter(({ sequel }) => !sequel).map((fixture) => pick(FIXTURE.draw, fixture)),
];
