import { type ReactNode, useState } from 'react';
import type { TieMethod } from '../../../../core/club/competitions/competition.ts';
import type { TieView } from '../../../../core/club/competitions/views/types.ts';
import { ChoiceCards } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useClose } from '../../../ui/dialogs.tsx';
import { toast } from '../../../ui/toast.tsx';
import { OrderList } from '../format/order-list.tsx';
import { useTexts } from '../texts.ts';
import { useCommand } from '../use-change.tsx';

const METHODS: readonly TieMethod[] = ['play-off', 'lots', 'by-hand'];

export function TieDialog({ tie }: { tie: TieView }): ReactNode {
  const { t, say } = useTexts();
  const close = useClose();
  const [method, setMethod] = useState<TieMethod>('play-off');
  const [entrantIds, setEntrantIds] = useState(tie.entrants.map((entrant) => entrant.id));
  const decide = useCommand('ties.decide');
  const onSuccess = (): void => {
    toast(t(`tie.${method}.done`));
    close();
  };
  return (
    <Dialog
      wide
      title={t('tie.title')}
      submit={{
        label: t(`tie.${method}.submit`),
        onSubmit: () => decide.mutate({ stage: tie.stage, entrantIds, method }, { onSuccess }),
      }}
      write={decide}
    >
      <p>{say(tie.text)}</p>
      <ChoiceCards
        label={t('tie.title')}
        hideLabel
        options={METHODS.map((value) => ({ value, label: t(`tie.${value}.name`), hint: t(`tie.${value}.hint`) }))}
        value={method}
        onChange={setMethod}
      />
      {method === 'by-hand' && (
        <OrderList
          label={t('tie.by-hand.name')}
          items={entrantIds}
          nameOf={(entrantId) => tie.entrants.find((entrant) => entrant.id === entrantId)?.name ?? ''}
          onChange={setEntrantIds}
        />
      )}
    </Dialog>
  );
}
