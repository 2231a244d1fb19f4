import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerView } from '../../../core/api/careers.ts';
import { useWrite } from '../../api/hooks.ts';
import { RulesFields } from '../../game/play/setup/rules-fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { Soft } from '../../ui/layout.tsx';

export function CareerRulesDialog({ id, rules: stored }: Pick<CareerView, 'id' | 'rules'>): ReactNode {
  const { t } = useTranslation('career');
  const [rules, setRules] = useState(stored);
  const write = useWrite('careers.changeRules');
  const close = useClose();
  const onSubmit = (): void => write.mutate({ id, rules }, { onSuccess: close });
  return (
    <Dialog wide title={t('rules.title')} submit={{ onSubmit }} write={write}>
      <Soft>{t('rules.text')}</Soft>
      <RulesFields rules={rules} onChange={(changes) => setRules({ ...rules, ...changes })} />
    </Dialog>
  );
}
