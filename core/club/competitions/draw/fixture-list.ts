import type { BySide } from '../../../vocabulary.ts';
import type { Competition, Fixture, FixtureId } from '../competition.ts';
import type { TeamSize } from '../entrant.ts';

export type PlannedFixture = Omit<Fixture, 'id'>;

/** Everyone meets every opponent: four a side in eight rounds of two, three a side in three rounds of three. */
export function gamesOf(size: TeamSize): { round: number; positions: BySide<number> }[] {
  const atOnce = size === 4 ? 2 : 3;
  return Array.from({ length: size * size }, (_, game) => ({
    round: Math.floor(game / atOnce) + 1,
    positions: { home: game % size, away: (game + Math.floor(game / size)) % size },
  }));
}

/** Collects new fixtures, giving each its id and, between teams, its games. */
export class FixtureList {
  readonly fixtures: Fixture[] = [];
  readonly #teamSize: TeamSize | null;
  readonly #reusable: FixtureId[];
  #nextId: FixtureId;

  /** A stage that is drawn again reuses its ids, in their order, so that what has not changed stays the same fixture. */
  constructor(nextId: FixtureId, teamSize: TeamSize | null, reusable: readonly FixtureId[] = []) {
    this.#nextId = nextId;
    this.#teamSize = teamSize;
    this.#reusable = reusable.toReversed();
  }

  static after({ nextFixtureId, setup }: Competition, reusable?: readonly FixtureId[]): FixtureList {
    return new FixtureList(nextFixtureId, setup.playedBy.kind === 'team' ? setup.playedBy.size : null, reusable);
  }

  add(planned: PlannedFixture): FixtureId {
    const id = this.#push(planned);
    const { stage, group, section, round, stakes } = planned;
    if (!this.#teamSize || section === 'play-off' || planned.home === null || planned.away === null) return id;
    const games = gamesOf(this.#teamSize);
    const decider = stakes ? [{ round: (games.at(-1)?.round ?? 0) + 1, positions: 'decider' as const }] : [];
    for (const game of [...games, ...decider]) {
      this.#push({ stage, group, section, round, home: null, away: null, game: { of: id, ...game } });
    }
    return id;
  }

  /** Gives a fixture that was a bye its second side. */
  fill(fixture: Fixture): void {
    this.#reusable.push(fixture.id);
    const { id: _id, ...planned } = fixture;
    this.add(planned);
  }

  /** The competition with these fixtures added, or put in the place of those with their ids. */
  addTo(competition: Competition): Competition {
    const ids = new Set(this.fixtures.map(({ id }) => id));
    const others = competition.fixtures.filter(({ id }) => !ids.has(id));
    const fixtures = [...others, ...this.fixtures].sort((a, b) => a.id - b.id);
    return { ...competition, fixtures, nextFixtureId: this.#nextId };
  }

  #push(planned: PlannedFixture): FixtureId {
    const id = this.#reusable.pop() ?? this.#nextId++;
    this.fixtures.push({ id, ...planned });
    return id;
  }
}
