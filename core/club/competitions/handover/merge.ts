import { dequal } from 'dequal';
import { type Competition, FIXTURE_IDS_PER_COMPETITION, type Fixture, type FixtureId } from '../competition.ts';
import type { Entrant, EntrantId } from '../entrant.ts';
import { isImported, type Setup } from '../setup.ts';
import { type Counterparts, counterparts } from './counterparts.ts';
import { COMPETITION, ENTRANT, ENTRY_LIST, FIXTURE, pick, SETUP } from './policy.ts';

/**
 * Brings together what this club and a file have made of one competition. Whatever only one of them has changed since
 * their common `base` is taken from that one; what both have changed, in different ways, is a conflict.
 */

export const ORIGINS = ['file', 'stored'] as const;
export type Origin = (typeof ORIGINS)[number];
type Versions<Value> = Readonly<Record<Origin, Value> & { base: Value | null }>;

export type Disputed =
  | { readonly kind: 'draw' | (typeof SETUP.each)[number] }
  | ({ readonly kind: 'withdrawn' | 'adjustments' } & Record<Origin, EntrantId | undefined>)
  | ({ readonly kind: 'result' | 'appointment' | 'picks' } & Record<Origin, FixtureId | undefined>);

interface MergeConflict {
  readonly key: string;
  readonly about: Disputed;
  readonly choice: Origin | null;
}

export interface Merged {
  /** Where a conflict has no choice yet, it has the stored value. */
  readonly competition: Competition;
  readonly conflicts: readonly MergeConflict[];
  /** The stored fixtures whose result or table the file replaces without a question. */
  readonly replaces: readonly FixtureId[];
  /** For each fixture of the file with a new result, the stored fixture that got it, or null if none did. */
  readonly results: ReadonlyMap<FixtureId, FixtureId | null>;
}

/** As it would be stored, so that a missing field equals an undefined one. */
const plain = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value ?? null));
const same = (one: unknown, other: unknown): boolean => one === other || dequal(plain(one), plain(other));

/** Undefined for a group with no value set, so that it equals a group which the base lacks. */
const setIn = (values: object): object | undefined =>
  Object.values(values).some((value) => value !== undefined && value !== false) ? values : undefined;

const outcomeOf = ({ result }: Fixture): unknown => result && { ...result, at: 0, matchId: 0, fouls: undefined };

const drawOf = (competition: Competition): unknown => [
  pick(COMPETITION.draw, competition),
  pick(SETUP.draw, competition.setup),
  pick(ENTRY_LIST.draw, competition.entryList),
  competition.entrants.map((entrant) => pick(ENTRANT.draw, entrant)),
  competition.fixtures.map((fixture) => pick(FIXTURE.draw, fixture)),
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
  /** All open calls come from one version, since two versions could have two matches at one table. */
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

  /** Says which version's value counts, and notes a conflict. An item that only one version has is taken from that one. */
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
    const settings = SETUP.each.map((kind) => {
      // An imported league's date follows its results, so it is never a conflict.
      const isOwn = kind === 'date' && isImported(versions.stored.setup);
      const origin = isOwn ? 'file' : this.#originOf(versions, ({ setup }) => setup[kind], kind, { kind });
      return [kind, versions[origin].setup[kind]];
    });
    return {
      ...this.drawn.setup,
      ...Object.fromEntries(settings),
      ...pick(SETUP.ours, versions.stored.setup),
    };
  }

  entrant(entrant: Entrant): Entrant {
    const all = this.#versionsOf(({ entrants }) => entrants.get(entrant.id));
    const merged = (kind: 'withdrawn' | 'adjustments'): object => {
      const about = { kind, stored: all.stored?.id, file: all.file?.id };
      const origin = this.#originOf(all, (one) => setIn(pick(ENTRANT[kind], one)), `${kind}-${entrant.id}`, about);
      return pick(ENTRANT[kind], all[origin] ?? entrant);
    };
    return {
      ...entrant,
      ...pick(ENTRANT.ours, all.stored ?? entrant),
      ...merged('withdrawn'),
      ...merged('adjustments'),
    };
  }

  /** A tick that this club has changed stays, and any other follows the file. Two changes to one tick cannot conflict. */
  marked(mark: (typeof ENTRY_LIST.ticks)[number]): EntrantId[] {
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
    const merged = (kind: 'appointment' | 'picks'): object =>
      pick(FIXTURE[kind], all[originOf(kind, (one) => setIn(pick(FIXTURE[kind], one)))] ?? fixture);
    return {
      ...fixture,
      ...pick(FIXTURE.result, all[origin] ?? fixture),
      ...pick(FIXTURE.call, !result && caller?.result ? undefined : caller),
      ...merged('appointment'),
      ...merged('picks'),
    };
  }
}

export function mergeVersions(versions: Versions<Competition>, choose: (key: string) => Origin | null): Merged {
  const { stored, file } = versions;
  const merger = new Merger(versions, choose);
  const { drawn, conflicts, replaces, results } = merger;
  // An unchanged part must stay the same object, since that is how a change is recognised.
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
      ...Object.fromEntries(ENTRY_LIST.ticks.map((mark) => [mark, merger.marked(mark)])),
    }),
    ...Object.fromEntries(COMPETITION.draw.map((part) => [part, keeping(stored[part], drawn[part])])),
  };
  const merged = { ...stored, ...parts, fixtures };
  const nextFixtureId = Math.max(stored.nextFixtureId, file.nextFixtureId);
  return { competition: dequal(merged, stored) ? stored : { ...merged, nextFixtureId }, conflicts, replaces, results };
}
