import { type ReactNode, useState } from 'react';
import type { DeskEntry } from '../../core/api/phone-link.ts';
import { entryMeant } from '../../core/club/competitions/views/find-entries.ts';
import { send, useLink } from '../link.ts';
import type { ShownDesk } from '../received.ts';
import styles from '../scoring/scoring.module.css';
import { padText as t } from '../texts.ts';
import { Search } from './search.tsx';

/** A name's button only checks in. Taking back has a place of its own, so that a second tap undoes nothing. */
export function CheckIn({ view }: { view: ShownDesk }): ReactNode {
  const { isOffline, refused } = useLink();
  const [text, setText] = useState('');
  const [said, setSaid] = useState('');
  const entries = view.entries ?? [];
  const isDesk = view.kind === 'desk';
  const mark = ({ id: entryId, competitionId, version: saw }: DeskEntry, present: boolean): void => {
    setSaid('');
    useLink.setState({ refused: null });
    send({ type: 'check-in', competitionId, entryId, present, saw });
  };
  const onEnter = (): void => {
    const entry = entryMeant(entries, text);
    if (!entry || isOffline) return;
    if (entry.present) useLink.setState({ refused: null });
    else mark(entry, true);
    setSaid(t(entry.present ? 'desk.hereAlready' : 'desk.checkedIn', { name: entry.name }));
    if (isDesk) setText('');
  };
  return (
    <>
      <Search
        view={view}
        label={t(isDesk ? 'desk.checkIn' : 'desk.yourName')}
        text={text}
        onChange={setText}
        onEnter={onEnter}
      />
      <p role="status" className={refused ? styles.warning : styles.said}>
        {refused ?? said}
      </p>
      <ul className={styles.list}>
        {entries.map((entry) => {
          const { id, competitionId, name, club, present, mayTakeBack } = entry;
          return (
            <li key={`${competitionId} ${id}`} className={styles.entry}>
              <button
                type="button"
                aria-pressed={present}
                disabled={isOffline || present}
                onClick={() => mark(entry, true)}
              >
                <b>{name}</b>{' '}
                <small>{[club, t(present ? 'desk.present' : 'desk.here')].filter(Boolean).join(' · ')}</small>
              </button>
              {mayTakeBack && (
                <button
                  type="button"
                  aria-label={t('desk.takeBackFor', { name })}
                  disabled={isOffline}
                  onClick={() => mark(entry, false)}
                >
                  {t('desk.takeBack')}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
