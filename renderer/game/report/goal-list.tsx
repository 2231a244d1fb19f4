import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedGoal } from '../../../core/api/matches.ts';
import { SIDES } from '../../../core/vocabulary.ts';
import { Button } from '../../ui/button.tsx';
import { PlayerName } from '../../ui/kit.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import { Badge } from '../../ui/notice.tsx';
import styles from './report.module.css';
import type { Teams } from './teams.ts';

interface Props {
  teams: Teams;
  goals: readonly ListedGoal[];
  onReplay(goal: number): void;
}

const standingAfter = (goals: readonly ListedGoal[], index: number): string =>
  SIDES.map((side) => goals.slice(0, index + 1).filter((goal) => goal.side === side).length).join(':');

export function GoalList({ teams, goals, onReplay }: Props): ReactNode {
  const { t } = useTranslation('report');
  return (
    <Card title={t('goals')}>
      {goals.length === 0 ? (
        <Soft>{t('noGoals')}</Soft>
      ) : (
        <ol className={styles.goals}>
          {goals.map(({ side, minute, ownGoal, hasReplay }, index) => {
            const standing = standingAfter(goals, index);
            return (
              <li key={standing}>
                <Soft>{t('minute', { minute })}</Soft>
                <strong>{standing}</strong>
                <span className={styles.scorer}>
                  <PlayerName name={teams[side].name} kit={teams[side].kit} />
                  {ownGoal && <Badge>{t('ownGoal')}</Badge>}
                </span>
                {hasReplay && (
                  <Button
                    size="small"
                    icon={Play}
                    aria-label={t('replayOf', { standing })}
                    onPress={() => onReplay(index)}
                  >
                    {t('replay')}
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
      )}
    </Card>
  );
}
