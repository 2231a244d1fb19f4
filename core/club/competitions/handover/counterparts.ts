import { type Competition, type Fixture, type FixtureId, needsWinner, type Slot } from '../competition.ts';
import { type Entrant, type EntrantId, ownNameOf } from '../entrant.ts';

/** The entrants and fixtures of another version, each under the id that it has in the version whose draw is kept. */
export interface Counterparts {
  readonly entrants: ReadonlyMap<EntrantId, Entrant>;
  /** Their results name the entrants by the ids of the kept version too. */
  readonly fixtures: ReadonlyMap<FixtureId, Fixture>;
}

/** Two clubs may have given one id to different latecomers, so an entrant is known by its players. A team from the base is known by its id. */
function identities({ entrants }: Competition, base: Competition | null): Map<EntrantId, string> {
  const common = new Set(base?.entrants.map(({ id }) => id));
  return new Map(
    entrants.map((entrant) => {
      const [{ id, players }, name] = [entrant, ownNameOf(entrant)];
      return [id, name === undefined ? players.join() : common.has(id) ? `team ${id}` : `new ${name}`];
    }),
  );
}

/** A key for each fixture that is equal in two versions if the same two meet in the same part of a stage, in whatever round. */
function pairingKeys({ fixtures }: Competition, who: ReadonlyMap<EntrantId, string>): Map<Fixture, string> {
  const counts = new Map<string, number>();
  const slotKey = (slot: Slot): unknown => (typeof slot === 'number' ? who.get(slot) : slot);
  return new Map(
    fixtures.map((fixture) => {
      const { stage, section, home, away, game, partners } = fixture;
      const sides = [home, away, partners?.home ?? null, partners?.away ?? null].map(slotKey);
      const key = JSON.stringify([stage, section, sides, game?.positions, needsWinner(fixture)]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [fixture, `${key} ${counts.get(key)}`];
    }),
  );
}

export function counterparts(drawn: Competition, other: Competition, base: Competition | null): Counterparts {
  const [own, theirs] = [identities(drawn, base), identities(other, base)];
  const ownIds = new Map([...own].map(([id, who]) => [who, id]));
  const ownId = (id: EntrantId): EntrantId =>
    own.get(id) === theirs.get(id) ? id : (ownIds.get(theirs.get(id) ?? '') ?? 0);
  const byKey = new Map([...pairingKeys(other, theirs)].map(([fixture, key]) => [key, fixture]));
  const fixtures = [...pairingKeys(drawn, own)].flatMap(([{ id }, key]): [FixtureId, Fixture][] => {
    const found = byKey.get(key);
    if (!found?.result) return found ? [[id, found]] : [];
    const { home, away } = found.result.between;
    return [[id, { ...found, result: { ...found.result, between: { home: ownId(home), away: ownId(away) } } }]];
  });
  return {
    entrants: new Map(other.entrants.map((entrant) => [ownId(entrant.id), entrant])),
    fixtures: new Map(fixtures),
  };
}
