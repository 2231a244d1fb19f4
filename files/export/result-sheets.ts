import type { ClubDetails } from '../../core/club/club-details.ts';
import { formatOf, hasTable } from '../../core/club/competitions/formats/registry.ts';
import { prizesOf } from '../../core/club/competitions/prizes.ts';
import { progressOf, progressText } from '../../core/club/competitions/progress.ts';
import { isForTeams, isImported } from '../../core/club/competitions/setup.ts';
import { bracketViews } from '../../core/club/competitions/views/brackets.ts';
import { individualRows } from '../../core/club/competitions/views/individuals.ts';
import { overviewOf } from '../../core/club/competitions/views/overview.ts';
import { fixturePage } from '../../core/club/competitions/views/rounds.ts';
import type { PublicCompetition } from '../../core/club/privacy/public-view.ts';
import type { SheetName } from '../../core/files/exporting.ts';
import type { Language } from '../../core/language.ts';
import { inWords } from '../../core/text/translate.ts';
import type { SheetMaker, Subject } from './compose.ts';
import type { Shapes } from './document.ts';
import { leagueSheets } from './league-sheets.ts';
import { bracketShapes } from './sheets/brackets.ts';
import { calendarEvents, calendarShapes, hasDates } from './sheets/calendar.ts';
import { certificateShapes } from './sheets/certificates.ts';
import { groupSheetShapes, stagesOnPaper } from './sheets/group-sheets.ts';
import { individualShapes } from './sheets/individuals.ts';
import { matchSheetShapes } from './sheets/match-sheets.ts';
import { prizeShapes } from './sheets/prizes.ts';
import { reportShapes } from './sheets/report.ts';
import { fixtureShapes, meetingGroups } from './sheets/results.ts';
import { placesShapes } from './sheets/standings.ts';
import { longDay } from './words.ts';

/** These need more than a competition's data, so `electron/features/export/subjects.ts` offers them. */
type OfferedElsewhere = 'everything' | 'event' | 'fouls' | 'entrants' | 'score-sheets' | 'ranking' | 'players';

/** The sheets that need only a drawn competition's data. The club's own exports and the public ones both use them. */
export function resultSheets(
  { data, identity }: Omit<PublicCompetition, 'divisions' | 'event'>,
  host: ClubDetails,
): Required<Omit<Subject, 'event'>> {
  const { setup, stages, places } = overviewOf(data);
  const { name, date, rules } = setup;
  const league = leagueSheets(data, rules);
  const drawn = setup.stages.filter((_, index) => stages[index]?.status !== 'waiting');
  const isOneTable = setup.stages.every(hasTable) && stages.flatMap(({ groups }) => groups).length === 1;
  const prizes = prizesOf(data);
  const finish = places.length > 0 && { data, places, prizes, host };
  const games = (language: Language): Shapes =>
    fixtureShapes(meetingGroups(fixturePage(data).rounds, language), rules, language);
  const hasPrizes = prizes.some(({ kind }) => kind !== 'place');
  return {
    title: () => name,
    // An imported league's date is at best its first matchday.
    subtitle: (language) =>
      [
        ...(isImported(setup) ? [] : [longDay(date, language)]),
        inWords(progressText(progressOf(data.state)), language),
      ].join(' · '),
    sheets: {
      standings: drawn.some(hasTable) && league.standings,
      places: places.length > 0 && !isOneTable && ((language) => placesShapes(places, data, language)),
      prizes: hasPrizes && ((language) => prizeShapes(prizes, language)),
      'cross-table': drawn.some((stage) => formatOf(stage).allMeet) && league['cross-table'],
      results: league.results,
      calendar: hasDates(data) && ((language) => calendarShapes(calendarEvents(data, identity, language), language)),
      games: isForTeams(setup) && games,
      individuals: isForTeams(setup) && ((language) => individualShapes(individualRows(data), language)),
      brackets: !setup.stages.every(hasTable) && ((language) => bracketShapes(bracketViews(data), rules, language)),
      'group-sheets': stagesOnPaper(data).length > 0 && ((language) => groupSheetShapes(data, language)),
      'match-sheets':
        isForTeams(setup) && ((language) => ({ ...games(language), ...matchSheetShapes(data, language) })),
      certificates: finish && ((_, choices) => certificateShapes(finish, choices)),
      report: finish && ((language, { text }) => reportShapes(finish, language, text)),
    } satisfies Record<Exclude<SheetName, OfferedElsewhere>, SheetMaker | false>,
    everything: [
      'prizes',
      ...(isOneTable ? [] : (['places'] as const)),
      'brackets',
      'standings',
      'cross-table',
      'results',
      'games',
    ],
  };
}
