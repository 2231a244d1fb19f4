import type { RatingRow } from '../../../core/club/views.ts';
import type { Language } from '../../../core/language.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { divisionsAround } from '../../../db/competitions/leagues.ts';
import { listCompetitions } from '../../../db/competitions/queries.ts';
import { identityOf } from '../../../db/competitions/store.ts';
import { listPlayers } from '../../../db/players.ts';
import { listSeasons } from '../../../db/seasons.ts';
import { readSiteSettings } from '../../../db/site.ts';
import { compose } from '../../../files/export/compose.ts';
import { calendarEvents } from '../../../files/export/sheets/calendar.ts';
import type { SiteContent } from '../../../files/site/site.ts';
import type { Context } from '../context.ts';
import { agenda } from '../leagues.ts';
import { playerResults, ratingList } from '../players/record.ts';
import { seasonView } from '../seasons.ts';
import { storedSubject } from './subjects.ts';

/** It reads the database as it is asked, so the site must be made within the same transaction. */
export function siteContent(context: Context, language: Language): SiteContent {
  const { db, now } = context;
  const { leftOut } = readSiteSettings(db);
  const [hiddenCompetitions, hiddenPlayers] = [new Set(leftOut.competitions), new Set(leftOut.players)];
  const rated = (doubles: boolean): RatingRow[] =>
    ratingList(db, false, doubles).filter(({ player }) => !hiddenPlayers.has(player.id));
  const ratings = { singles: rated(false), doubles: rated(true) };
  const [singles, doubles] = [ratings.singles, ratings.doubles].map(
    (rows) => new Map(rows.map(({ player, rating }) => [player.id, rating])),
  );
  const { next, overdue } = agenda(context);
  return {
    club: readClubDetails(db),
    agenda: [...next, ...overdue.filter(({ date }) => date === null)],
    competitions: listCompetitions(db).filter(({ id }) => !hiddenCompetitions.has(id)),
    seasons: listSeasons(db).map(({ id }) => {
      const season = seasonView(db, id);
      return {
        ...season,
        events: season.events.map((event) => (hiddenCompetitions.has(event.id) ? { ...event, name: '…' } : event)),
      };
    }),
    ratings,
    members: listPlayers(db).filter(
      ({ id, guest, archived, computer }) => !(guest || archived || computer || hiddenPlayers.has(id)),
    ),
    competition: (id) => {
      const subject = storedSubject(db, { kind: 'competition', id }, now);
      // Who fouls most is for the club, and not for the world.
      const everything = [...(subject.everything ?? []).filter((sheet) => sheet !== 'fouls'), 'individuals' as const];
      return {
        page: compose({ ...subject, everything }, { sheet: 'everything', format: 'html', language }, now),
        events: calendarEvents(loadData(db, id), identityOf(db, id), language),
        divisions: divisionsAround(db, id),
      };
    },
    member: (id) => ({ ...playerResults(db, id), ratings: { singles: singles?.get(id), doubles: doubles?.get(id) } }),
  };
}
