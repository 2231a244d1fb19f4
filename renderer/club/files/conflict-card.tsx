import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedScore } from '../../../core/club/competitions/listed-league.ts';
import { CONFLICT_CHOICES, type LeaguePreview } from '../../../core/files/importing.ts';
import { listedScoreText } from '../../../core/files/score-text.ts';
import type { BySide } from '../../../core/vocabulary.ts';
import { useSay } from '../../locales/language.ts';
import { Segmented } from '../../ui/choice.tsx';
import { Card, Soft } from '../../ui/layout.tsx';
import styles from './import.module.css';
import type { ImportForm } from './use-preview.ts';

/** The most conflicts to list one by one. The choice for all conflicts covers the rest. */
const MOST_LISTED = 50;

function Match({ match }: { match: BySide<string> & ListedScore }): ReactNode {
  const say = useSay();
  return (
    <span>
      <bdi>{match.home}</bdi> – <bdi>{match.away}</bdi> <strong>{say(listedScoreText(match))}</strong>
    </span>
  );
}

/** The rows that disagree with the league, to be settled one by one or all at once. */
export function ConflictCard({ league, choices, onChange }: ImportForm & { league: LeaguePreview }): ReactNode {
  const { t } = useTranslation('files');
  const count = league.effects.differs + league.effects.resembles;
  if (count === 0) return null;
  const options = CONFLICT_CHOICES.map((value) => ({
    value,
    label: t(league.isDrawn && value === 'stored' ? 'import.drawn.keep' : `import.conflicts.${value}`),
  }));
  const listed = league.fixtures
    .flatMap((fixture) => (fixture.conflict ? { fixture, stored: fixture.conflict.stored } : []))
    .slice(0, MOST_LISTED);
  const { rowConflicts = {}, conflicts = league.conflicts } = choices;
  return (
    <Card title={t(league.isDrawn ? 'import.drawn.conflicts' : 'import.conflicts.title', { count })}>
      {count > 1 && (
        <Segmented
          label={t('import.conflicts.all')}
          options={options}
          value={Object.keys(rowConflicts).length > 0 ? null : conflicts}
          onChange={(choice) => onChange({ conflicts: choice, rowConflicts: {} })}
        />
      )}
      {listed.map(({ fixture, stored }) => (
        <div key={fixture.key} className={styles.conflict}>
          <div>
            <Soft>{t('import.conflicts.inFile', { row: fixture.row })}</Soft>
            <Match match={fixture} />
            <Soft>{t(league.isDrawn ? 'import.drawn.stored' : 'import.conflicts.inLeague')}</Soft>
            <Match match={stored} />
          </div>
          <Segmented
            hideLabel
            label={t('import.conflicts.question', { row: fixture.key })}
            options={options}
            value={rowConflicts[fixture.key] ?? conflicts}
            onChange={(choice) => onChange({ rowConflicts: { ...rowConflicts, [fixture.key]: choice } })}
          />
        </div>
      ))}
      {count > listed.length && <Soft>{t('import.more', { count: count - listed.length })}</Soft>}
    </Card>
  );
}
