import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportPreview } from '../../core/files/importing.ts';
import { DATE_ORDERS, ENCODINGS } from '../../core/files/reading.ts';
import { Checkbox, Segmented } from '../ui/choice.tsx';
import { Card, Stack } from '../ui/layout.tsx';
import { Select } from '../ui/select.tsx';
import type { ImportForm } from './use-preview.ts';

/** Unicode is recognised by itself, so only the older encodings are ever in question. */
const OLDER_ENCODINGS = ENCODINGS.filter(
  (name): name is Exclude<typeof name, `utf-${string}`> => !name.startsWith('utf-'),
);

/** The questions that this file leaves open; nothing when there are none. */
export function ReadingCard({ preview, choices, onChange }: ImportForm & { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const codes = [...preview.problems.listed, ...preview.notices.listed].map(({ code }) => code);
  const { worksheets = [], dates, encoding, mirrored } = choices;
  const asksSheets = preview.worksheets.length > 1;
  const asksDates = dates !== undefined || codes.includes('date-ambiguous');
  const asksEncoding = encoding !== undefined || codes.includes('encoding-assumed');
  const asksMirrored = mirrored !== undefined || codes.includes('mirror-ambiguous') || codes.includes('rows-mirrored');
  const asksCategories = choices.addCategories === true || codes.includes('unknown-category');
  if (!asksCategories && !asksSheets && !asksDates && !asksEncoding && !asksMirrored) return null;
  // Other worksheets or another encoding bring other names, to which earlier merges do not apply.
  const chooseSheet = (sheet: string, isRead: boolean): void =>
    onChange({
      merges: [],
      worksheets: preview.worksheets.filter((name) => (name === sheet ? isRead : worksheets.includes(name))),
    });
  return (
    <Card title={t('import.how.title')}>
      {asksSheets && (
        <Stack gap={2}>
          {preview.worksheets.map((name) => (
            <Checkbox
              key={name}
              label={t('import.how.worksheet', { name })}
              isSelected={worksheets.includes(name)}
              onChange={(isRead) => chooseSheet(name, isRead)}
            />
          ))}
        </Stack>
      )}
      {asksCategories && (
        <Checkbox
          label={t('import.how.addCategories', { names: preview.newCategories.join(', ') })}
          isSelected={choices.addCategories === true}
          onChange={(addCategories) => onChange({ addCategories })}
        />
      )}
      {asksDates && (
        <Segmented
          label={t('import.how.dates')}
          options={DATE_ORDERS.map((value) => ({ value, label: t(`import.how.orders.${value}`) }))}
          value={dates ?? null}
          onChange={(order) => onChange({ dates: order })}
        />
      )}
      {asksMirrored && (
        <Segmented
          label={t('import.how.mirrored')}
          options={(['once', 'twice'] as const).map((value) => ({ value, label: t(`import.how.mirrors.${value}`) }))}
          value={mirrored === false ? 'twice' : codes.includes('mirror-ambiguous') ? null : 'once'}
          onChange={(count) => onChange({ mirrored: count === 'once' })}
        />
      )}
      {asksEncoding && (
        <Select
          label={t('import.how.encoding')}
          options={OLDER_ENCODINGS.map((value) => ({ value, label: t(`import.how.encodings.${value}`) }))}
          value={encoding ?? 'windows-1252'}
          onChange={(chosen) => onChange({ merges: [], encoding: chosen })}
        />
      )}
    </Card>
  );
}
