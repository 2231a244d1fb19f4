import type { RatedMatch } from '../core/club/people/ratings.ts';
import type { Db } from './connection.ts';

/** `matchWriter` stores handicaps only for a match that moves no rating. */
const SELECT = `
  SELECT played_at AS playedAt, coalesce(corrects, id) AS turn, (sign(home_goals - away_goals) + 1) / 2.0 AS homeShare,
    min(home.player_id) AS home, min(away.player_id) AS away,
    iif(count(*) > 1, max(home.player_id), 0) AS homePartner, iif(count(*) > 1, max(away.player_id), 0) AS awayPartner
  FROM matches
  JOIN match_players AS home ON home.match_id = id AND home.side = 'home'
  JOIN match_players AS away ON away.match_id = id AND away.side = 'away'
  WHERE competition_id IS ? AND counts AND handicaps IS NULL GROUP BY id HAVING count(*) IN (1, 4)`;

/** A cache of each competition's matches, keyed by its revision, which changes whenever they do. */
const lastRead = new WeakMap<Db, Map<string, RatedMatch[]>>();

/** The singles that count, or the doubles, outside careers. Only friendlies and the competitions that have changed are read again. */
export function ratedMatches(db: Db, doubles = false): RatedMatch[] {
  const select = db.prepare<[number | null], RatedMatch>(SELECT);
  const revisions = db
    .prepare<[], [number, string]>('SELECT id, id || revision FROM competitions WHERE career_id IS NULL')
    .raw()
    .all();
  const known = lastRead.get(db);
  const current = new Map(revisions.map(([id, revision]) => [revision, known?.get(revision) ?? select.all(id)]));
  lastRead.set(db, current);
  const all = select.all(null).concat(...current.values());
  return all.filter(({ homePartner }) => Boolean(homePartner) === doubles);
}
