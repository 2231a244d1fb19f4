import type { ClubDetails } from '../../core/api/club.ts';
import type { Player } from '../../core/club/player.ts';
import type { RatingRow, SeasonView } from '../../core/club/views.ts';
import type { Language } from '../../core/language.ts';
import { translate } from '../../core/text/translate.ts';
import type { AgendaItem } from '../../core/tournament/views/agenda.ts';
import type { CompetitionSummary } from '../../core/tournament/views/types.ts';
import type { CalendarEvent } from '../export/document.ts';
import { htmlText, type Link, type SiteFrame, type WebPage } from '../export/formats/html.ts';
import { icsText } from '../export/formats/ics.ts';
import { rankingShapes } from '../export/sheets/club.ts';
import { imprintOf, WORDS } from '../export/words.ts';
import { ADDRESS } from './addresses.ts';
import { agendaTable, competitionTable, memberTable, ratingTable, seasonTable, sectionOf } from './lists.ts';
import { memberSections, type SiteMember } from './member.ts';

/** All that is to be published. What is large is asked for one at a time. */
export interface SiteContent {
  readonly club: ClubDetails;
  readonly agenda: readonly AgendaItem[];
  /** The newest first. */
  readonly competitions: readonly CompetitionSummary[];
  readonly seasons: readonly SeasonView[];
  readonly ratings: Readonly<Record<'singles' | 'doubles', readonly RatingRow[]>>;
  readonly members: readonly Player[];
  competition(id: number): { page: WebPage; events: readonly CalendarEvent[]; divisions: readonly number[] };
  member(id: number): SiteMember;
}

export type SiteFiles = Map<string, string | Uint8Array>;

const MOST_ON_HOME_PAGE = 10;

export function siteFiles(content: SiteContent, language: Language, now: number): SiteFiles {
  const { club, competitions, seasons, ratings, members } = content;
  const say = (
    key:
      | 'next'
      | 'running'
      | 'latest'
      | 'competitions'
      | 'seasons'
      | 'ratings'
      | 'members'
      | 'singles'
      | 'doubles'
      | 'menu'
      | 'empty'
      | 'tagline',
  ): string => translate(language, `site:${key}`);
  const name = club.name || 'Tipp Club';
  const frame: SiteFrame = {
    club: name,
    logo: club.logo && ADDRESS.logo,
    menu: [
      { text: name, href: ADDRESS.home },
      ...(['competitions', 'ratings', 'members'] as const).map((key) => ({ text: say(key), href: ADDRESS[key] })),
    ],
    menuLabel: say('menu'),
    pages: new Map(members.map((member) => [member.name, ADDRESS.member(member.id)])),
  };
  const files: SiteFiles = new Map(club.logo ? [[ADDRESS.logo, club.logo]] : []);
  const imprint = imprintOf(now, language);
  const addPage = (address: string, page: Pick<WebPage, 'title' | 'parts'> & Partial<WebPage>): void => {
    const subtitle = page.parts.length === 0 ? say('empty') : (page.subtitle ?? '');
    files.set(address, htmlText({ ...page, subtitle, imprint, language }, frame));
  };
  const addCalendar = (href: string, title: string, events: readonly CalendarEvent[] = []): Link[] => {
    if (events.length === 0) return [];
    files.set(href, icsText(title, events));
    return [{ text: WORDS[language].titles.calendar, href }];
  };

  const drawn = new Map(competitions.flatMap((one) => (one.status === 'entries' ? [] : [[one.id, one] as const])));
  const events = [...drawn.values()].flatMap(({ id, name: title, archived }) => {
    const { page, events: own, divisions } = content.competition(id);
    const others = divisions.flatMap((other) => (other === id ? [] : (drawn.get(other) ?? [])));
    const links = others.map((other) => ({ text: other.name, href: ADDRESS.competition(other.id) }));
    addPage(ADDRESS.competition(id), {
      ...page,
      links: [...addCalendar(ADDRESS.competitionCalendar(id), title, own), ...links],
    });
    return archived ? [] : own;
  });
  const eventsOf = Map.groupBy(
    events.flatMap((event) => event.playerIds.map((id) => ({ id, event }))),
    ({ id }) => id,
  );
  const published = new Set(drawn.keys());
  for (const { id, name: title } of members)
    addPage(ADDRESS.member(id), {
      title,
      parts: memberSections(content.member(id), published, language),
      links: addCalendar(
        ADDRESS.memberCalendar(id),
        title,
        eventsOf.get(id)?.map(({ event }) => event),
      ),
    });
  for (const season of seasons)
    addPage(ADDRESS.season(season.id), {
      title: season.name,
      parts: [
        { sheet: 'ranking', title: WORDS[language].titles.ranking, ...rankingShapes(season, language) },
        ...sectionOf(
          'events',
          say('competitions'),
          competitionTable(
            season.events.filter(({ id }) => published.has(id)),
            language,
          ),
        ),
      ],
    });

  const listOf = (key: 'running' | 'latest' | 'competitions', list: readonly CompetitionSummary[]): WebPage['parts'] =>
    sectionOf(key, say(key), competitionTable(list, language));
  const newest = (isOver: boolean): CompetitionSummary[] =>
    competitions
      .filter(({ status, archived }) => !archived && isOver === (status === 'finished'))
      .slice(0, MOST_ON_HOME_PAGE);
  const seasonList = sectionOf('seasons', say('seasons'), seasonTable(seasons, language));
  const agenda = content.agenda.filter(({ competitionId }) => published.has(competitionId)).slice(0, MOST_ON_HOME_PAGE);
  addPage(ADDRESS.home, {
    title: name,
    subtitle: say('tagline'),
    parts: [
      ...sectionOf('next', say('next'), agendaTable(agenda, language)),
      ...listOf('running', newest(false)),
      ...listOf('latest', newest(true)),
      ...seasonList,
    ],
    links: addCalendar(ADDRESS.calendar, name, events),
  });
  addPage(ADDRESS.competitions, {
    title: say('competitions'),
    parts: [...seasonList, ...listOf('competitions', competitions)],
  });
  addPage(ADDRESS.ratings, {
    title: say('ratings'),
    parts: (['singles', 'doubles'] as const).flatMap((kind) =>
      sectionOf(kind, say(kind), ratingTable(ratings[kind], language)),
    ),
  });
  addPage(ADDRESS.members, {
    title: say('members'),
    parts: sectionOf('members', 'A–Z', memberTable(members, language)),
  });
  return files;
}
