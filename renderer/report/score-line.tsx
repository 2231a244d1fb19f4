import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Score } from '../../core/tournament/score.ts';
import { kitColours } from '../play/hud/kit-colours.ts';
import styles from './report.module.css';
import type { Teams } from './teams.ts';

export function ScoreLine({ teams, score }: { teams: Teams; score: Score }): ReactNode {
  const { t } = useTranslation('report');
  const { goals, decider, shootOut } = score;
  return (
    <div className={styles.scoreLine}>
      <span style={kitColours(teams.home.kit)}>{teams.home.name}</span>
      <strong>
        <output aria-label={t('result')}>
          {goals.home}:{goals.away}
        </output>
        {decider !== 'regular-time' && <small>{t(`deciders.${decider}`, shootOut ?? goals)}</small>}
      </strong>
      <span style={kitColours(teams.away.kit)}>{teams.away.name}</span>
    </div>
  );
}
