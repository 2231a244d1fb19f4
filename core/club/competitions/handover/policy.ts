import type { Competition, EntryList, Fixture } from '../competition.ts';
import type { Entrant } from '../entrant.ts';
import type { Setup } from '../setup.ts';

/**
 * How a hand-over merges each field of a competition. A field that is missing here fails the type check.
 * - `draw`: all such fields together come from one of the two versions.
 * - `ours`: this club's value stays, whatever the file says.
 * - Any other word names a group of fields that is merged by itself. A conflict is shown under that name.
 */

type KeysOf<Value> = Value extends unknown ? keyof Value : never;
type Policy<Value, Rule> = Readonly<Record<KeysOf<Value>, Rule>>;

/** `parts` are merged by the policies below, and of the two next ids the higher counts. */
export const COMPETITION = {
  id: 'ours',
  setup: 'parts',
  entrants: 'parts',
  entryList: 'parts',
  fixtures: 'parts',
  draws: 'draw',
  decisions: 'draw',
  nextFixtureId: 'higher',
} as const satisfies Policy<Competition, 'draw' | 'ours' | 'parts' | 'higher'>;

/** Each `setting` is a group of its own. */
export const SETUP = {
  name: 'ours',
  division: 'ours',
  seed: 'draw',
  seeding: 'draw',
  playedBy: 'draw',
  stages: 'draw',
  preset: 'draw',
  date: 'setting',
  rules: 'setting',
  ruleSet: 'setting',
  onePrizeEach: 'setting',
  hall: 'setting',
  origin: 'setting',
  clubsApart: 'setting',
  holdDraws: 'setting',
  schedule: 'setting',
  roundDates: 'setting',
} as const satisfies Policy<Setup, 'draw' | 'ours' | 'setting'>;

export const ENTRANT = {
  id: 'draw',
  kind: 'draw',
  players: 'draw',
  teamName: 'draw',
  formerName: 'draw',
  seed: 'draw',
  rating: 'draw',
  ranking: 'draw',
  late: 'draw',
  undrawn: 'draw',
  club: 'ours',
  withdrawn: 'withdrawn',
  adjustments: 'adjustments',
} as const satisfies Policy<Entrant, 'draw' | 'ours' | 'withdrawn' | 'adjustments'>;

/** `ticks` are merged entry by entry. */
export const ENTRY_LIST = { order: 'draw', paid: 'ticks', present: 'ticks' } as const satisfies Policy<
  EntryList,
  'draw' | 'ticks'
>;

/** The `call` of every open match comes from one version, and that of a finished match goes with its result. */
export const FIXTURE = {
  id: 'draw',
  stage: 'draw',
  group: 'draw',
  section: 'draw',
  round: 'draw',
  home: 'draw',
  away: 'draw',
  stakes: 'draw',
  game: 'draw',
  partners: 'draw',
  waiting: 'draw',
  givenUp: 'draw',
  rematch: 'draw',
  tie: 'draw',
  result: 'result',
  picks: 'picks',
  date: 'appointment',
  time: 'appointment',
  venue: 'appointment',
  postponedFrom: 'appointment',
  call: 'call',
  postponedAt: 'call',
} as const satisfies Policy<Fixture, 'draw' | 'result' | 'picks' | 'appointment' | 'call'>;

export type FieldsUnder<Rules, Rule> = {
  [Field in keyof Rules]: Rules[Field] extends Rule ? Field : never;
}[keyof Rules];

export const fieldsUnder = <Rules extends object, const Rule extends Rules[keyof Rules]>(
  policy: Rules,
  rule: Rule,
): FieldsUnder<Rules, Rule>[] =>
  Object.keys(policy).filter((field) => Reflect.get(policy, field) === rule) as FieldsUnder<Rules, Rule>[];

/** The values of the fields under this rule, with undefined for each one that is missing. */
export const valuesUnder = <Rules extends object>(
  policy: Rules,
  rule: Rules[keyof Rules],
  value: object = {},
): object => Object.fromEntries(fieldsUnder(policy, rule).map((field) => [field, Reflect.get(value, field)]));
