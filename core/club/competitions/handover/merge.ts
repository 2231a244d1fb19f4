import { dequal } from 'dequal';
import {
  type Competition,
  type Entrant,
  type EntrantId,
  FIXTURE_IDS_PER_COMPETITION,
  type Fixture,
  type FixtureId,
} from '../competition.ts';
import type { Setup } from '../setup.ts';
import { type Counterparts, counterparts } from './counterparts.ts';

/**
 * Brings together what this club and a file have made of one competition. Whatever only one of them has changed since
 * their common `base` is taken from that one; what both have changed, in different ways, is a conflict.
 */

export const ORIGINS = ['file', 'stored'] as const;
export type Origin = (typeof ORIGINS)[number];
type Versions<Value> = Readonly<Record<Origin, Value> & { base: Value | null }>;

/** These are merged one by one. The rest of the setup belongs with the draw. */
const SETTINGS = [
  'date',
  'rules',
  'ruleSet',
  'onePrizeEach',
  'hall',
  'entryTerms',
  'clubsApart',
  'holdDraws',
  'schedule',
  'roundDates',
] as const;

export type Disputed =
  | { readonly kind: 'draw' | (typeof SETTINGS)[number] }
  | ({ readonly kind: 'withdrawn' | 'adjustments' } & Record<Origin, EntrantId | undefined>)
  | ({ readonly kind: 'result' | 'appointment' | 'picks' } & Record<Origin, FixtureId | undefined>);

interface MergeConflict {
  readonly key: string;
  readonly about: Disputed;
  readonly choice: Origin | null;
}

export interface Merged {
  /** Until a conflict has its choice, the stored side of it stands. */
  readonly competition: Competition;
  readonly conflicts: readonly MergeConflict[];
  /** The stored fixtures whose result or table the file rightly replaces. */
  readonly replaces: readonly FixtureId[];
  /** From each fixture of the file whose result is wanted to the one that got it, if any. */
  readonly results: ReadonlyMap<FixtureId, FixtureId | null>;
}

/** As it would be stored, so that a missing field equals an undefined one. */
const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));
const same = (one: unknown, other: unknown): boolean => one === other || dequal(plain(one), plain(other));

/** The fields of a fixture that are merged, in the groups that go together. */
const appointmentIn = ({ date, time, venue, postponedFrom }: Fixture): Partial<Fixture> => ({
  date,
  time,
  venue,
  postponedFrom,
});
const callIn = (fixture?: Fixture): Partial<Fixture> => ({ call: fixture?.call, postponedAt: fixture?.postponedAt });
const outcomeOf = ({ result }: Fixture): unknown => result && { ...result, at: 0, matchId: 0, fouls: undefined };
const NOT_DRAWN = {
  ...callIn(),
  date: undefined,
  time: undefined,
  venue: undefined,
  postponedFrom: undefined,
  result: undefined,
  picks: undefined,
};

const drawOf = ({ setup, entrants, entryList, draws, decisions, fixtures }: Competition): unknown => [
  { ...setup, ...Object.fromEntries([...SETTINGS, 'name', 'division'].map((key) => [key, null])) },
  entrants.map((entrant) => ({ ...entrant, withdrawn: null, adjustments: null, club: null })),
  fixtures.map((fixture) => ({ ...fixture, ...NOT_DRAWN })),
  [entryList.order, draws, decisions],
];

const openCalls = ({ fixtures }: Competition): unknown =>
  fixtures.flatMap(({ id, call, result }) => (call && !result ? [id, call.table] : []));

class Merger {
  readonly conflicts: MergeConflict[] = [];
  readonly replaces: FixtureId[] = [];
  readonly results = new Map<FixtureId, FixtureId | null>();
  readonly drawn: Competition;
  readonly #versions: Versions<Competition>;
  readonly #choose: (key: string) => Origin | null;
  readonly #parts: Versions<Counterparts>;
  /** Tables are called by one side alone, or two matches could stand at one. */
  readonly #caller: Origin;

  constructor(versions: Versions<Competition>, choose: (key: string) => Origin | null) {
    const { base, stored, file } = versions;
    [this.#versions, this.#choose] = [versions, choose];
    const origin = this.#originOf(versions, drawOf, 'draw', { kind: 'draw' });
    this.drawn = versions[origin];
    const partsOf = (other: Competition): Counterparts => counterparts(this.drawn, other, base);
    this.#parts = { base: base && partsOf(base), stored: partsOf(stored), file: partsOf(file) };
    const hasCalled = !base || !same(openCalls(file), openCalls(base));
    this.#caller = hasCalled && same(drawOf(file), drawOf(stored)) ? 'file' : origin;
    const old = new Map(
      [...(base ? counterparts(file, base, base).fixtures : [])].map(([id, one]) => [id, outcomeOf(one)]),
    );
    for (const fixture of file.fixtures)
      if (fixture.result && !same(outcomeOf(fixture), old.get(fixture.id))) this.results.set(fixture.id, null);
  }

  /** A side that lacks the thing has no say. */
  #originOf<Item>(
    items: Versions<Item | undefined>,
    read: (item: Item) => unknown,
    key: string,
    about: Disputed,
  ): Origin {
    const { base, stored, file } = items;
    if (!stored || !file) return stored ? 'stored' : 'file';
    const [was, here, there] = [base ? read(base) : undefined, read(stored), read(file)];
    if (same(there, here) || same(there, was)) return 'stored';
    if (same(here, was)) return 'file';
    const choice = this.#choose(key);
    this.conflicts.push({ key, about, choice });
    return choice ?? 'stored';
  }

