import { dequal } from 'dequal';
import { bySide } from '../../../vocabulary.ts';
import {
  type Competition,
  type EntryList,
  FIXTURE_IDS_PER_COMPETITION,
  type Fixture,
  type FixtureId,
  isPlayed,
} from '../competition.ts';
import type { Entrant, EntrantId } from '../entrant.ts';
import { feeOf, paymentsOf, sumOf, withPayments } from '../fees.ts';
import { withPlayers } from '../goals-of-start.ts';
import { isImported, type Setup } from '../setup.ts';
import { playersIn } from '../state/players.ts';
import { findFixture, stateOf } from '../state/state.ts';
import { type Counterparts, counterparts } from './counterparts.ts';
import { type Reordered, reorderedMeetings } from './meetings.ts';
import { withNewcomersOf } from './newcomers.ts';
import { COMPETITION, ENTRANT, FIXTURE, pick, SETUP } from './policy.ts';
import { drawOf, plain, same } from './same.ts';
import { withSequelsOf } from './sequels.ts';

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

/** Undefined for a group with no value set, so that it equals a group which the base lacks. */
const setIn = (values: object): object | undefined =>
  Object.values(values).some((value) => value !== undefined && value !== false) ? values : undefined;

const outcomeOf = ({ result }: Fixture): unknown =>
  result && { ...result, at: 0, matchId: 0, fouls: undefined, corrections: undefined };

const foulsOf = ({ result }: Fixture): unknown =>
  isPlayed(result) ? setIn(bySide((side) => result.fouls[side] || undefined)) : undefined;

const resultOf = (fixture: Fixture): unknown => fixture.result && [outcomeOf(fixture), foulsOf(fixture)];

const correctionsOf = (fixture: Fixture | null | undefined): number =>
  (isPlayed(fixture?.result) && fixture.result.corrections) || 0;

/** The file's value counts if only the file has changed it. */
const quietly = <Item>({ base, stored, file }: Versions<Item | undefined>, read: (item: Item) => unknown): Origin =>
  !stored || (file && same(read(stored), base ? read(base) : undefined)) ? 'file' : 'stored';

const openCalls = ({ fixtures }: Competition): unknown =>
  fixtures.flatMap(({ id, call, result }) => (call && !result ? [id, call.table] : []));

