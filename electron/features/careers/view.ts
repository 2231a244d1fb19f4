import type { CareerOpponent, CareerSummary, CareerView } from '../../../core/api/careers.ts';
import { type Room, roomOf } from '../../../core/club/careers/rooms.ts';
import { DIVISIONS, type SeasonOrder, seasonOrder } from '../../../core/club/careers/season.ts';
import { matchRulesOf } from '../../../core/club/competitions/setup.ts';
import { fixturePage } from '../../../core/club/competitions/views/rounds.ts';
import { tableViews } from '../../../core/club/competitions/views/tables.ts';
import { refusal } from '../../../core/refusal.ts';
import { LEVELS } from '../../../core/vocabulary.ts';
import { competitionsOfSeason, firstMeetings, type StoredCareer, seasonOfFixture } from '../../../db/careers.ts';
import { competitionOfFixture, loadData } from '../../../db/competitions/competition-data.ts';
import type { Db } from '../../../db/connection.ts';
import { getPlayer } from '../../../db/players.ts';
import { medalsOf, type SeasonRecord } from './medals.ts';

export const careerSummary = (db: Db, { id, playerId, season }: StoredCareer): CareerSummary => ({
  id,
  player: getPlayer(db, playerId),
  season,
});

type SeasonView = SeasonOrder & SeasonRecord & Pick<CareerView, 'tables' | 'cupId' | 'rules'>;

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
    cupFinal: (wonCup && lastTie?.matchId) || null,
    record: { number: season, ...own, cupRound: lastTie?.title ?? null, wonCup },
  };
}

function opponentsIn(db: Db, career: StoredCareer, tables: CareerView['tables']): CareerOpponent[] {
  const met = firstMeetings(db, career);
  const all = tables.flatMap(({ rows }, at) =>
    rows.flatMap(({ entrant }) => {
      const { id: playerId, computer: level } = getPlayer(db, entrant.playerId ?? 0);
      const metIn = met.find((one) => one.level === level)?.matchId ?? null;
      return level ? { level, playerId, division: at + 1, metIn } : [];
    }),
  );
  return all.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}

export function careerView(db: Db, career: StoredCareer): CareerView {
  const now = seasonView(db, career);
  const earlier = Array.from({ length: career.season - 1 }, (_, back) =>
    seasonView(db, { ...career, season: career.season - 1 - back }),
  );
  const { record: _record, cupFinal: _cupFinal, ...current } = now;
  return {
    ...careerSummary(db, career),
    ...current,
    seasons: [now, ...earlier].map(({ record }) => record),
    opponents: opponentsIn(db, career, now.tables),
    medals: medalsOf(db, career.id, [now, ...earlier]),
  };
}

export function roomOfFixture(db: Db, fixtureId: number): Room | null {
  const season = seasonOfFixture(db, fixtureId);
  if (!season) return null;
  const [competition, all] = [competitionOfFixture(db, fixtureId), competitionsOfSeason(db, season.id, season.season)];
  if (competition !== all[DIVISIONS]) return roomOf(all.indexOf(competition) + 1);
  const final = fixturePage(loadData(db, competition)).rounds.at(-1)?.fixtures[0];
  return roomOf(seasonView(db, season).record.division, final?.id === fixtureId);
}
