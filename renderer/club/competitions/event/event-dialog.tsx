import { useMutation } from '@tanstack/react-query';
import { dequal } from 'dequal';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../../api/hooks.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { TextField } from '../../../ui/field.tsx';
import { Soft } from '../../../ui/layout.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { Select } from '../../../ui/select.tsx';
import { useCompetition } from '../competition-context.ts';
import { OrderList } from '../format/order-list.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

/** Says which competitions share the hall, and in which order. `adding` is one that is on the list when it opens. */
export function EventDialog({ adding }: { adding?: number }): ReactNode {
  const { t } = useTexts();
  const close = useClose();
  const competition = useCompetition();
  const [event] = useState(
    competition.event ?? { mainId: competition.id, name: competition.name, competitions: [competition] },
  );
  const [{ mainId }, stored] = [event, event.competitions.map(({ id }) => id)];
  const [name, setName] = useState(event.name);
  const [order, setOrder] = useState(adding ? [...stored, adding] : stored);
  const all = useRead('competitions.list', {}).data ?? [];
  const inEvents = new Set(
    all.flatMap(({ id, partOf }) => (all.some((main) => main.id === partOf) ? [id, partOf] : [])),
  );
  const others = all.filter(
    ({ id, archived, status }) =>
      !order.includes(id) && (stored.includes(id) || (!archived && status !== 'finished' && !inEvents.has(id))),
  );
  const [join, arrange] = [useCommand('events.join'), useCommand('events.arrange')];
  const save = useMutation({
    mutationFn: async () => {
      const [leaving, joining] = [
        stored.filter((id) => !order.includes(id)),
        order.filter((id) => !stored.includes(id)),
      ];
      const usual = [...stored.filter((id) => order.includes(id)), ...joining];
      if (order.length > 1 && (name !== event.name || !dequal(order, usual) || joining.length > 1))
        await arrange.mutateAsync({ competitionId: mainId, name, order });
      for (const competitionId of leaving) await join.mutateAsync({ competitionId, mainId: null });
      for (const competitionId of joining) await join.mutateAsync({ competitionId, mainId, saw: null });
    },
  });
  const addNew = (): void => {
    close();
    navigate(`/competitions/${mainId}/side`);
  };
  return (
    <Dialog
      title={t('event.title')}
      write={save}
      submit={{ onSubmit: () => save.mutate(undefined, { onSuccess: close }) }}
      actions={
        <Button icon={Plus} onPress={() => save.mutate(undefined, { onSuccess: addNew })}>
          {t('event.newSide')}
        </Button>
      }
    >
      <Soft>{t('event.text')}</Soft>
      {order.length > 1 && (
        <>
          <TextField label={t('event.name')} value={name} onChange={setName} />
          <Soft>{t('event.orderText')}</Soft>
          <OrderList
            label={t('event.order')}
            items={order}
            nameOf={(id) => all.find((one) => one.id === id)?.name ?? ''}
            onChange={setOrder}
            removable={(id) => id !== mainId}
          />
        </>
      )}
      {others.length > 0 && (
        <Select
          label={t('event.addExisting')}
          placeholder={t('event.choose')}
          options={others.map((one) => ({ value: one.id, label: one.name }))}
          value={null}
          onChange={(id) => setOrder([...order, id])}
        />
      )}
    </Dialog>
  );
}
