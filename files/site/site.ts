import { type AgendaItem, agendaFrom, agendaOf } from '../../core/club/competitions/views/agenda.ts';
import type { CompetitionSummary } from '../../core/club/competitions/views/types.ts';
import type { PublicView } from '../../core/club/privacy/public-view.ts';
import type { Language } from '../../core/language.ts';
import { dayIn } from '../../core/time-zone.ts';
import { soundLogo } from '../check-logo.ts';
import { compose } from '../export/compose.ts';
import type { CalendarEvent } from '../export/document.ts';
import { htmlText, type Link, type SiteFrame, type WebPage } from '../export/formats/html.ts';
import { icsText } from '../export/formats/ics.ts';
import { resultSheets } from '../export/result-sheets.ts';
import { calendarEvents } from '../export/sheets/calendar.ts';
import { rankingShapes } from '../export/sheets/club.ts';
import { imprintOf, wordsIn } from '../export/words.ts';
import { ADDRESS } from './addresses.ts';
import { agendaTable, competitionTable, memberTable, ratingTable, seasonTable, sectionOf, siteWords } from './lists.ts';
import { memberSections } from './member.ts';

interface SiteOptions {
  readonly language: Language;
  readonly now: number;
  readonly findable: boolean;
}

export type SiteFiles = Map<string, string | Uint8Array>;

const MOST_ON_HOME_PAGE = 10;

export function siteFiles(view: PublicView, { language, now, findable }: SiteOptions): SiteFiles {
  const { club, competitions, drawn, members } = view;
  const [seasons, logo] = [view.seasonIds.map(view.season), soundLogo(club.logo)];
  const ratings = { singles: view.ratings('singles'), doubles: view.ratings('doubles') };
  const words = siteWords(language);
  const name = club.name || 'Tipp Club';
  const frame: SiteFrame = {
    club: name,
    logo: logo && ADDRESS.logo,
    findable,
    menu: [
      { text: name, href: ADDRESS.home },
      ...(['competitions', 'ratings', 'members'] as const).map((key) => ({ text: words[key], href: ADDRESS[key] })),
    ],
    menuLabel: words.menu,
    pages: new Map(members.map((member) => [member.name, ADDRESS.member(member.id)])),
  };
  const files: SiteFiles = new Map(logo ? [[ADDRESS.logo, logo]] : []);
  const today = dayIn(club.timeZone, now);
  const imprint = imprintOf(today, language);
  const addPage = (address: string, page: Pick<WebPage, 'title' | 'parts'> & Partial<WebPage>): void => {
    const subtitle = page.parts.length === 0 ? words.empty : (page.subtitle ?? '');
    files.set(address, htmlText({ ...page, subtitle, imprint, language }, frame));
  };
  const addCalendar = (href: string, title: string, events: readonly CalendarEvent[] = []): Link[] => {
    if (events.length === 0) return [];
    files.set(href, icsText(title, events));
    return [{ text: wordsIn(language).titles.calendar, href }];
  };

  const published = new Map(competitions.flatMap((one) => (drawn.has(one.id) ? [[one.id, one] as const] : [])));
  const agenda: AgendaItem[][] = [];
  const events = [...published.values()].flatMap(({ id, name: title, status, archived }) => {
    const { data, identity, divisions, event } = view.competition(id);
    const sheets = resultSheets({ data, identity }, club);
    const everything = [...sheets.everything, 'individuals' as const];
    const page = compose({ ...sheets, everything }, { sheet: 'everything', format: 'html', language }, today);
    const own = calendarEvents(data, identity, language);
    if (!archived && status !== 'finished') agenda.push(agendaOf(data));
    const others = [...new Set([...divisions, ...(event?.competitions ?? [])])].flatMap((other) =>
      other === id ? [] : (published.get(other) ?? []),
    );
    const links = others.map((other) => ({ text: other.name, href: ADDRESS.competition(other.id) }));
    addPage(ADDRESS.competition(id), {
      ...page,
      subtitle: event && event.name !== title ? `${event.name} · ${page.subtitle}` : page.subtitle,
      links: [...addCalendar(ADDRESS.competitionCalendar(id), title, own), ...links],
    });
    return archived ? [] : own;
  });
  const eventsOf = new Map(members.map(({ id }): [number, CalendarEvent[]] => [id, []]));
  for (const event of events) for (const id of event.playerIds) eventsOf.get(id)?.push(event);
  const [singles, doubles] = [ratings.singles, ratings.doubles].map(
    (rows) => new Map(rows.map(({ player, rating }) => [player.id, rating])),
  );
  for (const { id, name: title } of members)
    addPage(ADDRESS.member(id), {
      title,
      parts: memberSections(
        { ...view.results(id), ratings: { singles: singles?.get(id), doubles: doubles?.get(id) } },
        club.timeZone,
        language,
      ),
      links: addCalendar(ADDRESS.memberCalendar(id), title, eventsOf.get(id)),
    });
  for (const season of seasons) {
    const listed = season.events.filter(({ id }) => drawn.has(id));
    addPage(ADDRESS.season(season.id), {
      title: season.name,
      parts: [
        { sheet: 'ranking', title: wordsIn(language).titles.ranking, ...rankingShapes(season, language) },
        ...sectionOf('events', words.competitions, competitionTable(listed, drawn, language)),
      ],
    });
  }

  const listOf = (key: 'running' | 'latest' | 'competitions', list: readonly CompetitionSummary[]): WebPage['parts'] =>
    sectionOf(key, words[key], competitionTable(list, drawn, language));
  const newest = (isOver: boolean): CompetitionSummary[] =>
    competitions
      .filter(({ status, archived }) => !archived && isOver === (status === 'finished'))
      .slice(0, MOST_ON_HOME_PAGE);
  const seasonList = sectionOf('seasons', words.seasons, seasonTable(seasons, language));
  const next = agendaFrom(agenda.flat(), today).slice(0, MOST_ON_HOME_PAGE);
  addPage(ADDRESS.home, {
    title: name,
    subtitle: words.tagline,
    parts: [
      ...sectionOf('next', words.next, agendaTable(next, language)),
      ...listOf('running', newest(false)),
      ...listOf('latest', newest(true)),
      ...seasonList,
    ],
    links: addCalendar(ADDRESS.calendar, name, events),
  });
  addPage(ADDRESS.competitions, {
    title: words.competitions,
    parts: [...seasonList, ...listOf('competitions', competitions)],
  });
  addPage(ADDRESS.ratings, {
    title: words.ratings,
    parts: (['singles', 'doubles'] as const).flatMap((kind) =>
      sectionOf(kind, words[kind], ratingTable(ratings[kind], language)),
    ),
  });
  addPage(ADDRESS.members, {
    title: words.members,
    parts: sectionOf('members', 'A–Z', memberTable(members, language)),
  });
  return files;
}
