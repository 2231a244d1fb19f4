import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportPreview } from '../../../core/files/importing.ts';
import type { Remark } from '../../../core/files/reading.ts';
import { useSay } from '../../locales/language.ts';
import { Notice } from '../../ui/notice.tsx';
import styles from './import.module.css';

/** These problems are shown beside the control that settles them. */
const NAME_PROBLEMS = ['name-empty', 'name-too-long', 'name-taken', 'already-imported', 'next-season'];
const CONFLICTS = ['result-differs', 'match-differs', 'row-resembles'];

export const isAboutName = ({ code, row }: Remark): boolean => row === null && NAME_PROBLEMS.includes(code);

function List({ remarks, more }: { remarks: readonly Remark[]; more: number }): ReactNode {
  const { t } = useTranslation('files');
  const say = useSay();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ul className={styles.remarks} tabIndex={0}>
      {remarks
        .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
        .map(({ text }) => (
          <li key={say(text)}>{say(text)}</li>
        ))}
      {more > 0 && <li>{t('import.more', { count: more })}</li>}
    </ul>
  );
}

export function RemarkLists({ preview }: { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const { problems, notices, league } = preview;
  const shown = problems.listed.filter((problem) => !isAboutName(problem) && !CONFLICTS.includes(problem.code));
  const conflicts = league ? league.effects.differs + league.effects.resembles : 0;
  const more = shown.length === 0 && conflicts > 0 ? 0 : problems.count - problems.listed.length;
  return (
    <>
      {shown.length > 0 && (
        <Notice tone="danger" title={t('import.problems', { count: shown.length + more })}>
          <List remarks={shown} more={more} />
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
