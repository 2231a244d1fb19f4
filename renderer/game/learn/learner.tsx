import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../../core/club/people/player.ts';
import { useRead } from '../../api/hooks.ts';
import { useSettings } from '../../api/settings.ts';
import { navigate, useRoutePath, useRouteQuery } from '../../ui/navigation.ts';
import { Loading } from '../../ui/progress.tsx';
import { ComboBox } from '../../ui/select.tsx';
import styles from './learn.module.css';

/** Who has been chosen to practise, as a call's input. Null until that is known. */
export function useChosenLearner(): { playerId: number | null } | null {
  const { data } = useRead('practice.learner', {});
  return data === undefined ? null : { playerId: data?.id ?? null };
}

const GUEST = 0;

/** Chooses whose drills and puzzles these are. An address that ends in `?player=ID` chooses too. */
export function LearnerPicker(): ReactNode {
  const { t } = useTranslation('learn');
  const [, change] = useSettings('learn');
  const [path, asked] = [useRoutePath(), Number(new URLSearchParams(useRouteQuery()).get('player'))];
  useEffect(() => {
    if (!Number.isSafeInteger(asked) || asked <= 0) return;
    change({ playerId: asked });
    navigate(path, { replace: true });
  }, [asked, change, path]);
  const { data: learner } = useRead('practice.learner', {});
  const { data: listed = [] } = useRead('players.list', {});
  const { data: careers = [] } = useRead('careers.list', {});
  const people = [
    learner ?? [],
    careers.map(({ player }) => player),
    listed.filter(({ computer, archived }) => !computer && !archived),
  ];
  const names = new Map([[GUEST, t('who.guest')], ...people.flat().map(({ id, name }) => [id, name] as const)]);
  return (
    <ComboBox
      label={t('who.label')}
      className={styles.who}
      options={[...names].map(([value, label]) => ({ value, label }))}
      value={learner === undefined ? null : (learner?.id ?? GUEST)}
      onChange={(id) => change({ playerId: id === GUEST ? null : id })}
    />
  );
}

const LearnerContext = createContext<Player | null>(null);

/** Who is at this table, or null for a guest. */
export const useLearner = (): Player | null => use(LearnerContext);

/** Seats the chosen player, and keeps him there though another window chooses someone else. */
export function SeatLearner({ children }: { children: ReactNode }): ReactNode {
  const { data = null, isFetching, isPending } = useRead('practice.learner', {});
  const [seated, seat] = useState<Player | null>();
  if (seated === undefined && !isFetching && !isPending) seat(data);
  return seated === undefined ? <Loading /> : <LearnerContext value={seated}>{children}</LearnerContext>;
}