/** Undefined unless both have changed the draw, and one of them only by adding entries. */
function withBothNewcomers(
  { base, stored, file }: Versions<Competition>,
  today: string,
): { origin: Origin; drawn: Competition } | undefined {
  if (!base) return undefined;
  const [was, ours, theirs] = [base, stored, file].map(drawOf);
  if (same(was, theirs) || same(was, ours) || same(ours, theirs)) return undefined;
  const nextFixtureId = Math.max(stored.nextFixtureId, file.nextFixtureId);
  const here = withNewcomersOf(file, { ...stored, nextFixtureId }, base, today);
  const there = here ? undefined : withNewcomersOf(stored, { ...file, nextFixtureId }, base, today);
  return here ? { origin: 'stored', drawn: here } : there && { origin: 'file', drawn: there };
}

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
  /** The games that come whole from one version, since the two have played their meeting in different orders. */
  readonly #whole = new Map<FixtureId, Origin>();

  constructor(versions: Versions<Competition>, choose: (key: string) => Origin | null, today: string) {
    const { base, stored, file } = versions;
    [this.#versions, this.#choose] = [versions, choose];
    const joined = withBothNewcomers(versions, today);
    const origin = joined?.origin ?? this.#originOf(versions, drawOf, 'draw', { kind: 'draw' });
    this.drawn = withSequelsOf([stored, file], joined?.drawn ?? versions[origin], base);
    const partsOf = (other: Competition): Counterparts => counterparts(this.drawn, other, base);
    this.#parts = { base: base && partsOf(base), stored: partsOf(stored), file: partsOf(file) };
    for (const meeting of reorderedMeetings(this.drawn, [this.#parts.stored, this.#parts.file]))
      this.#keepOneOrder(meeting);
    const hasCalled = !base || !same(openCalls(file), openCalls(base));
    this.#caller = hasCalled && same(drawOf(file), drawOf(stored)) ? 'file' : origin;
    const old = new Map(
      [...(base ? counterparts(file, base, base).fixtures : [])].map(([id, one]) => [id, resultOf(one)]),
    );
    for (const fixture of file.fixtures)
      if (fixture.result && !same(resultOf(fixture), old.get(fixture.id))) this.results.set(fixture.id, null);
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

  /** A meeting keeps the order in which it was begun. If both have begun it, that is a conflict. */
  #keepOneOrder({ games, example, isBegun: [here, there] }: Reordered): void {
    const key = `order-${example % FIXTURE_IDS_PER_COMPETITION}`;
    const choice = here && there ? this.#choose(key) : there ? 'file' : 'stored';
    const { stored, file } = this.#versionsOf(({ fixtures }) => fixtures.get(example));
    if (here && there)
      this.conflicts.push({ key, choice, about: { kind: 'picks', stored: stored?.id, file: file?.id } });
    for (const id of here || there ? games : []) this.#whole.set(id, choice ?? 'stored');
  }

  /** The results that this loses are asked about, or listed as left out. */
  #wholeGame(fixture: Fixture, origin: Origin): Fixture {
    const game = this.#parts[origin].asPlayed.get(fixture.id);
    if (origin === 'file' && game?.result) this.results.set(game.id, fixture.id);
    const call = game?.result || origin === this.#caller ? game : undefined;
    return {
      ...fixture,
      ...pick([...FIXTURE.result, ...FIXTURE.aftermath, ...FIXTURE.picks], game),
      ...pick(FIXTURE.call, call),
    };
  }

  #versionsOf<Item>(find: (parts: Counterparts) => Item | undefined): Versions<Item | undefined> {
    const { base, stored, file } = this.#parts;
    return { base: base && find(base), stored: find(stored), file: find(file) };
  }

  setup(): Setup {
    const versions = this.#versions;
    const settings = SETUP.each.map((kind) => {
      // An imported league's date follows its results, and the usual tables follow the entries, so neither is a conflict.
      const isOwn = kind === 'date' && isImported(versions.stored.setup);
      const read = ({ setup }: Competition): unknown =>
        kind === 'hall' && setup.follows?.includes('tables') ? { ...setup.hall, tables: [] } : setup[kind];
      const origin = isOwn ? 'file' : this.#originOf(versions, read, kind, { kind });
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
    const noted = [entrant, all.file, all.stored].find((one) => one?.startRatings);
    return {
      ...entrant,
      ...pick(ENTRANT.noted, noted && withPlayers(noted, entrant.players)),
      ...pick(ENTRANT.ours, all.stored ?? entrant),
      ...merged('withdrawn'),
      ...merged('adjustments'),
    };
  }

  /** A tick or a payment that this club has changed stays, and any other follows the file. */
  entryList(): EntryList {
    const merged = (read: (competition: Competition) => ReadonlyMap<EntrantId, number>): Map<EntrantId, number> => {
      const { base, stored, file } = this.#versions;
      const [was, here, there] = [base && read(base), read(stored), read(file)];
      const total = (amounts: typeof was, entries: readonly EntrantId[] | null | undefined): number | undefined => {
        const found = entries?.flatMap((id) => amounts?.get(id) ?? []) ?? [];
        return found.length > 0 ? sumOf(found) : undefined;
      };
      const ids = new Set([...read(this.drawn).keys(), ...this.drawn.entrants.map(({ id }) => id)]);
      return new Map(
        [...ids].flatMap((id): [EntrantId, number][] => {
          const all = this.#versionsOf(({ entries }) => entries.get(id));
          const own = total(here, all.stored);
          const value = all.stored && (!all.file || own !== total(was, all.base)) ? own : total(there, all.file);
          return value === undefined ? [] : [[id, value]];
        }),
      );
    };
    // A tick is merged like a payment of nothing.
    const present = [...merged(({ entryList }) => new Map(entryList.present.map((id) => [id, 0]))).keys()];
    const payments = merged(paymentsOf);
    const ticked = { ...this.drawn.entryList, present };
    return dequal(payments, paymentsOf(this.drawn)) && !this.#hasOtherFees() ? ticked : withPayments(ticked, payments);
  }

  #hasOtherFees(): boolean {
    return feeOf(this.#versions.stored) !== feeOf(this.#versions.file);
  }

  /** Whether only the file's club has entered the result anew, and for other players. The score alone does not show that. */
  #isPlayedAgain({ base, stored, file }: Versions<Fixture | undefined>): boolean {
    if (stored?.result?.at !== base?.result?.at || file?.result?.at === base?.result?.at) return false;
    const playersAt = (origin: Origin, id = 0): unknown => {
      const state = stateOf(this.#versions[origin]);
      const match = findFixture(state, id);
      return match && playersIn(state, match);
    };
    return !same(playersAt('stored', stored?.id), playersAt('file', file?.id));
  }

  fixture(fixture: Fixture): Fixture {
    const whole = this.#whole.get(fixture.id);
    if (whole) return this.#wholeGame(fixture, whole);
    const all = this.#versionsOf(({ fixtures }) => fixtures.get(fixture.id));
    const { base, stored, file } = all;
    const originOf = (kind: 'result' | 'appointment' | 'picks', read: (one: Fixture) => unknown): Origin =>
      this.#originOf(all, read, `${kind}-${fixture.id % FIXTURE_IDS_PER_COMPETITION}`, {
        kind,
        stored: stored?.id,
        file: file?.id,
      });
    const isAgreed = stored?.result && file?.result && same(outcomeOf(stored), outcomeOf(file));
    // Of two equal results, that one counts whose fouls were changed, in number or only in kind.
    const isOnlyCorrected =
      correctionsOf(file) > correctionsOf(stored) && correctionsOf(stored) === correctionsOf(base);
    const hasSameFouls = isAgreed && same(foulsOf(stored), foulsOf(file));
    const isRenewed = hasSameFouls && base?.result && (isOnlyCorrected || this.#isPlayedAgain(all));
    const origin = isRenewed ? 'file' : originOf('result', isAgreed ? foulsOf : resultOf);
    const isSameMatch = isAgreed || [base, stored, file].every((one) => isPlayed(one?.result));
    const aftermath = isSameMatch ? quietly(all, (one) => setIn(pick(FIXTURE.aftermath, one))) : origin;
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
      ...pick(FIXTURE.aftermath, all[aftermath] ?? fixture),
      ...pick(FIXTURE.call, !result && caller?.result ? undefined : caller),
      ...merged('appointment'),
      ...merged('picks'),
    };
  }
}

export function mergeVersions(
  versions: Versions<Competition>,
  choose: (key: string) => Origin | null,
  today: string,
): Merged {
  const { stored, file } = versions;
  const merger = new Merger(versions, choose, today);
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
    entryList: keeping(stored.entryList, merger.entryList()),
    ...Object.fromEntries(COMPETITION.draw.map((part) => [part, keeping(stored[part], drawn[part])])),
  };
  const merged = { ...stored, ...parts, fixtures };
  const nextFixtureId = Math.max(stored.nextFixtureId, file.nextFixtureId, drawn.nextFixtureId);
  return { competition: dequal(merged, stored) ? stored : { ...merged, nextFixtureId }, conflicts, replaces, results };
}
