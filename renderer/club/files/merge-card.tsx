import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MergeOffer } from '../../../core/files/importing.ts';
import { Checkbox } from '../../ui/choice.tsx';
import { Card, Soft, Stack } from '../../ui/layout.tsx';
import type { ImportForm } from './use-preview.ts';

export function MergeCard({
  offers: offered,
  choices: { merges = [] },
  onChange,
}: ImportForm & { offers: readonly MergeOffer[] }): ReactNode {
  const { t } = useTranslation('files');
  // Once a merge is ticked, the preview may no longer offer it. It stays in the list so that it can be unticked.
  const settled = merges.filter(
    ({ name, into }) => !offered.some((offer) => offer.name === name && offer.into === into),
  );
  const offers = [...settled.map((merge) => ({ ...merge, intoClubPlayer: true })), ...offered];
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