  #versionsOf<Item>(find: (parts: Counterparts) => Item | undefined): Versions<Item | undefined> {
    const { base, stored, file } = this.#parts;
    return { base: base && find(base), stored: find(stored), file: find(file) };
  }

  setup(): Setup {
    const versions = this.#versions;
    const { name, division, imported } = versions.stored.setup;
    const settings = SETTINGS.map((kind) => {
      // An imported league's date only follows its results.
      const isOwn = kind === 'date' && imported;
      const origin = isOwn ? 'file' : this.#originOf(versions, ({ setup }) => setup[kind], kind, { kind });
      return [kind, versions[origin].setup[kind]];
    });
    return { ...this.drawn.setup, ...Object.fromEntries(settings), name, division };
  }

  entrant(entrant: Entrant): Entrant {
    const all = this.#versionsOf(({ entrants }) => entrants.get(entrant.id));
    const from = (kind: 'withdrawn' | 'adjustments'): Entrant => {
      const about = { kind, stored: all.stored?.id, file: all.file?.id };
      return all[this.#originOf(all, (one) => one[kind] || undefined, `${kind}-${entrant.id}`, about)] ?? entrant;
    };
    const { club } = all.stored ?? entrant;
    return { ...entrant, club, withdrawn: from('withdrawn').withdrawn, adjustments: from('adjustments').adjustments };
  }

  /** A tick is there or not, so two changes to it cannot differ. */
  marked(mark: 'paid' | 'present'): EntrantId[] {
    const marks = (competition: Competition | null): Set<EntrantId> => new Set(competition?.entryList[mark]);
    const [was, here, there] = [marks(this.#versions.base), marks(this.#versions.stored), marks(this.#versions.file)];
    const ids = new Set([...this.drawn.entryList[mark], ...this.drawn.entrants.map(({ id }) => id)]);
    return [...ids].filter((id) => {
      const { base, stored, file } = this.#versionsOf(({ entrants }) => entrants.get(id));
      const isOwn = stored && (!file || here.has(stored.id) !== was.has(base?.id ?? 0));
      return isOwn ? here.has(stored.id) : there.has(file?.id ?? 0);
    });
  }

  fixture(fixture: Fixture): Fixture {
    const all = this.#versionsOf(({ fixtures }) => fixtures.get(fixture.id));
    const { base, stored, file } = all;
    const originOf = (kind: 'result' | 'appointment' | 'picks', read: (one: Fixture) => unknown): Origin =>
      this.#originOf(all, read, `${kind}-${fixture.id % FIXTURE_IDS_PER_COMPETITION}`, {
        kind,
        stored: stored?.id,
        file: file?.id,
      });
    const origin = originOf('result', outcomeOf);
    const { result } = all[origin] ?? fixture;
    if (file && origin === 'file' && result) this.results.set(file.id, fixture.id);
    else if (file) this.results.delete(file.id);
    const hasOldCall = !stored?.result && same(stored?.call, base?.call);
    if (stored && (origin === 'file' || hasOldCall)) this.replaces.push(stored.id);
    const caller = all[result ? origin : this.#caller];
    const dated =
      all[
        originOf('appointment', (one) => (one.date || one.postponedFrom !== undefined ? appointmentIn(one) : undefined))
      ];
    return {
      ...fixture,
      ...appointmentIn(dated ?? fixture),
      ...callIn(!result && caller?.result ? undefined : caller),
      picks: all[originOf('picks', ({ picks }) => picks)]?.picks,
      result,
    };
  }
}

export function mergeVersions(versions: Versions<Competition>, choose: (key: string) => Origin | null): Merged {
  const { stored, file } = versions;
  const merger = new Merger(versions, choose);
  const { drawn, conflicts, replaces, results } = merger;
  // Only what is a new object is saved, or counts as changed.
  const keeping = <Value>(old: Value | undefined, value: Value): Value =>
    old && same(old, value) ? old : plain(value);
  const oldFixtures = new Map(stored.fixtures.map((fixture) => [fixture.id, fixture]));
  const fixtures = drawn.fixtures.map((fixture) => keeping(oldFixtures.get(fixture.id), merger.fixture(fixture)));
  const parts = {
    setup: keeping(stored.setup, merger.setup()),
    entrants: keeping(
      stored.entrants,
      drawn.entrants.map((entrant) => merger.entrant(entrant)),
    ),
    entryList: keeping(stored.entryList, {
      ...drawn.entryList,
      paid: merger.marked('paid'),
      present: merger.marked('present'),
    }),
    draws: keeping(stored.draws, drawn.draws),
    decisions: keeping(stored.decisions, drawn.decisions),
  };
  const merged = { ...stored, ...parts, fixtures };
  const nextFixtureId = Math.max(stored.nextFixtureId, file.nextFixtureId);
  return { competition: dequal(merged, stored) ? stored : { ...merged, nextFixtureId }, conflicts, replaces, results };
}
