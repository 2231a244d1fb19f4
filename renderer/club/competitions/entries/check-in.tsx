import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { EventEntries } from '../../../../core/club/competitions/event/entry-list.ts';
import { findEntries } from '../../../../core/club/competitions/views/find-entries.ts';
import { useFormat } from '../../../locales/format.ts';
import { SearchField } from '../../../ui/field.tsx';
import { Card } from '../../../ui/layout.tsx';
import { ignoreSecondClick } from '../../../ui/second-click.ts';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { useTexts } from '../texts.ts';
import styles from './entries.module.css';
import { EntryTable } from './entry-table.tsx';
import { useMark } from './use-mark.ts';

/** The list under a search field. Enter checks in the marked name, and with Shift notes the fee too. */
export function CheckIn({ list }: { list: EventEntries }): ReactNode {
  const { t } = useTexts();
  const { status, event } = useCompetition();
  const format = useFormat();
  const hasFees = list.competitions.some(({ fee }) => fee > 0);
  const [{ typed, chosenId }, setSearch] = useState<{ typed: string; chosenId?: string }>({ typed: '' });
  const [said, setSaid] = useState<string>();
  const mark = useMark();
  const rows = findEntries(list.rows, typed);
  const chosen = rows === list.rows ? undefined : (rows.find(({ key }) => key === chosenId) ?? rows[0]);

  const onKeyDown = ({ key, shiftKey, nativeEvent }: KeyboardEvent): void => {
    if (!chosen) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      nativeEvent.preventDefault();
      const next = rows.indexOf(chosen) + (key === 'ArrowDown' ? 1 : -1);
      setSearch({ typed, chosenId: rows.at(next % rows.length)?.key });
    }
    if (key !== 'Enter') return;
    const paid = (shiftKey && hasFees) || undefined;
    const owes = event ? t('entries.owesAmount', { amount: format.amount(chosen.owed) }) : t('entries.owes');
    const remarks = [
      t(chosen.present ? 'entries.hereAlready' : 'entries.checkedIn', { name: chosen.name }),
      hasFees && (paid || chosen.paid ? t('entries.hasPaid') : chosen.owed > 0 && owes),
      ...chosen.parts.map(({ competitionId, waiting, drawn }) => {
        const { name, awaitsDraw, takesEntries } = list.competitions.find(({ id }) => id === competitionId) ?? {};
        const remark = awaitsDraw
          ? waiting && t('entries.isWaiting')
          : !drawn && (takesEntries || !event) && t('entries.isLate');
        return remark && (event ? `${name}: ${remark}` : remark);
      }),
    ];
    setSearch({ typed: '' });
    setSaid(undefined);
    mark(chosen, { present: true, paid }).then(() => setSaid(remarks.filter(Boolean).join(' ')), toastError);
  };

  const keys = chosen
    ? [
        t(chosen.present ? 'entries.hereAlready' : 'entries.enterKey', { name: chosen.name }),
        hasFees && t('entries.shiftKey'),
        rows.length > 1 && t('entries.arrowKeys', { count: rows.length - 1 }),
      ]
    : [
        rows.length === 0
          ? t('entries.noneFound')
          : (said ?? t(status === 'entries' ? 'entries.checkInFirst' : 'entries.checkInHint')),
      ];
  return (
    <>
      <div className={styles.checkIn}>
        <SearchField
          label={t('entries.checkIn')}
          value={typed}
          onChange={(text) => setSearch({ typed: text })}
          onKeyDown={onKeyDown}
        />
        <p role="status">{keys.filter(Boolean).join(' · ')}</p>
      </div>
      <Card flush>
        <div onClickCapture={ignoreSecondClick}>
          <EntryTable list={list} rows={rows} chosen={chosen} />
        </div>
      </Card>
    </>
  );
}
