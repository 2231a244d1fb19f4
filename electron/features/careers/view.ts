import type { CareerSeason, CareerSummary, CareerView } from '../../../core/api/careers.ts';
import { DIVISIONS, type SeasonOrder, seasonOrder } from '../../../core/club/careers/season.ts';
import { matchRulesOf } from '../../../core/club/competitions/setup.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import { refusal } from '../../../core/refusal.ts';
import { competitionsOfSeason, type StoredCareer } from '../../../db/careers.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { getPlayer } from '../../../db/players.ts';

export const careerSummary = (db: Db, { id, playerId, season }: StoredCareer): CareerSummary => ({
  id,
  player: getPlayer(db, playerId),
  season,
});

type SeasonView = SeasonOrder &
  Pick<CareerView, 'tables' | 'cupId' | 'rules' | 'isSeasonOver'> & { record: CareerSeason };

export function seasonView(db: Db, { id, playerId, season }: StoredCareer): SeasonView {
  const all = competitionsOfSeason(db, id, season).map((one) => loadData(db, one));
  const cup = all[DIVISIONS]?.state.competition;
  if (!cup) throw refusal('career-incomplete');
  const cupId = cup.id;
  const order = seasonOrder(
    all.map((data, at) => ({ isCup: at === DIVISIONS, rounds: fixturePage(data).rounds })),
    playerId,
  );
  const tables = all.slice(0, DIVISIONS).flatMap((data) => tableViews(data));
  const [own] = tables.flatMap(({ rows }, at) =>
    rows.flatMap(({ entrant, moves }, row) =>
      entrant.playerId === playerId ? { division: at + 1, place: row + 1, moves } : [],
    ),
  );
  if (!own) throw refusal('career-incomplete');
  const lastTie = order.own.findLast(({ competitionId }) => competitionId === cupId);
  const wonCup = Boolean(lastTie?.winner && lastTie[lastTie.winner].players[0]?.id === playerId);
  return {
    ...order,
    tables,
    cupId,
    rules: matchRulesOf(cup.setup),
    isSeasonOver: all.every(({ state }) => state.finished),
    record: { number: season, ...own, cupRound: lastTie?.title ?? null, wonCup },
  };
}

export function careerView(db: Db, career: StoredCareer): CareerView {
  const { record, ...current } = seasonView(db, career);
  const earlier = Array.from(
    { length: career.season - 1 },
    (_, back) => seasonView(db, { ...career, season: career.season - 1 - back }).record,
  );
  return { ...careerSummary(db, career), ...current, seasons: [record, ...earlier] };
}
