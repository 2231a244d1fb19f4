import type { ComponentType } from 'react';
import { hasTable } from '../../../../core/club/competitions/formats/registry.ts';
import { goesByRounds, hasEntryList, isForTeams, isImported } from '../../../../core/club/competitions/setup.ts';
import type { CompetitionView } from '../../../../core/club/competitions/views/types.ts';
import type { SheetName } from '../../../../core/files/exporting.ts';
import { BracketTab } from '../bracket/bracket-tab.tsx';
import { EntrantsTab } from '../entrants/entrants-tab.tsx';
import { EntriesTab } from '../entries/entries-tab.tsx';
import { FixturesTab } from '../fixtures/fixtures-tab.tsx';
import { MatchDayTab } from '../match-day/match-day-tab.tsx';
import { FinalPlaces } from '../places/final-places.tsx';
import { CrossTableTab } from '../tables/cross-table-tab.tsx';
import { FairPlayTab } from '../tables/fair-play-tab.tsx';
import { IndividualsTab } from '../tables/individuals-tab.tsx';
import { StandingsTab } from '../tables/standings-tab.tsx';
import { TimetableTab } from '../timetable/timetable-tab.tsx';
import { HistoryTab } from './history-tab.tsx';
import { RulesTab } from './rules-tab.tsx';

const hasTables = ({ setup, stages }: CompetitionView): boolean =>
  setup.stages.some((stage, index) => hasTable(stage) && stages[index]?.status !== 'waiting');

const hasHall = ({ setup }: CompetitionView): boolean => setup.hall.tables.length > 0;

/** A tab's name is the last word of its route. */
const TABS = [
  { name: 'places', Content: FinalPlaces, suits: ({ places }) => places.length > 0 },
  { name: 'match-day', Content: MatchDayTab, suits: (view) => hasHall(view) || view.status !== 'finished' },
  { name: 'standings', Content: StandingsTab, suits: hasTables },
  {
    name: 'cross-table',
    Content: CrossTableTab,
    suits: ({ stages }) => stages.some(({ allMeet, status }) => allMeet && status !== 'waiting'),
  },
  { name: 'bracket', Content: BracketTab, suits: ({ setup }) => !setup.stages.every(hasTable) },
  { name: 'fixtures', Content: FixturesTab, suits: () => true },
  { name: 'individuals', Content: IndividualsTab, suits: ({ setup }) => isForTeams(setup) },
  { name: 'entrants', Content: EntrantsTab, suits: () => true },
  { name: 'entries', Content: EntriesTab, suits: ({ setup, event }) => hasEntryList(setup) || event !== undefined },
  {
    name: 'timetable',
    Content: TimetableTab,
    suits: ({ setup, status }) => status === 'entries' || (status !== 'finished' && goesByRounds(setup)),
  },
  { name: 'fair-play', Content: FairPlayTab, suits: () => true },
  { name: 'rules', Content: RulesTab, suits: () => true },
  { name: 'history', Content: HistoryTab, suits: () => true },
] as const satisfies readonly { name: string; Content: ComponentType; suits(competition: CompetitionView): boolean }[];

type Tab = (typeof TABS)[number];

const BEFORE_THE_DRAW: readonly Tab['name'][] = ['entries', 'timetable', 'rules', 'history'];

export const tabsOf = (competition: CompetitionView): Tab[] =>
  TABS.filter(
    ({ name, suits }) => suits(competition) && (competition.status !== 'entries' || BEFORE_THE_DRAW.includes(name)),
  );

/** The tab to open on: the one that the organiser most likely needs now. */
export function openingTab(competition: CompetitionView): Tab['name'] {
  if (competition.status === 'entries') return 'entries';
  if (isImported(competition.setup)) return 'standings';
  if (competition.places.length > 0) return 'places';
  return hasHall(competition) ? 'match-day' : 'fixtures';
}

/** The export that shows the same as a tab, where that is not the standings. */
export const EXPORTED_SHEETS: Partial<Record<Tab['name'], SheetName>> = {
  entries: 'entrants',
  places: 'places',
  'cross-table': 'cross-table',
  bracket: 'brackets',
  individuals: 'individuals',
  'fair-play': 'fouls',
};
