import { type ReactNode, useState } from 'react';
import type { DivisionEntrant, DivisionView, NextSeasonRequest } from '../../../../core/api/leagues.ts';
import { useWrite } from '../../../api/hooks.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Grid, Soft, Stack } from '../../../ui/layout.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Badge, Notice } from '../../../ui/notice.tsx';
import { useCompetition } from '../competition-context.ts';
import { Moves } from '../tables/standings-table.tsx';
import { useTexts } from '../texts.ts';
import styles from './league.module.css';

type Move = NextSeasonRequest['moves'][number];
type Mover = DivisionEntrant & Move & { readonly level: number };

/** Shows the new divisions as the tables make them, and lets the organiser move anyone before they are drawn. */
export function NextSeasonDialog({ divisions }: { divisions: readonly DivisionView[] }): ReactNode {
  const { t } = useTexts();
  const { id } = useCompetition();
  const [names, setNames] = useState(divisions.map(({ nextName }) => nextName));
  const [everyone, setEveryone] = useState(() =>
    divisions.flatMap(({ id: competitionId, entrants }, level) =>
      entrants.map((one): Mover => ({ ...one, competitionId, entrantId: one.id, level })),
    ),
  );
  const start = useWrite('divisions.nextSeason');
  const onSuccess = ([top]: readonly number[]): void => navigate(`/competitions/${top}`);
  const unfinished = divisions.filter(({ isFinished }) => !isFinished).map(({ name }) => name);

  const list = (next: number | null): ReactNode => (
    <ul aria-label={next === null ? t('divisions.leaving') : names[next]} className={styles.movers}>
      {everyone
        .filter((one) => one.next === next)
        .map((one) => {
          const moveTo = (to: number | null): void =>
            setEveryone(everyone.map((other) => (other === one ? { ...one, next: to } : other)));
          const items = [...names.keys(), null].map(
            (to) =>
              to !== next && {
                label: to === null ? t('divisions.leaves') : t('divisions.moveTo', { name: names[to] ?? '' }),
                onAction: () => moveTo(to),
              },
          );
          return (
            <li key={`${one.competitionId} ${one.id}`}>
              <span>
                {one.name} {next !== null && next !== one.level && <Moves moves={next < one.level ? 'up' : 'down'} />}{' '}
                {one.isTied && <Badge tone="warning">{t('divisions.tied')}</Badge>}
              </span>
              <Menu label={t('divisions.move', { name: one.name })} items={items} />
            </li>
          );
        })}
    </ul>
  );

  return (
    <Dialog
      wide
      title={t('divisions.next')}
      write={start}
      submit={{
        label: t('divisions.create'),
        onSubmit: () => start.mutate({ id, names, moves: everyone }, { onSuccess }),
      }}
    >
      {unfinished.length > 0 && (
        <Notice tone="warning">{t('divisions.unfinished', { names: unfinished.join(', ') })}</Notice>
      )}
      {everyone.some(({ isTied }) => isTied) && <Notice tone="warning">{t('divisions.tieText')}</Notice>}
      <Grid column={14}>
        {divisions.map((division, level) => (
          <Stack key={division.id} gap={2}>
            <TextField
              label={t('divisions.level', { number: level + 1 })}
              value={names[level] ?? ''}
              onChange={(name) => setNames(names.with(level, name))}
            />
            {list(level)}
          </Stack>
        ))}
        {everyone.some(({ next }) => next === null) && (
          <Stack gap={2}>
            <h3>{t('divisions.leaving')}</h3>
            {list(null)}
          </Stack>
        )}
      </Grid>
      <Soft>{t('divisions.newcomers')}</Soft>
    </Dialog>
  );
}
