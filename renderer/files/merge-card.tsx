import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MergeOffer } from '../../core/files/importing.ts';
import { Checkbox } from '../ui/choice.tsx';
import { Card, Soft, Stack } from '../ui/layout.tsx';
import type { ChoiceProps } from './use-preview.ts';

export function MergeCard({
  offers,
  choices: { merges = [] },
  onChange,
}: ChoiceProps & { offers: readonly MergeOffer[] }): ReactNode {
  const { t } = useTranslation('files');
  if (offers.length === 0) return null;
  const choose = ({ name, into }: MergeOffer, isMerged: boolean): void =>
    onChange({ merges: [...merges.filter((merge) => merge.name !== name), ...(isMerged ? [{ name, into }] : [])] });
  return (
    <Card title={t('import.merge.title')}>
      <Stack gap={2}>
        <Soft>{t('import.merge.text')}</Soft>
        {offers.map((offer) => (
          <Checkbox
            key={`${offer.name}\n${offer.into}`}
            label={t(offer.intoClubPlayer ? 'import.merge.intoClub' : 'import.merge.intoFile', {
              name: offer.name,
              into: offer.into,
            })}
            isSelected={merges.some(({ name, into }) => name === offer.name && into === offer.into)}
            onChange={(isMerged) => choose(offer, isMerged)}
          />
        ))}
      </Stack>
    </Card>
  );
}
