import type { ReactNode } from 'react';
import type { PlaceView } from '../../../../core/club/competitions/views/types.ts';
import { Card, Stack } from '../../../ui/layout.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { AddToSeason } from '../../seasons/add-to-season.tsx';
import { useCompetition } from '../competition-context.ts';
import { EntrantName } from '../tables/entrant-name.tsx';
import { useTexts } from '../texts.ts';
import styles from './places.module.css';
import { Podium } from './podium.tsx';
import { Prizes } from './prizes.tsx';

/** Wide enough for the place and the longest name. */
const columnWidth = (places: readonly PlaceView[]): string =>
  `${3 + 0.55 * Math.max(20, ...places.map(({ entrant }) => entrant.name.length))}em`;

export function FinalPlaces(): ReactNode {
  const { t } = useTexts();
  const { id, imported, places, winners } = useCompetition();
  return (
    <Stack>
      {winners.length === 0 ? (
        <Notice tone="neutral">{t('places.noWinner')}</Notice>
      ) : (
        <section
          aria-label={`${t('places.winner', { count: winners.length })}: ${winners.join(', ')}`}
          className={styles.moment}
        >
          <Podium places={places} />
        </section>
      )}
      <Prizes />
      <Card title={t('tabs.places')} actions={!imported && <AddToSeason competitionId={id} />}>
        <ol aria-label={t('tabs.places')} className={styles.places} style={{ columnWidth: columnWidth(places) }}>
          {places.map(({ place, entrant }) => (
            <li key={entrant.id}>
              <b>{place}.</b>
              <EntrantName entrant={entrant} />
            </li>
          ))}
        </ol>
      </Card>
    </Stack>
  );
}
