import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Moment } from '../../../core/game/show/moment.ts';
import { bySide } from '../../../core/vocabulary.ts';
import { kitColours } from '../play/hud/kit-colours.ts';
import type { Teams } from '../report/teams.ts';
import { type Caption, captionOf } from './caption.ts';
import styles from './moment-caption.module.css';

export function useCaption(teams: Teams): (moment: Moment) => Caption {
  const { t } = useTranslation('show');
  const names = bySide((side) => teams[side].name);
  return (moment) => captionOf(moment, names, t);
}

interface Props {
  moment: Moment;
  teams: Teams;
  /** Adds the minute and the score, for a moment that is shown after its time. */
  isPast?: boolean;
}

/** A moment's caption, as on television. It is measured in em, and its parent places it. */
export function MomentCaption({ moment, teams, isPast }: Props): ReactNode {
  const { t } = useTranslation('report');
  const { title, name, reasons, figures } = useCaption(teams)(moment);
  const { kind, side, minute, score } = moment;
  return (
    <p data-moment={kind} className={styles.caption} style={kitColours(teams[side].kit)}>
      <strong>{title}</strong>{' '}
      <span className={styles.who}>
        <b>{name}</b> {reasons && <span>{reasons}</span>}
      </span>{' '}
      <span className={styles.figures}>
        {isPast && <b>{`${t('minute', { minute })} · ${score.home}:${score.away}`}</b>}{' '}
        {figures && <span>{figures}</span>}
      </span>
    </p>
  );
}
