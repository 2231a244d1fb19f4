import { Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DeletedCompetition } from '../../../core/api/competitions.ts';
import { call } from '../../api/client.ts';
import { useRead, useWrite } from '../../api/hooks.ts';
import { useFormat } from '../../locales/format.ts';
import { ask } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/choice.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { Card } from '../../ui/layout.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import styles from './deleted-competitions.module.css';
import { useTexts } from './texts.ts';

/** Asks first, and says whether the organiser agreed. */
export function useAskForGood(): (name: string) => Promise<boolean> {
  const { t } = useTexts();
  return (name) =>
    ask({
      title: t('deleted.forGoodQuestion', { name }),
      text: t('deleted.forGoodText'),
      yes: t('deleted.forGood'),
      isDanger: true,
    });
}

function Actions({ id, name }: DeletedCompetition): ReactNode {
  const { t } = useTexts();
  const askForGood = useAskForGood();
  const bringing = useWrite('competitions.bringBack');
  const bringBack = (): void =>
    void bringing
      .mutateAsync({ id })
      .then(() => toast(t('deleted.broughtBack', { name }), { tone: 'success' }), toastError);
  const remove = async (): Promise<void> => {
    if (await askForGood(name)) await call('competitions.deleteForGood', { id });
  };
  return (
    <div className={styles.actions}>
      <Button size="small" icon={Undo2} isPending={bringing.isPending} onPress={bringBack}>
        {t('deleted.bringBack')}
      </Button>
      <Button size="small" icon={Trash2} variant="quiet" onPress={() => void remove().catch(toastError)}>
        {t('deleted.forGood')}
      </Button>
    </div>
  );
}

export function DeletedCompetitions(): ReactNode {
  const { t } = useTexts();
  const format = useFormat();
  const [isShown, setShown] = useState(false);
  const { data: deleted = [] } = useRead('competitions.deleted', {});
  if (deleted.length === 0) return null;
  const columns: Column<DeletedCompetition>[] = [
    { header: t('list.name'), grow: true, strong: true, cell: ({ name }) => name },
    { header: t('deleted.at'), cell: ({ deletedAt }) => format.dateTime(deletedAt) },
    { header: t('deleted.results'), align: 'end', cell: ({ played }) => format.number(played) },
    { header: t('deleted.actions'), short: '', align: 'end', cell: (competition) => <Actions {...competition} /> },
  ];
  return (
    <>
      <Checkbox label={t('deleted.show')} isSelected={isShown} onChange={setShown} />
      {isShown && (
        <Card flush>
          <DataTable label={t('deleted.title')} columns={columns} rows={deleted} rowKey={({ id }) => id} />
        </Card>
      )}
    </>
  );
}
