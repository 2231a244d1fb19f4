import type { ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Figures } from '../../../core/api/matches.ts';
import type { StoredFoul } from '../../../core/club/competitions/score.ts';
import { type BySide, bySide, FOUL_KINDS, SIDES } from '../../../core/vocabulary.ts';
import { useFormat } from '../../locales/format.ts';
import { Card } from '../../ui/layout.tsx';
import { kitColours } from '../play/hud/kit-colours.ts';
import styles from './report.module.css';
import type { Teams } from './teams.ts';

interface LineProps {
  teams: Teams;
  label: string;
  values: BySide<number>;
  texts?: BySide<string>;
  minor?: boolean;
}

function Line({ teams, label, values, texts, minor }: LineProps): ReactNode {
  const most = Math.max(values.home, values.away) || 1;
  return (
    <tr data-minor={minor}>
      <td>{texts?.home ?? values.home}</td>
      <th scope="row">
        {label}
        {!minor && (
          <span className={styles.bars}>
            {SIDES.map((side) => (
              <span key={side} style={{ ...kitColours(teams[side].kit), width: `${(100 * values[side]) / most}%` }} />
            ))}
          </span>
        )}
      </th>
      <td>{texts?.away ?? values.away}</td>
    </tr>
  );
}

function PlayLines({ teams, figures, isBrief }: { teams: Teams; figures: Figures; isBrief?: boolean }): ReactNode {
  const { t } = useTranslation('report');
  const { percent } = useFormat();
  const { colourKept, placingKicks } = figures;
  const kept = bySide((side) => colourKept[side] / (placingKicks[side] || 1));
  const keptTexts = bySide((side) =>
    placingKicks[side] === 0
      ? '–'
      : percent(kept[side]) + (isBrief ? '' : ` (${colourKept[side]}/${placingKicks[side]})`),
  );
  return (
    <>
      {(['shots', 'saves', 'corners'] as const).map((figure) => (
        <Line key={figure} teams={teams} label={t(figure)} values={figures[figure]} />
      ))}
      <Line teams={teams} label={t('colourKept')} values={kept} texts={keptTexts} />
    </>
  );
}

interface Props {
  teams: Teams;
  /** Null for a result that was typed in. */
  figures: Figures | null;
  fouls: readonly StoredFoul[];
}

/** The two sides figure by figure. Unless it is brief, their fouls follow by kind. */
export function ComparisonTable({ teams, figures, fouls, isBrief }: Props & { isBrief?: boolean }): ReactNode {
  const { t } = useTranslation('report');
  const count = (some: readonly StoredFoul[]): BySide<number> =>
    bySide((side) => some.filter((foul) => foul.side === side).length);
  return (
    <table className={styles.comparison} aria-label={t('figures')}>
      <thead>
        <tr>
          {[teams.home.name, t('figure'), teams.away.name].map((heading, column) => (
            <th key={column} scope="col">
              <VisuallyHidden>{heading}</VisuallyHidden>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures && <PlayLines teams={teams} figures={figures} isBrief={isBrief} />}
        <Line teams={teams} label={t('fouls')} values={count(fouls)} />
        {FOUL_KINDS.filter((kind) => !isBrief && fouls.some((foul) => foul.kind === kind)).map((kind) => (
          <Line
            key={kind}
            minor
            teams={teams}
            label={t(`foulNames.${kind}`)}
            values={count(fouls.filter((foul) => foul.kind === kind))}
          />
        ))}
      </tbody>
    </table>
  );
}

export function Comparison(props: Props): ReactNode {
  const { t } = useTranslation('report');
  return (
    <Card title={t('figures')}>
      <ComparisonTable {...props} />
    </Card>
  );
}
