import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CONFLICT_CHOICES, type ImportPreview } from '../../core/files/importing.ts';
import type { Remark } from '../../core/files/reading.ts';
import { useLanguage } from '../locales/language.ts';
import { Segmented } from '../ui/choice.tsx';
import { Notice } from '../ui/notice.tsx';
import styles from './import.module.css';
import type { ChoiceProps } from './use-preview.ts';

/** These problems are shown beside the control that settles them. */
const NAME_PROBLEMS = ['name-empty', 'name-too-long', 'name-taken', 'already-imported'];

export const isAboutName = ({ code, row }: Remark): boolean => row === null && NAME_PROBLEMS.includes(code);

function List({ remarks, more }: { remarks: readonly Remark[]; more: number }): ReactNode {
  const { t } = useTranslation('files');
  const language = useLanguage();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ul className={styles.remarks} tabIndex={0}>
      {remarks
        .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
        .map(({ text }) => (
          <li key={text.en}>{text[language]}</li>
        ))}
      {more > 0 && <li>{t('import.more', { count: more })}</li>}
    </ul>
  );
}

export function RemarkLists({ preview, choices, onChange }: ChoiceProps & { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const { problems, notices, league } = preview;
  const shown = problems.listed.filter((problem) => !isAboutName(problem) && problem.code !== 'result-differs');
  const more = problems.count - problems.listed.length;
  return (
    <>
      {shown.length > 0 && (
        <Notice tone="danger" title={t('import.problems', { count: shown.length + more })}>
          <List remarks={shown} more={more} />
        </Notice>
      )}
      {league && league.effects.differs > 0 && (
        <Notice tone="warning" title={t('import.conflicts.title', { count: league.effects.differs })}>
          <Segmented
            label={t('import.conflicts.question')}
            options={CONFLICT_CHOICES.map((value) => ({ value, label: t(`import.conflicts.${value}`) }))}
            value={choices.conflicts ?? league.conflicts}
            onChange={(conflicts) => onChange({ conflicts })}
          />
        </Notice>
      )}
      {notices.count > 0 && (
        <Notice title={t('import.notices')}>
          <List remarks={notices.listed} more={notices.count - notices.listed.length} />
        </Notice>
      )}
    </>
  );
}
