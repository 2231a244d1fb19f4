import { type ReactNode, useEffect } from 'react';
import { useLink } from '../link.ts';
import { RehearsalMark } from '../rehearsal-mark.tsx';
import { padText as t } from '../texts.ts';
import { DraftNotice } from './draft-notice.tsx';
import { type ScoreDraft, useDrafts } from './drafts.ts';
import styles from './scoring.module.css';

interface Props {
  title: string;
  beside?: ReactNode;
  onDiscard(draft: ScoreDraft): void;
  children?: ReactNode;
}

/** What a pad and a desk have in common: the head, the state of the connection, and what has become of each result. */
export function Frame({ title, beside, onDiscard, children }: Props): ReactNode {
  const { view, isOffline, shutOut } = useLink();
  const { drafts } = useDrafts();
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <div className={styles.page}>
      {view?.isRehearsal && <RehearsalMark />}
      <header>
        <div>
          <h1>{title}</h1>
          <p>{view?.competition}</p>
        </div>
        {beside}
      </header>
      <main>
        <div role="status" className={styles.news}>
          {shutOut && <p className={styles.warning}>{shutOut}</p>}
          {isOffline && !shutOut && <p className={styles.offline}>{t('offline')}</p>}
          {(view?.kind === 'off' || view?.kind === 'over') && <p>{t(view.kind)}</p>}
          {drafts.map((draft) => (
            <DraftNotice key={draft.match.ticket} draft={draft} onDiscard={onDiscard} />
          ))}
        </div>
        {children}
      </main>
      <p aria-live="polite" className={styles.announcement}>
        {!shutOut && view?.announcement}
      </p>
    </div>
  );
}
