import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportPreview } from '../../core/files/importing.ts';
import { DATE_ORDERS, ENCODINGS } from '../../core/files/reading.ts';
import { Checkbox, Segmented } from '../ui/choice.tsx';
import { Card, Stack } from '../ui/layout.tsx';
import { Select } from '../ui/select.tsx';
import type { ChoiceProps } from './use-preview.ts';

/** Unicode is recognised by itself, so only the older encodings are ever in question. */
const OLDER_ENCODINGS = ENCODINGS.filter(
  (name): name is Exclude<typeof name, `utf-${string}`> => !name.startsWith('utf-'),
);

/** The questions that this file leaves open; nothing when there are none. */
export function ReadingCard({ preview, choices, onChange }: ChoiceProps & { preview: ImportPreview }): ReactNode {
  const { t } = useTranslation('files');
  const codes = [...preview.problems.listed, ...preview.notices.listed].map(({ code }) => code);
  const { worksheets = [], dates, encoding } = choices;
  const asksSheets = preview.worksheets.length > 1;
  const asksDates = dates !== undefined || codes.includes('date-ambiguous');
  const asksEncoding = encoding !== undefined || codes.includes('encoding-assumed');
  if (!asksSheets && !asksDates && !asksEncoding) return null;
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
      {asksDates && (
        <Segmented
          label={t('import.how.dates')}
          options={DATE_ORDERS.map((value) => ({ value, label: t(`import.how.orders.${value}`) }))}
          value={dates ?? null}
          onChange={(order) => onChange({ dates: order })}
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
