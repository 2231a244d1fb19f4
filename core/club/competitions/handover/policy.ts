import type { Competition, EntryList, Fixture } from '../competition.ts';
import type { Entrant } from '../entrant.ts';
import type { Setup } from '../setup.ts';

/**
 * How a hand-over merges each field of a competition. A field that is listed under no rule fails the type check.
 * - `draw`: all these fields together come from one of the two versions.
 * - `ours`: this club's value stays, whatever the file says.
 * - Any other rule is a group of fields that is merged by itself. A conflict is shown under the rule's name.
 */

type KeysOf<Value> = Value extends unknown ? keyof Value : never;

const policyFor =
  <Value, Rule extends string>() =>
  <const Policy extends Record<Rule, readonly KeysOf<Value>[]>>(
    policy: Policy & Record<Exclude<KeysOf<Value>, Policy[Rule][number]>, 'needs a merge rule'>,
  ): Policy =>
    policy;

/** The `parts` have their own policies below, and of two next ids the `higher` counts. */
export const COMPETITION = policyFor<Competition, 'draw' | 'ours' | 'parts' | 'higher'>()({
  draw: ['draws', 'decisions'],
  ours: ['id'],
  parts: ['setup', 'entrants', 'entryList', 'fixtures'],
  higher: ['nextFixtureId'],
});

/** `each` of these fields is a group of its own. */
export const SETUP = policyFor<Setup, 'draw' | 'ours' | 'each'>()({
  draw: ['seed', 'seeding', 'playedBy', 'stages', 'preset', 'follows'],
  ours: ['name', 'category', 'division', 'partOf', 'event', 'announcement'],
  each: [
    'date',
    'rules',
    'ruleSet',
    'matchSettings',
    'onePrizeEach',
    'hall',
    'origin',
    'clubsApart',
    'holdDraws',
    'schedule',
    'roundDates',
  ],
});

/**
 * What `followsDraw` comes with the draw, but is no conflict by itself, since each club has its own ratings.
 * `noted` values are set once, so they come with the draw, or else from the version that has them.
 */
export const ENTRANT = policyFor<Entrant, 'draw' | 'followsDraw' | 'noted' | 'ours' | 'withdrawn' | 'adjustments'>()({
  draw: ['id', 'kind', 'players', 'teamName', 'formerName', 'seed', 'ranking', 'late', 'undrawn'],
  followsDraw: ['rating'],
  noted: ['startRatings'],
  ours: ['club'],
  withdrawn: ['withdrawn'],
  adjustments: ['adjustments'],
});

/** `ticks` and `payments` are merged entry by entry. */
export const ENTRY_LIST = policyFor<EntryList, 'draw' | 'ticks' | 'payments'>()({
  draw: ['order'],
  ticks: ['present'],
  payments: ['paid', 'amounts'],
});

/**
 * The `call` of every open match comes from one version, and that of a finished match goes with its result. So does its
 * `aftermath`, unless both have the same match: then a change to it arrives, and of two changes ours stays.
 */
export const FIXTURE = policyFor<Fixture, 'draw' | 'result' | 'aftermath' | 'picks' | 'appointment' | 'call'>()({
  draw: [
    'id',
    'stage',
    'group',
    'section',
    'round',
    'home',
    'away',
    'stakes',
    'game',
    'sequel',
    'partners',
    'waiting',
    'givenUp',
    'rematch',
    'tie',
  ],
  result: ['result'],
  aftermath: ['playedOn', 'awaited'],
  picks: ['picks'],
  appointment: ['date', 'time', 'venue', 'postponedFrom'],
  call: ['call', 'postponedAt'],
});

/** Those fields of a value, with undefined for each one that it lacks. */
export const pick = (fields: readonly string[], value: object = {}): object =>
  Object.fromEntries(fields.map((field) => [field, Reflect.get(value, field)]));
