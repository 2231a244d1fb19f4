import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AgeLimit, OLDEST } from '../../../core/club/people/ages.ts';
import { useWrite } from '../../api/hooks.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useClose } from '../../ui/dialogs.tsx';
import { NumberField } from '../../ui/field.tsx';
import { Soft } from '../../ui/layout.tsx';

const USUAL = { upTo: 18, from: 45 };

/** Sets the ages from which a category follows. */
export function AgeDialog({ limit, year }: { limit: AgeLimit; year: number }): ReactNode {
  const { t } = useTranslation('settings', { keyPrefix: 'club.ages' });
  const [{ category: name, ...ages }, setLimit] = useState(limit);
  const [save, onSuccess] = [useWrite('categories.setAges'), useClose()];
  const end = (part: keyof typeof USUAL): ReactNode => {
    const age = ages[part];
    const change = (chosen: number | null): void => setLimit((before) => ({ ...before, [part]: chosen }));
    return (
      <>
        <Checkbox
          label={t(`${part}.on`)}
          isSelected={age !== null}
          onChange={(isOn) => change(isOn ? USUAL[part] : null)}
        />
        {age !== null && (
          <NumberField
            label={t(`${part}.age`)}
            hint={t(`${part}.born`, { year: String(year), born: String(year - age) })}
            minValue={0}
            maxValue={OLDEST}
            step={1}
            value={age}
            onChange={change}
          />
        )}
      </>
    );
  };
  return (
    <Dialog
      title={t('title', { name })}
      write={save}
      submit={{ onSubmit: () => save.mutate({ name, ...ages }, { onSuccess }) }}
    >
      <Soft>{t('text')}</Soft>
      {end('upTo')}
      {end('from')}
    </Dialog>
  );
}
