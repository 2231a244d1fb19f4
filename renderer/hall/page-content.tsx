import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlaceView } from '../../core/tournament/views/types.ts';
import { Bracket } from '../competitions/bracket/bracket.tsx';
import { Podium } from '../competitions/places/podium.tsx';
import { StandingsTable } from '../competitions/tables/standings-table.tsx';
import { useLanguage } from '../locales/language.ts';
import { FittedName } from './fitted-name.tsx';
import { MatchList, TableCards } from './matches.tsx';
import styles from './page-content.module.css';
import type { Content, TablePart } from './pages.ts';

export function usePageTitle(content: Content): string {
  const { t } = useTranslation('hall');
  const language = useLanguage();
  if (content.kind === 'bracket') {
    const { stageName, section } = content;
    return section.section === 'main' ? stageName[language] : section.name[language];
  }
  if (content.kind === 'standings' && content.parts.length === 1) {
    return `${t('board.standings')} · ${content.parts[0]?.table.name[language]}`;
  }
  return t(`board.${content.kind === 'cards' ? 'playing' : content.kind}`);
}

function Standings({ parts }: { parts: readonly TablePart[] }): ReactNode {
  const language = useLanguage();
  return (
    <div className={styles.standings}>
      {parts.map(({ table, rows }) => (
        <div key={`${table.stage} ${table.group}`} style={{ maxHeight: `${2.5 + 4.5 * rows.length}rem` }}>
          {parts.length > 1 && <h3>{table.name[language]}</h3>}
          <StandingsTable table={table} rows={rows} plain />
        </div>
      ))}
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

export function PageContent({ content }: { content: Content }): ReactNode {
  switch (content.kind) {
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
          <Bracket section={content.section} />
        </div>
      );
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
