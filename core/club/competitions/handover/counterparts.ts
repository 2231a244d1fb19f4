import { dequal } from 'dequal';
import { bySide } from '../../../vocabulary.ts';
import { withSquad } from '../changes/team.ts';
import { type Competition, type Fixture, type FixtureId, isDecisive, type Member, type Slot } from '../competition.ts';
import { type Entrant, type EntrantId, ownNameOf } from '../entrant.ts';
import { type FixtureState, hasEnteredResult, isUnderWay } from '../state/fixture-state.ts';
import { stateOf } from '../state/state.ts';
import { same } from './same.ts';

/** The entrants and fixtures of another version, each under the id that it has in the version whose draw is kept. */
export interface Counterparts {
  readonly entrants: ReadonlyMap<EntrantId, Entrant>;
  /** The ids that an entry has in this version. There are two where the other club has merged two spellings. */
  readonly entries: ReadonlyMap<EntrantId, readonly EntrantId[]>;
  /** They name the entrants and their players as the kept version does. */
  readonly fixtures: ReadonlyMap<FixtureId, Fixture>;
  /** The same, but each game of teams with the players that this version has in it. */
  readonly asPlayed: ReadonlyMap<FixtureId, Fixture>;
}

/**
 * Two clubs may have given one id to different latecomers, so an entrant is known by its players. A team or a pair can
 * change those, and is traced back to the base by its name, or by its id and a player who has stayed.
 */
export function identities({ entrants }: Competition, base: Competition | null): Map<EntrantId, string> {
  const keyOf = (entrant: Entrant): string => ownNameOf(entrant) ?? `#${entrant.players}`;
  const [byKey, byId] = [
    new Map(base?.entrants.map((one) => [keyOf(one), one])),
    new Map(base?.entrants.map((one) => [one.id, one])),
  ];
  const unchanged = new Set(entrants.map(keyOf));
  return new Map(
    entrants.map((entrant) => {
      const was = byId.get(entrant.id);
      const isChanged =
        was && !unchanged.has(keyOf(was)) && was.players.some((id) => id && entrant.players.includes(id));
      return [entrant.id, keyOf(byKey.get(keyOf(entrant)) ?? (isChanged ? was : entrant))];
    }),
  );
}

/**
 * `other` with the kept version's order in each team. Its meetings that have begun keep the order in which they began.
 * A newcomer whom the kept version lacks stands for the player whose position he has taken since the base.
 */
function inSameOrder(
  other: Competition,
  kept: (entrant: Entrant) => Entrant | undefined,
  base: Competition | null,
): Competition {
  const hasBegun = (meeting: FixtureState): boolean => hasEnteredResult(meeting) || isUnderWay(meeting);
  return other.entrants
    .filter(({ kind }) => kind === 'team')
    .reduce((before, team) => {
      const { players } = kept(team) ?? team;
      if (dequal(players, team.players)) return before;
      const earlier = (base && stateOf(base).entries.get(team.id)?.players) ?? [];
      const standing = team.players.map((player, at) => {
        const replaced = earlier[at];
        const isKept = player !== null && players.includes(player);
        return !isKept && replaced && !team.players.includes(replaced) ? replaced : player;
      });
      return withSquad(stateOf(before), { ...team, players: standing }, players, hasBegun);
    }, other);
}

/** By a key that is equal in two versions if the same two meet in the same part of a stage, in whatever round. A game has its meeting's two. */
function byPairing({ fixtures }: Competition, who: ReadonlyMap<EntrantId, string>): Map<string, Fixture[]> {
  const byId = new Map(fixtures.map((one) => [one.id, one]));
  const slotKey = (slot: Slot): unknown => (typeof slot === 'number' ? who.get(slot) : slot);
  return Map.groupBy(fixtures, (fixture) => {
    const { stage, section, game, sequel, partners } = fixture;
    const { home, away } = (game && byId.get(game.of)) ?? fixture;
    const sides = [home, away, partners?.home ?? null, partners?.away ?? null].map(slotKey);
    return JSON.stringify([stage, section, sides, game?.positions, sequel?.number, isDecisive(fixture)]);
  });
}

