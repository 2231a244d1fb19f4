import type { BySide } from '../../../core/vocabulary.ts';

import { addDays } from './zone.ts';

/** What was typed into one competition: which match ended how on which day, and who paid what. */

export interface KnownResult {
  /** Each under a name that they had when it was typed. */
  readonly players: BySide<readonly string[]>;
  readonly goals: BySide<number>;
  readonly shootOut: BySide<number> | null;
  /** The goals of start that the screen showed, of either side. With any, it moves no rating. */
  readonly given?: number;
  readonly fouls: number;
  /** Where a later match of a series stands. Each club numbers these by itself. */
  readonly sequel?: string;
  /** Several only where the manual leaves the day open. The first one that an outlet shows is binding. */
  days: readonly string[];
}

/** Never changed in place, so that an undo or a hand-over can go back to earlier ones. */
export interface Facts {
  /** By the fixture's number within its competition. */
  readonly results: ReadonlyMap<number, KnownResult>;
  readonly fee: number;
  /** By entry. */
  readonly paid: ReadonlyMap<number, number>;
  /** Those who did not come and are not back yet, each with the fixture that they missed. */
  readonly away: ReadonlyMap<number, number>;
}

/** The facts as a hand-over file had them, and the change that took that file in. */
interface Version {
  readonly id: number;
  readonly facts: Facts | null;
  readonly change: number | null;
}

export interface Event {
  readonly id: number;
  /** Stays the same in the deputy's club, and is never given out again, not even after a restore. */
  readonly key: number;
  readonly createdOn: string;
  facts: Facts;
  /** The facts before each entry of the history, oldest first. */
  readonly before: Map<number, Facts>;
  versions: Version[];
  isDeleted: boolean;
  /** A merge may have joined two of its entries while it was deleted, and so their payments. */
  hasMissedAMerge?: boolean;
}

export const newEvent = (id: number, key: number, createdOn: string, fee = 0): Event => ({
  id,
  key,
  createdOn,
  facts: { results: new Map(), fee, paid: new Map(), away: new Map() },
  before: new Map(),
  versions: [],
  isDeleted: false,
});

export const withResult = (facts: Facts, fixture: number, result: KnownResult): Facts => ({
  ...facts,
  results: new Map(facts.results).set(fixture, result),
});

export const withoutResults = (facts: Facts, fixtures: readonly number[]): Facts => ({
  ...facts,
  results: new Map([...facts.results].filter(([fixture]) => !fixtures.includes(fixture))),
});

/** Whoever pays, pays what is missing of the fee as it is at that moment. */
export function withPayments(facts: Facts, entries: readonly number[], hasPaid: boolean): Facts {
  const paid = new Map(facts.paid);
  for (const entry of entries) {
    if (hasPaid) paid.set(entry, Math.max(paid.get(entry) ?? 0, facts.fee));
    else paid.delete(entry);
  }
  return { ...facts, paid };
}

/** Of those who missed one fixture, the model knows nothing more once one is back, since a partner returns with him. */
export function withBack(facts: Facts, players: readonly number[]): Facts {
  const settled = players.map((player) => facts.away.get(player));
  return { ...facts, away: new Map([...facts.away].filter(([, missed]) => !settled.includes(missed))) };
}

/** The day of matches that are played is put right. */
export function withDay(facts: Facts, fixtures: readonly number[], day: string): Facts {
  const corrected = (fixture: number, result: KnownResult): KnownResult =>
    fixtures.includes(fixture) ? { ...result, days: [day] } : result;
  return {
    ...facts,
    results: new Map([...facts.results].map(([fixture, result]) => [fixture, corrected(fixture, result)])),
  };
}

/** A payment goes with its entry. */
export const withEntries = (facts: Facts, entries: readonly number[]): Facts => ({
  ...facts,
  paid: new Map([...facts.paid].filter(([entry]) => entries.includes(entry))),
});

/** When a competition gets another date, the matches of its old one may move along. */
export function withDate(facts: Facts, from: string, to: string): Facts {
  const moved = (result: KnownResult): KnownResult =>
    result.days.includes(from) ? { ...result, days: [...result.days, to] } : result;
  return { ...facts, results: new Map([...facts.results].map(([fixture, result]) => [fixture, moved(result)])) };
}

/** Goes back to the moment before an entry of the history. */
export function goBack(event: Event, change: number): void {
  event.facts = [...event.before].find(([id]) => id >= change)?.[1] ?? event.facts;
  event.versions = event.versions.filter((version) => (version.change ?? 0) < change);
}

export interface Occasion {
  readonly today: string;
  /** The day on which this evening began: yesterday, after midnight. */
  readonly evening: string;
  /** The fixture's date and the competition's, as the organiser saw them. */
  readonly fixtureDate: string | null;
  readonly eventDate: string;
  /** The other days of its schedule. */
  readonly otherDays: readonly string[];
  readonly isLeague: boolean;
}

/**
 * The day of a typed result: its fixture's date, unless that is still to come. An undated
 * match counts when it is typed, but one of a night's may still count for that night within a week.
 */
export function daysOfPlay({ createdOn }: Event, occasion: Occasion): string[] {
  const { today, evening, fixtureDate, eventDate, otherDays, isLeague } = occasion;
  const isOnADay = otherDays.length > 0 && [eventDate, ...otherDays].includes(today);
  if (fixtureDate !== null) return [...[fixtureDate, today].sort().slice(0, 1), ...(isOnADay ? [today] : [])];
  const isTypedUp = isLeague
    ? eventDate < createdOn && createdOn >= evening
    : [eventDate, createdOn].some((day) => today < addDays(day, 7));
  const mayBeOneDay = isTypedUp || otherDays.length > 0;
  const ownDays = [eventDate, ...otherDays].filter((day) => mayBeOneDay && day < today);
  return [...new Set([today, evening, ...ownDays])];
}
