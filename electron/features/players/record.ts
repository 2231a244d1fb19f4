import { type Score, scoreFor, winnerOf } from '../../../core/club/competitions/score.ts';
import { levelSets, ranked } from '../../../core/club/competitions/standings.ts';
import { noFouls } from '../../../core/club/competitions/views/fair-play.ts';
import { markedScoreText } from '../../../core/club/competitions/wording.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import { FIRST_RATING, ratingsAfter } from '../../../core/club/people/ratings.ts';
import type {
  MatchTotals,
  PlayerRecord,
  PlayerResults,
  RatingRow,
  RecentMatch,
  Rivalry,
} from '../../../core/club/views.ts';
import { type BySide, otherSide } from '../../../core/vocabulary.ts';
import type { Db } from '../../../db/connection.ts';
import { foulCountsOfPlayer, type MatchWithoutFouls, matchesOfPlayer } from '../../../db/matches.ts';
import { competitionName, competitionsOfPlayer, getPlayer, listPlayers } from '../../../db/players.ts';
import { ratedMatches } from '../../../db/rated-matches.ts';

const MOST_CHART_POINTS = 500;
const MOST_RECENT = 20;

export function ratingList(db: Db, guests = false, doubles = false): RatingRow[] {
  const ratings = ratingsAfter(ratedMatches(db, doubles));
  const players = listPlayers(db).sort((a, b) => a.id - b.id);
  const rows = players.flatMap((player) => {
    const rated = ratings.get(player.id);
    if (!rated || (player.guest && !guests)) return [];
    return { player, rating: Math.round(rated.rating), played: rated.played, change: Math.round(rated.change) || 0 };
  });
  return ranked(levelSets(rows, [({ rating }) => rating]));
}

/** A match seen from one player's side: their goals are the home goals. */
interface OwnMatch extends Pick<RecentMatch, 'mark'> {
  readonly match: MatchWithoutFouls;
  readonly opponents: readonly PlayerId[];
  readonly partner: PlayerId | undefined;
  readonly score: Score;
}

function ownMatch(match: MatchWithoutFouls, id: PlayerId): OwnMatch {
  const side = match.players.home.includes(id) ? 'home' : 'away';
  const winner = winnerOf(match.score);
  return {
    match,
    opponents: match.players[otherSide(side)],
    partner: match.players[side].find((other) => other !== id),
    score: scoreFor(side, match.score),
    mark: winner === null ? 'drawn' : winner === side ? 'won' : 'lost',
  };
}

function totalsOf(matches: readonly OwnMatch[]): MatchTotals {
  const totals = { played: matches.length, won: 0, drawn: 0, lost: 0, goalsFor: 0, goalsAgainst: 0 };
  for (const { mark, score } of matches) {
    totals[mark]++;
    totals.goalsFor += score.goals.home;
    totals.goalsAgainst += score.goals.away;
  }
  return totals;
}

/** Pairs count only the matches that they played together. A career keeps its own record. */
export function rivalry(db: Db, { home, away }: BySide<readonly PlayerId[]>, careerId: number | null): Rivalry {
  const [id = 0, partner] = home;
  const met = matchesOfPlayer(db, id, careerId)
    .map((match) => ownMatch(match, id))
    .filter((own) => own.partner === partner && away.every((other) => own.opponents.includes(other)));
  const latest = met[0]?.score ?? null;
  return { ...totalsOf(met), latest: latest && markedScoreText(latest), latestScore: latest };
}

function ratingHistory(db: Db, id: PlayerId): PlayerRecord['ratingHistory'] {
  const history: { at: number; rating: number }[] = [];
  ratingsAfter(ratedMatches(db), (player, rating, { playedAt }) => {
    if (player === id) history.push({ at: playedAt, rating: Math.round(rating) });
  });
  const step = Math.ceil(history.length / MOST_CHART_POINTS);
  return history.filter((_, at) => (history.length - 1 - at) % step === 0);
}

/** What opponents and competitions are called. A competition without a name is not listed, though its matches count. */
interface Naming {
  player(id: PlayerId): string;
  competition(id: number): string | undefined;
}

export function playerResults(db: Db, id: PlayerId, naming: Naming): PlayerResults {
  const matches = matchesOfPlayer(db, id).map((match) => ownMatch(match, id));
  const named = (...others: readonly PlayerId[]): RecentMatch['opponent'] => ({
    id: others[0] ?? id,
    name: others.map(naming.player).join(' / '),
  });
  const entered = competitionsOfPlayer(db, id, { undrawn: false });
  const competitions = new Set([
    ...entered.map((one) => one.id),
    ...matches.flatMap(({ match }) => match.competitionId ?? []),
  ]);
  const listed = new Map<number | null, RecentMatch['competition']>([[null, null]]);
  for (const one of competitions) {
    const name = naming.competition(one);
    if (name !== undefined) listed.set(one, { id: one, name });
  }
  const recent = matches.filter(({ match }) => listed.has(match.competitionId)).slice(0, MOST_RECENT);
  const singles = matches.filter(({ partner }) => !partner);
  const doubles = matches.filter(({ partner }) => partner);
  const mostFirst = (a: MatchTotals, b: MatchTotals): number => b.played - a.played;
  return {
    totals: totalsOf(singles),
    headToHead: [...Map.groupBy(singles, ({ opponents }) => opponents[0] ?? id)]
      .map(([other, met]) => ({ opponent: named(other), ...totalsOf(met) }))
      .sort(mostFirst),
    doubles:
      doubles.length === 0
        ? null
        : {
            totals: totalsOf(doubles),
            partners: [...Map.groupBy(doubles, ({ partner = id }) => partner)]
              .map(([other, own]) => ({ partner: named(other), ...totalsOf(own) }))
              .sort(mostFirst),
          },
    recent: recent.map(({ match, opponents, score, mark }) => ({
      matchId: match.id,
      playedAt: match.playedAt,
      opponent: named(...opponents),
      competition: listed.get(match.competitionId) ?? null,
      mark,
      scoreText: markedScoreText(score),
      onScreen: match.origin === 'screen',
    })),
    competitions: entered.flatMap((one) => {
      const shown = listed.get(one.id);
      return shown ? { ...one, ...shown } : [];
    }),
  };
}

export function playerRecord(db: Db, id: PlayerId): PlayerRecord {
  const [player, history] = [getPlayer(db, id), ratingHistory(db, id)];
  const { doubles, ...results } = playerResults(db, id, {
    player: (other) => getPlayer(db, other).name,
    competition: (one) => competitionName(db, one)?.name,
  });
  return {
    player,
    ...results,
    rating: history.at(-1)?.rating ?? FIRST_RATING,
    ratingHistory: history,
    doubles: doubles && {
      ...doubles,
      rating: Math.round(ratingsAfter(ratedMatches(db, true)).get(id)?.rating ?? FIRST_RATING),
    },
    foulsByKind: { ...noFouls(), ...Object.fromEntries(foulCountsOfPlayer(db, id)) },
  };
}
