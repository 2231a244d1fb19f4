import type { EntrantId } from '../../../core/club/competitions/entrant.ts';
import type { Score } from '../../../core/club/competitions/score.ts';
import { scoreFor } from '../../../core/club/competitions/score.ts';
import { isForTeams, isImported } from '../../../core/club/competitions/setup.ts';
import { type CompetitionData, detailsIn } from '../../../core/club/competitions/views/competition-data.ts';
import { seriesWins } from '../../../core/club/competitions/views/series-score.ts';
import type { FixtureView } from '../../../core/club/competitions/views/types.ts';
import { type BySide, otherSide, SIDES, type Side } from '../../../core/vocabulary.ts';

/** A settled fixture from the side of one entrant, whose goals are given as the home goals. */
export interface Encounter {
  readonly fixture: FixtureView;
  readonly own: EntrantId;
  readonly opponent: EntrantId;
  readonly outcome: 'won' | 'drawn' | 'lost';
  /** Null for a walkover. Between teams, the goals are those of all their games. */
  readonly score: Score | null;
  readonly gamePoints: BySide<number> | null;
  /** The matches that each has won in a series so far. */
  readonly wins: BySide<number> | null;
}

function encounter(fixture: FixtureView, side: Side): Encounter[] {
  const [own, opponent] = [fixture[side].entrantId, fixture[otherSide(side)].entrantId];
  const { status, winner, score, gamePoints } = fixture;
  const wins = seriesWins(fixture);
  if (own === null || opponent === null || (status !== 'played' && status !== 'walkover')) return [];
  const turned = (pair: BySide<number>): BySide<number> => ({ home: pair[side], away: pair[otherSide(side)] });
  return [
    {
      fixture,
      own,
      opponent,
      outcome: winner === side ? 'won' : winner || status === 'walkover' ? 'lost' : 'drawn',
      score: score && status === 'played' ? scoreFor(side, score) : null,
      gamePoints: gamePoints && turned(gamePoints),
      wins: wins && turned(wins),
    },
  ];
}

/** False for a match of a series after which the same two played on. */
export const isDeciding = ({ series }: FixtureView): boolean => !series || series.decides === true;

export const encountersOf = (fixtures: readonly FixtureView[], id: EntrantId): Encounter[] =>
  fixtures.flatMap((fixture) =>
    SIDES.flatMap((side) => (fixture[side].entrantId === id ? encounter(fixture, side) : [])),
  );

export interface Upset extends Encounter {
  /** What made the loser the favourite, and each side's figure in it. */
  readonly by: 'ranking' | 'rating' | 'seed';
  readonly figures: readonly [winner: number, loser: number];
}

/** Ratings closer than this make nobody the favourite. */
const LEAST_RATING_GAP = 50;
/** Nor is there a favourite if two positions in a ranking or a seeding list are closer than this. */
const LEAST_POSITION_GAP = 3;

/** The win against the greatest odds: by the outside ranking, or else by what the entrants were seeded by. */
export function biggestUpset(data: CompetitionData, fixtures: readonly FixtureView[]): Upset | undefined {
  const { entrants, competition } = data.state;
  const { setup } = competition;
  const measures: Record<Upset['by'], (id: EntrantId) => number | null | undefined> = {
    ranking: (id) => (isForTeams(setup) ? null : detailsIn(data, id).ranking),
    rating: (id) => entrants.get(id)?.rating,
    seed: (id) =>
      setup.seeding === 'listed' && !isImported(setup) && !entrants.get(id)?.late ? entrants.get(id)?.seed : null,
  };
  const wins = fixtures.flatMap((fixture) =>
    fixture.winner && fixture.status === 'played' && isDeciding(fixture) ? encounter(fixture, fixture.winner) : [],
  );
  for (const by of ['ranking', 'rating', 'seed'] as const) {
    let best: { upset: Upset; odds: number } | undefined;
    for (const win of wins) {
      const [winner, loser] = [measures[by](win.own), measures[by](win.opponent)];
      if (!winner || !loser) continue;
      const isUpset = by === 'rating' ? loser - winner >= LEAST_RATING_GAP : winner - loser >= LEAST_POSITION_GAP;
      // Number 40 beating number 2 is more of a story than number 300 beating number 200.
      const odds = by === 'rating' ? loser - winner : winner / loser;
      if (isUpset && odds >= (best?.odds ?? 0)) best = { upset: { ...win, by, figures: [winner, loser] }, odds };
    }
    if (best) return best.upset;
  }
  return undefined;
}
