import type { ReactNode } from 'react';
import { AddToSeason } from '../../seasons/add-to-season.tsx';
import { Card, Stack } from '../../ui/layout.tsx';
import { useCompetition } from '../competition-context.ts';
import { EntrantName } from '../tables/entrant-name.tsx';
import { useTexts } from '../texts.ts';
import styles from './places.module.css';
import { Podium } from './podium.tsx';

export function FinalPlaces(): ReactNode {
  const { t } = useTexts();
  const { id, imported, places, winners } = useCompetition();
  return (
    <Stack>
      <section
        aria-label={`${t('places.winner', { count: winners.length })}: ${winners.join(', ')}`}
        className={styles.moment}
      >
        <Podium places={places} />
      </section>
      <Card title={t('tabs.places')} actions={!imported && <AddToSeason competitionId={id} />}>
        <ol aria-label={t('tabs.places')} className={styles.places}>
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
