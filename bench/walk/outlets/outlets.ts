import { without } from '../judge.ts';
import type { Life } from '../life.ts';
import { listedEvents } from '../model/model.ts';
import { everyoneIn } from '../snapshot.ts';
import { checkCalendar, readCalendar } from './calendar.ts';
import { checkClub } from './club.ts';
import { checkHall } from './hall.ts';
import type { Keepsake } from './keepsakes.ts';
import { checkNames } from './names.ts';
import { checkScreens, readScreens, type Screens } from './screens.ts';
import { checkSheets, exported } from './sheets.ts';
import { checkPage, checkWebsite, inPublic, publish, type Website } from './website.ts';

/** These are no part of what happened at a competition. */
const PASSING = ['archived', 'event', 'kit', 'lastChange', 'version'];

/** Who goes up or down also depends on the other divisions, so a division's tables are kept only as figures. */
function keepsakeOf(
  life: Life,
  screens: Screens,
  sheets: Record<string, unknown>,
  page: string[] | undefined,
): Keepsake {
  const { view, entries, fixtures, tables, prizes, divisions } = screens;
  const { standings, ...others } = sheets;

  return {
    day: life.clock.today,
    people: everyoneIn(screens),
    figures: {
      results: fixtures.map(({ id, status, score, winner, date }) => ({ id, status, score, winner, date })),
      tables: tables.map(({ rows }) => rows.map(({ entrant, rank, points }) => [entrant.id, rank, points])),
      places: view.places.map(({ entrant, place }) => [entrant.id, place]),
      prizes: prizes.map(({ winners }) => winners.map(({ entrant }) => entrant.id)).sort(),
    },
    outlets: {
      page: without(PASSING, { view, entries, fixtures, prizes }),
      ...Object.fromEntries(Object.entries(others).map(([sheet, rows]) => [`sheet "${sheet}"`, rows])),
      ...(divisions.length === 0 && { 'sheet "standings"': standings, ...(page && { 'web page': page }) }),
    },
  };
}

async function checkEvent(life: Life, site: Website, id: number): Promise<void> {
  const { judge, keepsakes, clock } = life;
  const screens = await readScreens(life, id);
  const { view } = screens;
  judge.doing = () => `${view.name} of ${view.date}, at the end of ${clock.today}`;
  checkNames(life, JSON.stringify(screens), false, 'A screen');
  await checkScreens(life, screens);
  await checkHall(life, screens);
  const sheets = await checkSheets(life, screens);
  const mayBePublic = sheets.calendar && !view.stages.some(({ held }) => held);
  const calendar = readCalendar(
    mayBePublic ? await exported(life, { kind: 'competition', id }, 'calendar', 'ics') : '',
  );
  checkCalendar(life, screens, calendar);
  const page = checkPage(life, site, screens, calendar);
  if (view.status !== 'finished') return;
  const report = JSON.stringify(sheets.report);
  for (const name of view.winners.slice(0, 3))
    judge.holds(report.includes(inPublic(life, name)), 'The report names the winner.', name);
  keepsakes.compare(judge, id, keepsakeOf(life, screens, sheets, page));
}

/** The day's end: every outlet must agree with the model, and with the others. */
export async function checkOutlets(life: Life): Promise<void> {
  const { office, judge, clock } = life;
  office.allChanged();
  const [site, players] = [await publish(life), await office.call('players.list')];
  for (const { id } of listedEvents(office.model)) await checkEvent(life, site, id);
  judge.doing = () => `The club, at the end of ${clock.today}`;
  await checkClub(life, site, players);
  checkWebsite(life, site, players);
}
