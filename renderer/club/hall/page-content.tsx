import { lazy, type ReactNode, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import type { Prize } from '../../../core/club/competitions/prizes.ts';
import type { TimetableRound } from '../../../core/club/competitions/views/timetable.ts';
import type { PlaceView } from '../../../core/club/competitions/views/types.ts';
import { clubDay, useFormat } from '../../locales/format.ts';
import { useSay } from '../../locales/language.ts';
import { Bracket } from '../competitions/bracket/bracket.tsx';
import { Podium } from '../competitions/places/podium.tsx';
import { Footnotes, StandingsTable } from '../competitions/tables/standings-table.tsx';
import type { TimetableLine } from '../competitions/timetable/timetable-lines.ts';
import { useLineName } from '../competitions/timetable/use-timetable.ts';
import { FittedName } from './fitted-name.tsx';
import { isOnLaterDay } from './later-day.ts';
import { CallGrid, MatchList, TableCards, useCompetitionName } from './matches.tsx';
import styles from './page-content.module.css';
import type { BoardContent, TablePart } from './pages.ts';

/** It brings three with it, so it is loaded only when its page comes up. */
const GoalReel = lazy(async () => ({ default: (await import('./goal-reel.tsx')).GoalReel }));

export function usePageTitle(content: BoardContent): string {
  const { t } = useTranslation('hall');
  const say = useSay();
  if (content.kind === 'bracket') {
    const { stageName, section } = content;
    return section.section === 'main' ? say(stageName) : say(section.name);
  }
  if (content.kind === 'standings' && content.parts.length === 1) {
    return `${t('board.standings')} · ${say(content.parts[0]?.table.name)}`;
  }
  return t(`board.${content.kind === 'cards' || content.kind === 'calls' ? 'playing' : content.kind}`);
}

function Standings({ parts }: { parts: readonly TablePart[] }): ReactNode {
  const say = useSay();
  return (
    <div className={styles.standings}>
      {parts.map(({ table, rows }) => (
        <div key={`${table.stage} ${table.group}`} style={{ maxHeight: `${2.5 + 4.5 * rows.length}rem` }}>
          {parts.length > 1 && <h3>{say(table.name)}</h3>}
          <StandingsTable table={table} rows={rows} plain Name={FittedName} />
        </div>
      ))}
      {parts.map(({ table, rows }) => {
        const footnotes = table.footnotes.filter(
          ({ mark }) => mark === null || rows.some(({ footnote }) => footnote === mark),
        );
        return <Footnotes key={`notes ${table.stage} ${table.group}`} table={{ ...table, footnotes }} />;
      })}
    </div>
  );
}

function Places({ places }: { places: readonly PlaceView[] }): ReactNode {
  return (
    <ol
      className={styles.places}
      style={{ gridTemplateRows: `repeat(${Math.ceil(places.length / 2)}, minmax(0, 4.5rem))` }}
    >
      {places.map(({ place, entrant }) => (
        <li key={entrant.id} data-place={place}>
          <b>{place}</b>
          <FittedName name={entrant.name} />
        </li>
      ))}
    </ol>
  );
}

function Prizes({ prizes }: { prizes: readonly Prize[] }): ReactNode {
  const say = useSay();
  return (
    <ul className={styles.prizes}>
      {prizes.flatMap(({ kind, name, winners }) =>
        winners.map(({ entrant, club }) => (
          <li key={`${kind} ${say(name)} ${entrant.id}`}>
            <FittedName name={say(name)} />
            <FittedName name={entrant.name} />
            <FittedName name={club ?? ''} />
          </li>
        )),
      )}
    </ul>
  );
}

function Timetable({ lines }: { lines: readonly TimetableLine[] }): ReactNode {
  const [say, format, nameOf] = [useSay(), useFormat(), useLineName()];
  const competitionOf = useCompetitionName();
  const aboutRound = (round: TimetableRound): string => competitionOf(round) ?? say(round.stageName);
  return (
    <ol className={styles.prizes}>
      {[...lines.entries()].map(([index, line]) => (
        <li key={index}>
          <FittedName
            name={
              isOnLaterDay(line.at)
                ? `${format.dayAndMonth(clubDay(line.at))} · ${format.time(line.at)}`
                : format.time(line.at)
            }
          />
          <FittedName name={nameOf(line)} />
          <FittedName name={line.kind === 'round' ? aboutRound(line.round) : ''} />
        </li>
      ))}
    </ol>
  );
}

export function PageContent({ content, onGoalsFail }: { content: BoardContent; onGoalsFail(): void }): ReactNode {
  switch (content.kind) {
    case 'announcement':
      return (
        <p className={styles.announcement}>
          <FittedName name={content.text} />
        </p>
      );
    case 'calls':
      return <CallGrid fixtures={content.fixtures} />;
    case 'cards':
      return <TableCards tables={content.tables} />;
    case 'playing':
    case 'next':
    case 'results':
      return <MatchList fixtures={content.fixtures} />;
    case 'standings':
      return <Standings parts={content.parts} />;
    case 'bracket':
      return (
        <div data-matches={content.section.rounds[0]?.fixtures.length} className={styles.bracket}>
          <Bracket section={content.section} Name={FittedName} />
        </div>
      );
    case 'timetable':
      return <Timetable lines={content.lines} />;
    case 'goals':
      return (
        <ErrorBoundary fallback={null} onError={onGoalsFail}>
          <Suspense>
            <GoalReel goals={content.goals} />
          </Suspense>
        </ErrorBoundary>
      );
    case 'prizes':
      return <Prizes prizes={content.prizes} />;
    case 'places':
      return <Places places={content.places} />;
    case 'winner':
      return (
        <div className={styles.winner}>
          <Podium places={content.places} />
        </div>
      );
  }
}
