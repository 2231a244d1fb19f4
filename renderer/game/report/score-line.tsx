import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Score } from '../../../core/club/competitions/score.ts';
import type { Handicap } from '../../../core/game/rules/handicap.ts';
import { hrefOf } from '../../ui/navigation.ts';
import { kitColours } from '../play/hud/kit-colours.ts';
import { useHandicapText } from './handicap-text.ts';
import styles from './report.module.css';
import type { Teams } from './teams.ts';

function Team({ name, kit, id, handicap }: Teams['home'] & { handicap?: Handicap }): ReactNode {
  const given = useHandicapText(handicap);
  return (
    <span style={kitColours(kit)}>
      {id === undefined ? name : <a href={hrefOf(`/players/${id}`)}>{name}</a>}
      {given && <small>{given}</small>}
    </span>
  );
}

export function ScoreLine({ teams, score }: { teams: Teams; score: Score }): ReactNode {
  const { t } = useTranslation('report');
  const { goals, decider, shootOut, handicaps } = score;
  return (
    <div className={styles.scoreLine}>
      <Team {...teams.home} handicap={handicaps?.home} />
      <strong>
        <output aria-label={t('result')}>
          {goals.home}:{goals.away}
        </output>
        {decider !== 'regular-time' && <small>{t(`deciders.${decider}`, shootOut ?? goals)}</small>}
      </strong>
      <Team {...teams.away} handicap={handicaps?.away} />
    </div>
  );
}
