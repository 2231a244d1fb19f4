import type { ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import type { EntryPart, EventEntries, EventEntry } from '../../../../core/club/competitions/event/entry-list.ts';
import type { PrivateDetails } from '../../../../core/club/people/private-details.ts';
import { useRead } from '../../../api/hooks.ts';
import { useFormat } from '../../../locales/format.ts';
import { Checkbox } from '../../../ui/choice.tsx';
import { DataTable } from '../../../ui/data-table.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { Badge } from '../../../ui/notice.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { useCompetition } from '../competition-context.ts';
import { shortNames } from '../event/names.ts';
import { EntrantName } from '../tables/entrant-name.tsx';
import { useTexts } from '../texts.ts';
import styles from './entries.module.css';
import { useEntryMenu } from './entry-menu.tsx';
import { useMark } from './use-mark.ts';

interface Props {
  list: EventEntries;
  rows: readonly EventEntry[];
  /** The one whom Enter would check in. */
  chosen?: EventEntry;
}

export function EntryTable({ list, rows, chosen }: Props): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const { id } = useCompetition();
  const [mark, menu] = [useMark(), useEntryMenu(list)];
  const stored = useRead('players.privateDetails', {}).data;
  const ageLimits = useRead('club.get', {}).data?.ageLimits ?? [];
  const { competitions } = list;
  const [isEvent, names] = [competitions.length > 1, shortNames(competitions.map(({ name }) => name))];
  const has = (test: (row: EventEntry) => unknown): boolean => list.rows.some(test);
  const detail = (name: keyof PrivateDetails) => (row: EventEntry) => stored?.[row.playerId ?? 0]?.[name];

  const tick =
    (what: 'paid' | 'present') =>
    (row: EventEntry): ReactNode => (
      <Checkbox
        label={<VisuallyHidden>{`${t(`entries.${what}`)}: ${row.name}`}</VisuallyHidden>}
        isSelected={row[what]}
        isDisabled={what === 'present' && row.drawn}
        onChange={(isOn) => void mark(row, { [what]: isOn }).catch(toastError)}
      />
    );
  const payment = (row: EventEntry): ReactNode => (
    <div className={styles.inLine}>
      {tick('paid')(row)}
      {isEvent
        ? row.owed > 0 && <Soft>{t('entries.stillOwes', { amount: format.amount(row.owed) })}</Soft>
        : row.received > 0 &&
          !row.paid && <Soft>{t('entries.partlyPaid', { amount: format.amount(row.received) })}</Soft>}
    </div>
  );
  const stateOf = ({ waiting, drawn, competitionId, playerId, categories }: EntryPart): string | false => {
    const { category, awaitsDraw } = competitions.find((one) => one.id === competitionId) ?? {};
    const isByAge = stored?.[playerId ?? 0]?.birthYear && ageLimits.some((limit) => limit.category === category);
    if (!drawn && isByAge && !categories.includes(category ?? '')) return t('entries.wrongAge');
    return waiting ? t('entries.waiting') : !drawn && !awaitsDraw && t('entries.notDrawn');
  };
  const state = ({ parts: [part] }: EventEntry): ReactNode =>
    stateOf(part) && <Badge tone={part.waiting ? 'warning' : undefined}>{stateOf(part)}</Badge>;
  const entered = ({ parts }: EventEntry): ReactNode => (
    <div className={styles.inLine}>
      {competitions.map((one, at) => {
        const part = parts.find(({ competitionId }) => competitionId === one.id);
        const remark = part && stateOf(part);
        return (
          part && (
            <Badge key={one.id} tone={remark ? 'warning' : undefined}>
              <span className={styles.competition} title={one.name}>
                {names[at]}
                {remark && ':'}
              </span>
              {remark}
            </Badge>
          )
        );
      })}
    </div>
  );

  return (
    <div className={isEvent && has(({ club }) => club) ? styles.ofEvent : undefined}>
      <DataTable
        label={t('tabs.entries')}
        rows={rows}
        rowKey={({ key }) => key}
        isMarked={(row) => row === chosen}
        columns={[
          {
            header: t('entries.position'),
            short: t('entries.number'),
            align: 'end',
            cell: ({ parts: [part] }) => part.competitionId === id && part.position,
          },
          { header: t('list.name'), grow: true, cell: ({ parts: [part] }) => <EntrantName entrant={part} /> },
          has(({ club }) => club) && { header: t('prizes.club'), grow: true, cell: ({ club }) => club },
          has(detail('passNumber')) && {
            header: t('entries.passNumber'),
            short: t('entries.pass'),
            cell: detail('passNumber'),
          },
          has(detail('birthYear')) && {
            header: t('entries.birthYear'),
            short: t('entries.born'),
            cell: detail('birthYear'),
          },
          has(({ categories }) => categories.length) && {
            header: t('entries.categories'),
            cell: ({ categories }) => categories.join(', '),
          },
          // On a laptop there is no room for both rankings and competitions.
          !isEvent &&
            has(({ ranking }) => ranking) && {
              header: t('entries.ranking'),
              align: 'end',
              cell: ({ ranking }) => ranking,
            },
          isEvent
            ? { header: t('entries.competitions'), cell: entered }
            : { header: t('list.status'), short: '', cell: state },
          (competitions.some(({ fee }) => fee > 0) || has(({ paid }) => paid)) && {
            header: t('entries.paid'),
            cell: payment,
          },
          { header: t('entries.present'), cell: tick('present') },
          { header: t('entrants.actions'), short: '', cell: menu },
        ]}
      />
    </div>
  );
}
