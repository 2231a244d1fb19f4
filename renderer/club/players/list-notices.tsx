import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { MOST_CATEGORIES } from '../../../core/club/people/player.ts';
import type { EntryForm } from '../../../core/files/entry-form.ts';
import { DETAIL_ROLES } from '../../../core/files/headings.ts';
import { newCategories } from '../../../core/files/list-details.ts';
import { readList } from '../../../core/files/name-list.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { Button } from '../../ui/button.tsx';
import { Soft } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';

/** Below a pasted list with columns: how they are read, and what stands in the way. Nothing for plain names. */
export function ListNotices({
  text,
  formColumns = [],
}: {
  text: string;
  formColumns?: EntryForm['columns'];
}): ReactNode {
  const { t } = useTranslation(['players', 'imports']);
  const { layout, header, listed } = useMemo(() => readList(text), [text]);
  const { data: club } = useRead('club.get', {});
  const add = useWrite('categories.add');
  const roles = DETAIL_ROLES.filter((role) => layout.details[role] !== undefined);
  if ((roles.length + formColumns.length === 0 && header.length < 3) || !club) return null;

  const read = [...layout.parts, ...Object.values(layout.details), ...formColumns.map(({ at }) => at)];
  const readAs = [
    ...(['name', ...roles] as const).map((role) => t(`imports:roles.${role}`)),
    ...new Set(formColumns.map(({ role }) => t(`paste.${role}`))),
  ];
  const unread = header.filter((heading, column) => heading && !read.includes(column));
  const people = listed.map(({ person }) => person);
  const unknown = newCategories(people, club.categories).slice(0, MOST_CATEGORIES + 1);
  const faulty = listed.find(({ fault }) => fault);
  const addAll = async (): Promise<void> => {
    for (const name of unknown) await add.mutateAsync({ name });
  };
  const sentences = [
    t('paste.columns', { roles: readAs.join(', ') }),
    unread.length > 0 && t('paste.unread', { headings: unread.join(', ') }),
    club.name === '' &&
      people.some((one) => one.club && one.guest === undefined) &&
      `${t('imports:remarks.clubs-are-guests')}.`,
  ];
  return (
    <>
      <Soft>{sentences.filter(Boolean).join(' ')}</Soft>
      {faulty?.fault && (
        <Notice tone="danger">
          {t('imports:inRow', {
            row: faulty.row,
            cause: t(`imports:remarks.${faulty.fault.key}`, { text: faulty.fault.text, name: faulty.person.name }),
          })}
        </Notice>
      )}
      {unknown.length > 0 && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" isPending={add.isPending} onPress={() => void addAll().catch(toastError)}>
              {t('paste.addCategories', { count: unknown.length })}
            </Button>
          }
        >
          {t('paste.unknown', {
            count: unknown.length,
            names: unknown.map((name) => t('imports:quoted', { text: name })).join(', '),
          })}
        </Notice>
      )}
    </>
  );
}