/** Pairs up the fixtures of the same two. Those with the same id belong together, since one version may lack an earlier one. The rest go in order. */
function paired(own: readonly Fixture[], others: readonly Fixture[]): { kept: Fixture; found: Fixture }[] {
  const [ownIds, byId] = [new Set(own.map(({ id }) => id)), new Map(others.map((one) => [one.id, one]))];
  const rest = others.filter(({ id }) => !ownIds.has(id)).values();
  return own.flatMap((kept) => {
    const found = byId.get(kept.id) ?? rest.next().value;
    return found ? { kept, found } : [];
  });
}

export function counterparts(drawn: Competition, version: Competition, base: Competition | null): Counterparts {
  const [own, theirs] = [identities(drawn, base), identities(version, base)];
  const ownIds = new Map([...own].map(([id, who]) => [who, id]));
  const ownId = (id: EntrantId): EntrantId =>
    own.get(id) === theirs.get(id) ? id : (ownIds.get(theirs.get(id) ?? '') ?? 0);
  const other = inSameOrder(version, ({ id }) => stateOf(drawn).entries.get(ownId(id)), base);
  const ownMember = (member: Member | undefined): Member | undefined =>
    member && ownId(member.entrant) > 0 ? { ...member, entrant: ownId(member.entrant) } : undefined;
  const withOwnIds = ({ result, picks, ...fixture }: Fixture): Fixture => ({
    ...fixture,
    ...(result && { result: { ...result, between: bySide((side) => ownId(result.between[side])) } }),
    ...(picks && { picks: bySide((side) => ownMember(picks[side])) }),
    ...(fixture.call && { call: { ...fixture.call, referee: ownMember(fixture.call.referee ?? undefined) ?? null } }),
  });
  // Where the kept version has results in a meeting, its order of games stands, unless this one has named other players.
  const begun = new Set(
    stateOf(drawn)
      .fixtures.filter(hasEnteredResult)
      .map(({ fixture }) => fixture.id),
  );
  const picksIn = (competition: Competition | null): Map<FixtureId, Fixture['picks']> =>
    new Map(other === version ? [] : competition?.fixtures.map(({ id, picks }) => [id, picks]));
  const [named, before] = [picksIn(version), picksIn(base)];
  const asKept = (found: Fixture, { game, picks }: Fixture): Fixture =>
    named.has(found.id) && begun.has(game?.of ?? 0) && same(named.get(found.id), before.get(found.id))
      ? { ...withOwnIds(found), picks }
      : withOwnIds(found);
  const byKey = byPairing(other, theirs);
  const pairs = [...byPairing(drawn, own)].flatMap(([key, kept]) => paired(kept, byKey.get(key) ?? []));
  const mapped = (to: (found: Fixture, kept: Fixture) => Fixture): Map<FixtureId, Fixture> =>
    new Map(pairs.map(({ kept, found }) => [kept.id, version === drawn ? found : to(found, kept)]));
  // An entry that a merge has left without its player is still the same entry.
  const isEmptied = (id: EntrantId): boolean => {
    const [was, ...now] = [base, drawn, version].map((one) => one && stateOf(one).entries.get(id));
    return [was, ...now].every(Boolean) && now.some((entry) => entry?.kind !== 'team' && entry?.formerName);
  };
  // Of two spellings of one player, the one that the kept version has comes last, and so counts.
  const inOrder = other.entrants.toSorted((a, b) => Number(ownId(a.id) === a.id) - Number(ownId(b.id) === b.id));
  return {
    entrants: new Map(inOrder.map((entrant) => [ownId(entrant.id), entrant])),
    entries: Map.groupBy(theirs.keys(), (id) => (isEmptied(id) ? id : ownId(id))),
    fixtures: mapped(asKept),
    asPlayed: mapped(withOwnIds),
  };
}
